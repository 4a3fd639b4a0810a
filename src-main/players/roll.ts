import type { PublicPerson, PublicRoll, PublicSide } from '#shared/frame';
import {
  countingCheck,
  isAttack,
  modifierSum,
  shareOf,
  sum,
  type Actor,
  type DiceRecord,
  type Entry,
  type Outcome,
  type RollRecord,
  type Shot,
  type Side,
  type TestRecord,
} from '#shared/roll';
import type { Persona } from '#shared/stage';
import { damageWord } from '#shared/words';
import type { ReadonlyGame } from '../model/game.ts';
import { findCharacter } from '../model/roster.ts';
import type { People } from '../model/secrecy.ts';
import { dieValue } from '../rules/dice/throw.ts';
import { actionOf } from '../rules/mechanics.ts';
import { capitalized } from '../rules/names.ts';
import { purchasesOf } from '../rules/purchases.ts';

// The one way from a roll to the players. Each field is picked by name; nothing is copied whole.

/** How a roll is shown: with whom in it, and whether as its result only. */
interface Manner {
  people: People;
  veiled: boolean;
  isFriend(id: number): boolean;
}

type Body = Omit<PublicRoll, 'label' | 'ofParty' | 'tn' | 'reroll'>;

export function publicPerson({ name, portrait, crop }: Persona): PublicPerson {
  return portrait && crop !== undefined ? { name, portrait, crop } : { name, portrait };
}

/** Only someone with no sheet goes by the name in the record. */
function personaIn({ people }: Manner, { id, name }: Actor): Persona {
  const persona = id === null ? { name, portrait: null, disguised: false, showsDice: true } : people[id];
  if (!persona) throw new Error('A roll names someone who has not passed the gate.');
  return persona;
}

const publicBoon = ({ boon }: Shot): Shot['boon'] => boon && { kind: boon.kind, count: boon.count };

function wholeResult(outcome: Outcome, modifier: number, bought: string[]): PublicSide['result'] {
  return {
    dice: outcome.dice.map(({ sides, role, faces, kept }) => ({ sides, role, faces: [...faces], kept })),
    modifier,
    total: outcome.total,
    boon: publicBoon(outcome),
    ...(bought.length > 0 && { bought }),
    shots: outcome.shots.map((shot) => ({
      total: shot.total,
      verdict: shot.verdict,
      boon: publicBoon(shot),
    })),
  };
}

function publicSide(
  manner: Manner,
  actor: Actor | null,
  trait: string,
  outcome: Outcome,
  modifier: number,
  bought: string[] = [],
): PublicSide {
  const persona = actor && personaIn(manner, actor);
  const showsDice = !manner.veiled && (persona?.showsDice ?? true);
  const totalAlone = manner.veiled
    ? null
    : { dice: [], modifier: 0, total: outcome.total, boon: null, shots: [] };
  return {
    who: persona && publicPerson(persona),
    trait: persona?.disguised ? null : trait || null,
    // A disguise hides whose side they are on.
    friendly: !actor || (actor.id !== null && !persona?.disguised && manner.isFriend(actor.id)),
    // Snake eyes would tell the dice.
    verdict: !showsDice && outcome.verdict === 'snake-eyes' ? 'failure' : outcome.verdict,
    result: showsDice ? wholeResult(outcome, modifier, persona?.disguised ? [] : bought) : totalAlone,
  };
}

function publicTest({ rules }: ReadonlyGame, record: TestRecord, manner: Manner): Body {
  const { form, sides, purpose, contest } = record;
  const action = purpose && actionOf(rules, purpose.kind);
  const sharesOut = form === 'party' && (purpose?.targets.length ?? 0) > 1;
  const ownTarget = (side: Side): { target?: string } => {
    const [target] = sharesOut ? shareOf(purpose?.targets ?? [], sides.indexOf(side), sides.length) : [];
    return target ? { target: personaIn(manner, target).name } : {};
  };
  // A disguise hides whose side someone is on.
  const sidesSeen = [
    ...sides.flatMap(({ actor, unseen }) => (unseen ? [] : actor)),
    ...(purpose?.targets ?? []),
  ].map((one) => one.id !== null && !personaIn(manner, one).disguised && manner.isFriend(one.id));
  const isAmongFriends = !action?.items || Boolean(purpose?.figures.heals) || new Set(sidesSeen).size === 1;
  const deed = action?.shownAs ?? (action?.items && purpose?.item);
  const isResisting = (side: Side): boolean => form === 'opposed' && side !== sides[0];
  return {
    form,
    targets: (purpose?.targets ?? []).map((target) => personaIn(manner, target).name),
    helps: Boolean(purpose?.targets.length && action?.helps?.(purpose) && isAmongFriends),
    attacks: isAttack(record),
    sides: sides
      .filter(({ unseen }) => !unseen)
      .map((side) => ({
        ...ownTarget(side),
        ...publicSide(
          manner,
          side.actor,
          (!isResisting(side) && deed) || side.check.trait,
          side.outcome,
          modifierSum(countingCheck(side)),
          purchasesOf(record, sides.indexOf(side)).map(({ name }) => name),
        ),
      })),
    winner: contest?.winner ?? null,
  };
}

function publicDice({ actor, outcome, damage, notation }: DiceRecord, manner: Manner): Body {
  const isPlainSum = outcome.dice.length > 0 && !/[*×]|−[\d(]*[dse]/.test(notation);
  const modifier = isPlainSum
    ? outcome.total - sum(outcome.dice.filter(({ kept }) => kept).map(dieValue))
    : 0;
  // The notation holds the modifier, which a veiled roll keeps back.
  const side = publicSide(manner, actor, manner.veiled ? '' : notation, outcome, modifier);
  return {
    form: 'single',
    targets: (damage?.targets ?? []).map((target) => personaIn(manner, target).name),
    helps: damage?.heals ?? false,
    attacks: false,
    // That it is damage gives away no one behind an alias.
    sides: [{ ...side, trait: damage ? capitalized(damageWord(damage)) : side.trait }],
    winner: null,
  };
}

/** `people` come from the gate, or are those whom the players have been shown in this roll already. */
export function publicRoll(
  game: ReadonlyGame,
  { record, visibility, rerollOf }: Entry<RollRecord>,
  people: People,
): PublicRoll {
  const isFriend = (id: number): boolean => findCharacter(game, id)?.kind !== 'foe';
  const manner = { people, veiled: visibility !== 'public', isFriend };
  const showsTn =
    game.campaign.settings.showTn &&
    !manner.veiled &&
    !(record.kind === 'test' && (record.tnPrivate || record.sides.some(({ tn }) => tn)));
  const { form, targets, helps, attacks, sides, winner } =
    record.kind === 'test' ? publicTest(game, record, manner) : publicDice(record, manner);
  return {
    form,
    label: record.label,
    targets,
    helps,
    attacks,
    ofParty: record.kind === 'test' && record.ofParty,
    sides,
    winner,
    tn: showsTn ? record.tn : null,
    reroll: rerollOf !== null,
  };
}
