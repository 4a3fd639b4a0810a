import type { Feature } from '#shared/effects';
import { LIMITS } from '#shared/limits';
import { Refusal, refuse } from '#shared/refusal';
import { parseNotation } from '../rules/dice/notation.ts';
import { FreeNames } from '../rules/free-names.ts';
import { readCount } from '../rules/gear.ts';
import { fold } from '../rules/names.ts';
import type { Draft } from './draft.ts';
import { feature, properName } from './text/phrases.ts';

const MOST_ITEMS = 500;

interface Item {
  name: string;
  note?: string;
}

/** The items that a sheet can hold. One with no name, or with a paragraph for a name, goes to the notes. */
export function nameable<T extends Item>(items: T[], draft: Draft): T[] {
  if (items.length > MOST_ITEMS) refuse(`A list on a sheet can have at most ${MOST_ITEMS} entries.`);
  return items.filter(({ name, note = '' }) => {
    const fits = name !== '' && name.length <= LIMITS.nameLength;
    if (!fits && name + note) draft.unread.push(`${name} ${note}`.trim());
    return fits;
  });
}

/** For weapons and spells, which the command line finds by name: a second Spear becomes Spear 2. */
export function numbered<T extends Item>(items: T[], draft: Draft): T[] {
  const names = new FreeNames([]);
  return nameable(items, draft).map((item) => {
    const name = names.claim(item.name);
    if (name !== item.name) draft.remarks.push(`${item.name} is listed twice, so one is called ${name}.`);
    return { ...item, name };
  });
}

/** For traits: the first of a name counts, and any other goes to the notes. */
export function firstOfEach<T>(items: T[], nameOf: (item: T) => string, onTwin: (item: T) => void): T[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const isFirst = seen.size < seen.add(fold(nameOf(item))).size;
    if (!isFirst) onTwin(item);
    return isFirst;
  });
}

/** The weapon with damage that can be rolled, or with none. `notation` is its damage as plain dice. */
export function rollable<T extends Item & { damage: string }>(weapon: T, notation: string, draft: Draft): T {
  try {
    if (weapon.damage.length > LIMITS.nameLength) refuse('Too long for a sheet.');
    if (weapon.damage) parseNotation(notation);
    return weapon;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draft.unread.push(`Damage of ${weapon.name}: ${weapon.damage}`);
    return { ...weapon, damage: '' };
  }
}

export function namesOf(items: Item[]): string {
  return items.map(({ name }) => name).join(', ');
}

/** Leaves out what is empty, zero or false. */
export function commaList(parts: (string | number | false | null)[]): string {
  return parts.filter(Boolean).join(', ');
}

/** An item of gear, with any count taken out of its name. */
export function gearItem(text: string, note = '', quantity = 1): Feature {
  const inNote = readCount(text).count === null && quantity === 1 && readCount(`${text} (${note})`);
  if (inNote && inNote.count !== null) return { ...feature(properName(inNote.name)), count: inNote.count };
  const { name, count } = readCount(text);
  const total = count ?? quantity;
  return { ...feature(count === null ? name : properName(name), note), ...(total > 1 && { count: total }) };
}
