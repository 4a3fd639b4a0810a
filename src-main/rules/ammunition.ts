import type { Feature } from '#shared/effects';
import type { AimedChange } from '#shared/operation';
import type { Sheet } from '#shared/systems/registry';
import { itemKey } from './gear.ts';

// Ammunition that is carried as gear, with a count.

/** By a word of a weapon's name, in the singular: what it shoots. The first row that fits counts. */
const SHOT_BY: [weapon: RegExp, ammunition: string[]][] = [
  [/\b(?:crossbow|arbalest)\b/, ['bolt', 'quarrel']],
  [/bow\b/, ['arrow']],
  [/\bsling\b/, ['stone', 'bullet', 'shot']],
  [/\b(?:blowgun|blowpipe)\b/, ['dart']],
  [
    /\b(?:laser|plasma|blaster|ray|flame|harpoon|spear|bazooka|launcher|cannon|rocket|taser|wand\b|staff)/,
    [],
  ],
  [/\b(?:shotgun|scattergun|barrel)/, ['shell', 'ammo']],
  [/./, ['bullet', 'round', 'cartridge', 'ammo', 'ammunition', 'shot', 'ball']],
];
const IDLE_WORDS = ['spare', 'and', 'powder'];
/** In “Quiver of arrows ×20” the count is of the arrows, and in “2 quivers of arrows” it is not. */
const ONE_PACK = /^(?:quiver|box|case|pouch|bag) (?:of|with) /i;

/** What a ranged weapon draws on. Anything special, as "silver bullets" are, is the GM's to use. */
export function supplyFor({ gear }: Sheet, weapon: string): (Feature & { count: number }) | undefined {
  const key = itemKey(weapon);
  const [, kinds = []] = SHOT_BY.find(([pattern]) => pattern.test(key)) ?? [];
  const isPlain = (word: string): boolean => IDLE_WORDS.includes(word) || key.split(' ').includes(word);
  const supplies = gear.flatMap(({ count, ...item }) => {
    const [kind = '', ...others] = itemKey(item.name.replace(ONE_PACK, ''))
      .split(' ')
      .filter((word) => !isPlain(word));
    return count !== undefined && others.length === 0 && kinds.includes(kind) ? { ...item, count } : [];
  });
  return supplies.find(({ count }) => count > 0) ?? supplies[0];
}

/** An empty quiver stays on the sheet, so that the next shot is warned of. */
export function withoutShots<S extends Sheet>(sheet: S, weapon: string, amount: number): S {
  const supply = supplyFor(sheet, weapon);
  const gear = sheet.gear.map((one) =>
    one.name === supply?.name ? { ...one, count: Math.max(0, supply.count - amount) } : one,
  );
  return supply ? { ...sheet, gear } : sheet;
}

/** What an attack's plan says of so many shots that come straight from the gear. */
export function shooting(
  sheet: Sheet,
  weapon: string,
  amount: number,
): { figures?: { loosed: number }; details?: string[]; warning?: string } {
  const supply = supplyFor(sheet, weapon);
  if (!supply) return {};
  const { name, count } = supply;
  const figures = { loosed: amount };
  return count < amount
    ? { figures, warning: `${name}: ${count} left.` }
    : { figures, details: [`${name} ${count} → ${count - amount}`] };
}

export function shotsSpent(who: number, weapon: string, amount = 0): AimedChange[] {
  return amount > 0 ? [{ who, change: { kind: 'shoot', weapon, amount } }] : [];
}
