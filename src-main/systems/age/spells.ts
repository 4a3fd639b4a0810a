import type { Effect } from '#shared/effects';
import type { AimedChange } from '#shared/operation';
import type { DamageEffect, Purpose } from '#shared/roll';
import type { AgeSheet, AgeSpell } from '#shared/systems/age/sheet';
import { damageWord } from '#shared/words';
import type { Hit } from '../../rules/attacks.ts';
import { castAction } from '../../rules/casting.ts';
import { BLOW } from '../../rules/checks.ts';
import { inflict } from '../../rules/conditions.ts';
import { gather, onFigure, totalOf } from '../../rules/effects.ts';
import type {
  Action,
  ActionPlan,
  ActionRecord,
  ActionRequest,
  Done,
  Resource,
} from '../../rules/mechanics.ts';
import { sameName } from '../../rules/names.ts';
import type { AgeEdition } from './editions.ts';
import { abilityOf, focusOn, spellpowerOf } from './figures.ts';
import { dragonOf } from './judge.ts';
import { addsSpecialDie } from './spell-dice.ts';
import { boughtForDamage } from './stunts/effects.ts';
import { SPELLPOWER } from './vocabulary.ts';

export const MANA: Resource<AgeSheet> = {
  field: 'mana',
  name: 'mana',
  one: 'a point of mana',
  style: 'gauge',
  words: ['mana', 'mp'],
  restoredBy: /(?:lyrium|mana)(?: (?:potion|draught|elixir|vial|flask)s?)? (?:restores? |regains? )?d?\d/i,
  shared: false,
  range: ({ maxMana }) => ({ least: 0, most: maxMana }),
};

const BY_THE_HOUR = /(?:^|, |\b(?:for|lasts|lasting|duration:?) )(?:an?|one|\d+) (?:hours?|days?)\b/i;
const EQUAL_TO =
  /(?:^|[,;] )(?:(?:you |the caster )?(?:gain|grant|give|get)s? (?:you )?(?:an? )?)?(?:(armou?r)|defen[sc]e)(?: rating| bonus)? (?:equal to|=) (?:your )?(\w+)\b(?! ?[+-])/i;

/** "Armor equal to Magic" stays in the note, so that it rises with the ability. */
function effectsByAbility(edition: AgeEdition, sheet: AgeSheet, { note, effects }: AgeSpell): Effect[] {
  const [, armor, typed = ''] = EQUAL_TO.exec(note) ?? [];
  const ability = Object.keys(edition.abilities).find((name) => sameName(name, typed));
  const figure = armor ? 'armor' : 'defense';
  const isStated = effects.some((effect) => effect.on === 'figure' && effect.figure === figure);
  return ability && !isStated ? [onFigure(figure, abilityOf(sheet, ability))] : [];
}

function planSpell(
  edition: AgeEdition,
  spell: AgeSpell,
  { actor }: ActionRequest<AgeSheet>,
  cost: number,
): ActionPlan<AgeSheet> {
  const { name, trait, damage, heals, resist, resisted, rounds, effects } = spell;
  const spellpower = spellpowerOf(edition, actor).value + focusOn(edition, actor.sheet, trait);
  const times = spell.scales && spell.cost ? Math.floor(cost / spell.cost) : 1;
  const harms = damage !== '' && !heals;
  const figures = {
    ...(damage && heals && { heals: 1 }),
    ...(spell.penetrating && { penetrates: 1 }),
    ...(times > 1 && { times }),
    ...(addsSpecialDie(spell) && { addsSpecial: 1 }),
    ...(resist && { spellpower, lesser: Number(resisted !== ''), fromFoe: Number(actor.kind === 'foe') }),
  };
  const ending = BY_THE_HOUR.test(spell.note) ? {} : { until: 'fightEnd' as const };
  const lasts = rounds !== null || effects.length > 0;
  return {
    tags: harms ? [BLOW] : [],
    noOdds: addsSpecialDie(spell),
    figures,
    gives: lasts ? { name, rounds, ...ending, effects, caster: actor.id } : undefined,
    details: [
      damage && `${damage}${times > 1 ? ` × ${times}` : ''} ${damageWord(spell)}`,
      resist && `resisted with ${resist}${harms ? `, for ${resisted || 'none'}` : ''}`,
    ],
  };
}

/** A spell's figures, with the Spellpower that was bought and the special die if its damage adds that. */
export function castFigures(record: ActionRecord): Purpose['figures'] {
  const { figures } = record.purpose;
  const [caster] = record.sides;
  const special = figures.addsSpecial && caster && dragonOf(caster.outcome);
  const bought = record.purchases.map(({ name, effects }) => ({ kind: 'state' as const, name, effects }));
  const more = totalOf(gather(bought, { on: 'figure', figure: SPELLPOWER }));
  return {
    ...figures,
    ...(special && { special }),
    ...(figures.spellpower && { spellpower: figures.spellpower + more }),
  };
}

/** What a casting carries into its damage. */
export function castCarries(record: ActionRecord): DamageEffect[] {
  const { harms, penetrates } = record.purpose.figures;
  const bought = harms ? boughtForDamage(record, 0) : [];
  const own = bought.flatMap(({ armor, ...effect }) =>
    penetrates || !armor ? (effect.amount ? effect : []) : { ...effect, armor },
  );
  return [...(record.sides[0]?.carries ?? []), ...own];
}

/** One hit for all who take the same dice. What is for one target alone gives that one a roll of their own. */
export function spellHits(hit: Hit, { times = 1, special = 0 }: Purpose['figures'], lesser = false): Hit[] {
  const isSingledOut = ({ id }: Hit['targets'][number]): boolean =>
    hit.carries.some(({ only }) => only === id);
  const groups = [...Map.groupBy(hit.targets, (target) => isSingledOut(target) && target.id).values()];
  return (groups.length > 0 ? groups : [[]]).map((targets) => ({
    ...hit,
    targets,
    carries: hit.carries.filter(({ only }) => only === undefined || only === targets[0]?.id),
    figures: { times, special, lesser: Number(lesser) },
  }));
}

/** Whether the targets of a casting have a roll to make against it. */
export function isResisted({ purpose, sides }: ActionRecord): boolean {
  return (
    Boolean(purpose.figures.spellpower) &&
    purpose.targets.length > 0 &&
    sides[0]?.outcome.verdict === 'success'
  );
}

export function atNobody(spell: string): string {
  return `${spell} was cast at nobody. Type “amend at” and the names.`;
}

function spellChanges({ actor, targets, purpose: { gives, figures }, outcome }: Done): AimedChange[] {
  if (!gives || figures.spellpower || outcome.verdict !== 'success') return [];
  const bearers = targets.length > 0 || figures.harms ? targets : [actor];
  return bearers.flatMap((who) => inflict(who, gives));
}

export function spellAction(edition: AgeEdition): Action<AgeSheet> {
  const casting = castAction({
    help: [
      'Fights',
      'Cast a spell; mana with no roll',
      '{caster} casts {spell} at {foe}',
      '{caster} +3 mana',
    ],
    resource: MANA,
    spells: (sheet) =>
      sheet.spells.map((spell) => ({
        ...spell,
        effects: [...spell.effects, ...effectsByAbility(edition, sheet, spell)],
        trait: spell.trait || edition.castingTrait,
        tags: spell.resist ? ['resisted'] : [],
      })),
    price: (cost, { verdict }) =>
      verdict === 'success' ? cost : Math.ceil(cost * edition.failedCastingShare),
    plan: (spell, request, cost) => planSpell(edition, spell, request, cost),
    changes: spellChanges,
  });
  return {
    ...casting,
    helps: ({ figures }) => !figures.harms && !figures.spellpower,
    dealsDamage: ({ figures }) => Boolean(figures.harms ?? figures.heals),
    words: (purpose) => `${casting.words(purpose)} mana`,
    hits: (record, successes) =>
      record.purpose.figures.spellpower
        ? []
        : successes.flatMap((hit) =>
            spellHits({ ...hit, carries: castCarries(record) }, castFigures(record)),
          ),
    whyNoHit(record) {
      const { item } = record.purpose;
      if (record.sides[0]?.outcome.verdict !== 'success') return `The casting of ${item} failed.`;
      return isResisted(record)
        ? `The targets of ${item} roll against it first. Type “resist”.`
        : atNobody(item);
    },
    answeredBy: (record) =>
      isResisted(record)
        ? `${record.purpose.targets.map(({ id }) => id)} resist ${record.purpose.item}`
        : null,
  };
}
