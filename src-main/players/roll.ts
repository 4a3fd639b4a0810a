import {
  modifierSum,
  sum,
  type Actor,
  type DiceRecord,
  type Entry,
  type Outcome,
  type RollRecord,
  type Shot,
  type TestRecord,
} from '#shared/roll';
import type { PublicPerson, PublicRoll, PublicSide } from '#shared/frame';
import type { Game } from '../model/game.ts';
import { dieValue } from '../rules/dice/throw.ts';

// The one way from a roll to the players. Each field is picked by name; nothing is copied whole.

export function publicPerson({ campaign }: Game, { name, portrait }: Actor['shown']): PublicPerson {
  return { name, portrait: campaign.pictures.get(portrait) };
}

const publicBoon = ({ boon }: Shot): Shot['boon'] => boon && { kind: boon.kind, count: boon.count };

interface Thrower {
  actor: Actor | null;
  trait: string;
  outcome: Outcome;
  modifier: number;
}

function publicSide(game: Game, { actor, trait, outcome, modifier }: Thrower, veiled: boolean): PublicSide {
  return {
    who: actor && publicPerson(game, actor.shown),
    trait: actor?.shown.masked ? null : trait || null,
    // Snake eyes would tell the dice.
    verdict: veiled && outcome.verdict === 'snake-eyes' ? 'failure' : outcome.verdict,
    result: veiled
      ? null
      : {
          dice: outcome.dice.map(({ sides, role, faces, kept }) => ({
            sides,
            role,
            faces: [...faces],
            kept,
          })),
          modifier,
          total: outcome.total,
          boon: publicBoon(outcome),
          shots: outcome.shots.map((shot) => ({
            total: shot.total,
            verdict: shot.verdict,
            boon: publicBoon(shot),
          })),
        },
  };
}

function testTrait({ purpose }: TestRecord, trait: string): string {
  if (purpose?.kind === 'attack') return purpose.weapon;
  if (purpose?.kind === 'cast') return purpose.spell;
  return purpose?.kind === 'soak' ? 'Soak' : trait;
}

function publicTest(
  game: Game,
  record: TestRecord,
  veiled: boolean,
): Omit<PublicRoll, 'label' | 'tn' | 'reroll'> {
  const { purpose } = record;
  return {
    form: record.form,
    target:
      purpose && 'target' in purpose
        ? { name: purpose.target.shown.name, helped: purpose.kind === 'support' }
        : null,
    // A party's roll does not name its members, so revealing it does not reveal a hidden one.
    sides: record.sides
      .filter(({ actor }) => record.form !== 'party' || !actor.hidden)
      .map(({ actor, check, outcome }) =>
        publicSide(
          game,
          { actor, trait: testTrait(record, check.trait), outcome, modifier: modifierSum(check) },
          veiled,
        ),
      ),
    winner: record.contest?.winner ?? null,
  };
}

function publicDice(
  game: Game,
  record: DiceRecord,
  veiled: boolean,
): Omit<PublicRoll, 'label' | 'tn' | 'reroll'> {
  const { actor, outcome, damage, notation } = record;
  const isPlainSum = outcome.dice.length > 0 && !/[*×]|−[\d(]*[dse]/.test(notation);
  const modifier = isPlainSum
    ? outcome.total - sum(outcome.dice.filter(({ kept }) => kept).map(dieValue))
    : 0;
  // The notation holds the modifier, which a veiled roll keeps back.
  const side = publicSide(game, { actor, trait: veiled ? '' : notation, outcome, modifier }, veiled);
  return {
    form: 'single',
    target: damage && { name: damage.target.shown.name, helped: false },
    // That it is damage gives away no one behind an alias.
    sides: [{ ...side, trait: damage ? 'Damage' : side.trait }],
    winner: null,
  };
}

/** Null for a roll that is secret or struck. */
export function publicRoll(
  game: Game,
  { record, visibility, struck, rerollOf }: Entry<RollRecord>,
): PublicRoll | null {
  if (visibility === 'secret' || struck) return null;
  const veiled = visibility === 'veiled';
  const showsTn = game.campaign.settings.showTn && !veiled && !(record.kind === 'test' && record.tnPrivate);
  const { form, target, sides, winner } =
    record.kind === 'test' ? publicTest(game, record, veiled) : publicDice(game, record, veiled);
  return {
    form,
    label: record.label,
    target,
    sides,
    winner,
    tn: showsTn ? record.tn : null,
    reroll: rerollOf !== null,
  };
}
