import type { Feature } from '#shared/effects';
import { LIMITS } from '#shared/limits';
import type { Change, ChangeResult } from '#shared/operation';
import { refuse } from '#shared/refusal';
import { modifierSum, sum } from '#shared/roll';
import type { Sheet } from '#shared/systems/registry';
import { plusOrNothing } from '#shared/words';
import { fold } from './names.ts';
import { singular } from './plurals.ts';
import type { Bearer, Rules } from './system.ts';

/** The same for "Torch" and "torches". */
export function itemKey(name: string): string {
  return fold(name).split(' ').map(singular).join(' ');
}

function countOf({ count = 1 }: Feature): number {
  return count;
}

/** A number before one of these measures the item, and does not count it. */
const MEASURE = /^(?:f(?:oo|ee)?t|yards?|met(?:er|re)s?|m|inch(?:es)?|mm|gauge|lbs?|pounds?|kg)\b/i;

/** After a singular, as in "Armor (2)", the number is no count. */
const SO_MANY = /^(\p{L}[\p{L} ]*[^s\d ]s) \((\d{1,7})\)$/u;
const IN_A_QUIVER = /^quiver,? (?:of |with |and )?\(?(\d+ \p{L}+)\)?$/iu;

/** "3 torches", "Torch x3", "3x torch", "Arrows (20)" and "Quiver of 20 arrows". The count is null where none is given. */
export function readCount(typed: string): { name: string; count: number | null } {
  const text = typed.replace(IN_A_QUIVER, '$1').replace(SO_MANY, '$2 $1');
  const [, before, rest = ''] = /^(\d{1,7}) ?[x×]? (\p{L}.*)$/iu.exec(text) ?? [];
  if (before && !MEASURE.test(rest)) return { name: rest, count: Number(before) };
  const [, name, after] = /^(.+?) (?:[x×] ?)(\d{1,7})$/i.exec(text) ?? [];
  return name ? { name, count: Number(after) } : { name: typed, count: null };
}

/** "Torch ×3". */
export function itemWords({ name, count = 1 }: Pick<Feature, 'name' | 'count'>): string {
  return count === 1 ? name : `${name} ×${count}`;
}

export function itemOf({ gear }: Sheet, name: string): Feature | undefined {
  return gear.find((one) => itemKey(one.name) === itemKey(name));
}

/** The last of an item leaves the list, unless the GM has written something on it that has not gone with it. */
function withCount(sheet: Sheet, name: string, count: number, like?: Feature): Sheet {
  const known = itemOf(sheet, name);
  if (!known)
    return count > 0
      ? { ...sheet, gear: [...sheet.gear, { name, note: '', effects: [], use: 'on', ...like, count }] }
      : sheet;
  const isGone = count === 0 && (like || (!known.note && known.effects.length === 0));
  return {
    ...sheet,
    gear: sheet.gear.flatMap((one) => (one !== known ? one : isGone ? [] : { ...one, count })),
  };
}

export function withGear(
  { name, sheet }: Bearer,
  { item, amount, like }: Extract<Change, { kind: 'gear' }>,
): Sheet {
  const known = itemOf(sheet, item);
  const had = known ? countOf(known) : 0;
  if (had + amount < 0)
    refuse(
      had > 0 ? `${name} has only ${itemWords({ name: item, count: had })}.` : `${name} has no ${item}.`,
    );
  return withCount(sheet, item, Math.min(had + amount, LIMITS.holding), like);
}

export function countsOf({ gear }: Sheet): Record<string, number> {
  return Object.fromEntries(gear.map((one) => [one.name, countOf(one)]));
}

/** An edited sheet with the counts that it would have had, now that the sheet `before` it is no longer as it `had` been. */
export function recounted(edited: Sheet, before: Sheet, had: Record<string, number>): Sheet {
  const [then, now, typed] = [had, countsOf(before), countsOf(edited)].map(
    (counts) => new Map(Object.entries(counts)),
  );
  const names = new Set([...(then?.keys() ?? []), ...(now?.keys() ?? [])]);
  return [...names]
    .filter((name) => then?.get(name) !== now?.get(name) && typed?.get(name) === then?.get(name))
    .reduce((sheet, name) => withCount(sheet, name, now?.get(name) ?? 0, itemOf(before, name)), edited);
}

export function gearMoves(before: Sheet, after: Sheet): ChangeResult['figures'] {
  if (before.gear === after.gear) return [];
  const held = ({ gear }: Sheet, name: string): number =>
    sum(gear.filter((one) => one.name === name).map(countOf));
  const names = new Set([...before.gear, ...after.gear].map(({ name }) => name));
  return [...names]
    .map((name) => ({ name, by: held(after, name) - held(before, name), to: held(after, name) }))
    .filter(({ by }) => by !== 0);
}

const HEALING = /\b(?:heal|poultice)\w*\b\D*?(\d*d\d+(?:\+\d+)?)(?: ?\+ ?(\p{L}+))?/iu;

/** The dice in words such as "heals 2d6+Constitution", with the trait that they add. Empty if there are none. */
export function healingDice({ sheets }: Rules, sheet: Sheet, words: string): string {
  const [, dice = '', added] = HEALING.exec(words) ?? [];
  const [trait] = added ? sheets.findTrait(sheet, added) : [];
  return dice + (trait ? `+${trait}` : '');
}

/** "2d6+Constitution" as plain dice, for the one who is healed. */
export function withOwnTrait(
  { sheets, tests }: Rules,
  [sheet, ...others]: Sheet[],
  notation: string,
): string {
  const [, dice = '', added] = /^(.*\d) ?\+ ?(\p{L}{3,})$/u.exec(notation) ?? [];
  const [trait] = added && sheet ? sheets.findTrait(sheet, added) : [];
  if (!trait || !sheet) return notation;
  if (others.length > 0) refuse(`Each adds their own ${trait}, so heal one at a time.`);
  return dice + plusOrNothing(modifierSum(tests.check(sheet, trait, null)));
}

/** The dice and the resource in words such as "restores 1d6+4 mana" or "1d6+Magic mana". */
export function restoringDice(
  rules: Rules,
  sheet: Sheet,
  words: string,
): { notation: string; restores: string } | null {
  const [, dice, after = ''] = /(\d*d\d+(?: ?\+ ?\w+)?)(?: (.+))?/i.exec(words) ?? [];
  const resource = rules.resources.find(
    ({ style, words: units, restoredBy }) =>
      style === 'gauge' &&
      (after ? units.some((unit) => `${fold(after)} `.startsWith(`${unit} `)) : restoredBy?.test(words)),
  );
  return dice && resource ? { notation: withOwnTrait(rules, [sheet], dice), restores: resource.field } : null;
}
