import type { Change } from '#shared/operation';
import { refuse } from '#shared/refusal';
import { weaponSchema, type SavageSheet, type Weapon } from '#shared/systems/savage/sheet';
import type { CharacterSummary } from '#shared/views';
import { plusOrNothing } from '#shared/words';
import { supplyFor, withoutShots } from '../../rules/ammunition.ts';
import { PRICE, priced } from '../../rules/casting.ts';
import { itemOf } from '../../rules/gear.ts';
import type { Move } from '../../rules/mechanics.ts';
import { bestMatches, fold, sameName, wordsOf } from '../../rules/names.ts';
import type { Bearer } from '../../rules/system.ts';
import { ATTRIBUTES } from './traits.ts';

const BARE_HAND = weaponSchema.parse({ name: 'Unarmed', damage: 'Str' });
const ATTRIBUTE = /\b(str|agi|sma|spi|vig)[a-z]*\b/gi;
/** Such as "1-3d6": one die fewer at each range. */
const BY_RANGE = /^1 ?[-−–] ?(\d)(d\d+)/i;

/** The sheet's weapons, and last a bare hand, so that anyone can attack. */
export function weaponsOf(sheet: SavageSheet): Weapon[] {
  return [...sheet.weapons, BARE_HAND];
}

export function isShotgun({ damage }: Weapon): boolean {
  return BY_RANGE.test(damage);
}

export function weaponTags(weapon: Weapon): string[] {
  return [...mannerTags(weapon), ...(weapon.area ? ['area'] : []), ...(isShotgun(weapon) ? ['shotgun'] : [])];
}

/** The sheet with another's weapon of that name, loaded as it was. Null if there is none to take. */
export function armedFrom(
  sheet: SavageSheet,
  other: SavageSheet,
  { name, carriedAs }: { name: string; carriedAs: string },
): SavageSheet | null {
  const [weapon] = bestMatches(
    name,
    other.weapons.filter(({ natural }) => !natural),
    (one) => one.name,
  );
  const isNew = weapon && !sheet.weapons.some((own) => sameName(own.name, weapon.name));
  return isNew && wordsOf(name).every((word) => wordsOf(weapon.name).includes(word))
    ? { ...sheet, weapons: [...sheet.weapons, { ...weapon, carriedAs }] }
    : null;
}

export function withoutLostWeapons(sheet: SavageSheet): SavageSheet {
  const weapons = sheet.weapons.filter(({ carriedAs }) => !carriedAs || itemOf(sheet, carriedAs));
  return weapons.length < sheet.weapons.length ? { ...sheet, weapons } : sheet;
}

function mannerTags(weapon: Weapon): string[] {
  if (weapon.ranged)
    return ['ranged', 'gun', ...(/^(athletics|throwing)$/i.test(weapon.skill) ? ['throwable'] : [])];
  const isFist = weapon === BARE_HAND || /^(unarmed|fists?)$/i.test(weapon.name);
  return ['melee', ...(weapon.range ? ['throwable'] : []), ...(isFist ? ['unarmed'] : [])];
}

/** A weapon's damage at a range, counted from 0, with its die no larger than Strength. */
export function wieldedDamage(
  { attributes }: SavageSheet,
  { damage, natural }: Weapon,
  range: number,
): string {
  const spread = damage.replace(BY_RANGE, (_, most, die) => `${Math.max(1, Number(most) - range)}${die}`);
  if (natural || !/\bstr/i.test(damage)) return spread;
  return spread.replace(/d(\d+)/i, (_, sides) => `d${Math.min(Number(sides), attributes.Strength.sides)}`);
}

export function acing(notation: string): string {
  return notation.replace(/(d\d+)[!x]*/gi, '$1!');
}

/** "d8!+d6!" for "Str+d6": an attribute's die is filled in, and every die aces. */
export function damageNotation(sheet: SavageSheet, damage: string): string {
  const filled = damage.replace(BY_RANGE, '$1$2').replace(ATTRIBUTE, (word) => {
    const attribute = ATTRIBUTES.find((name) => fold(name).startsWith(fold(word)));
    const rating = attribute && sheet.attributes[attribute];
    return rating ? `d${rating.sides}${plusOrNothing(rating.plus)}` : word;
  });
  return acing(filled);
}

export function ammunitionOf({ weapons }: SavageSheet): CharacterSummary['ammunition'] {
  return weapons.flatMap(({ name, shots, fired, reload = 1, loading = 0 }) =>
    shots === null
      ? []
      : { name, left: Math.max(0, shots - fired), most: shots, loading: fired && loading, reload },
  );
}

export const FIRE = 'fire';
const LOAD = 'load';

export function changeItem(
  { name, sheet }: Bearer<SavageSheet>,
  { what, item, amount }: Extract<Change, { kind: 'item' }>,
): SavageSheet {
  if (what === PRICE) return { ...sheet, powers: priced(sheet.powers, item, amount) };
  const weapon = sheet.weapons.find((one) => one.name === item);
  if (!weapon?.shots) return sheet;
  const { loading: begun = 0, ...idle } = weapon;
  const having = (fired: number, loading?: number): SavageSheet => ({
    ...sheet,
    weapons: sheet.weapons.map((one) =>
      one === weapon ? { ...idle, fired, ...(loading && { loading }) } : one,
    ),
  });
  if (what === FIRE) return having(Math.min(weapon.shots, weapon.fired + amount));
  if (weapon.fired === 0) refuse(`${name}’s ${item} is fully loaded.`);
  const supply = supplyFor(sheet, item);
  if (supply?.count === 0) refuse(`${name} has no ${supply.name} left.`);
  if (begun + 1 < (weapon.reload ?? 1)) return having(weapon.fired, begun + 1);
  const loaded = Math.min(weapon.fired, supply?.count ?? Infinity);
  return withoutShots(having(weapon.fired - loaded), item, loaded);
}

function spentWeapons({ sheet }: Bearer<SavageSheet>): string[] {
  return ammunitionOf(sheet).flatMap(({ name, left, most }) => (left < most ? name : []));
}

export const RELOAD: Move<SavageSheet> = {
  kind: 'reload',
  words: ['reload'],
  help: ['Fights', 'Reload a weapon whose Shots are counted', '{shooter} shoots {foe}', '{shooter} reloads'],
  offers: (bearer) => spentWeapons(bearer).map((item) => ({ item, label: `Reload ${item}` })),
  changes(bearer, item) {
    const spent = spentWeapons(bearer);
    if (ammunitionOf(bearer.sheet).length === 0)
      refuse(`${bearer.name} has no weapon that states its Shots.`);
    if (!item && spent.length === 0) refuse(`${bearer.name} has nothing to reload.`);
    return (item ? [item] : spent).map((name) => ({
      who: bearer.id,
      change: { kind: 'item', what: LOAD, item: name, amount: 0 },
    }));
  },
};
