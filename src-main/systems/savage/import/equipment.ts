import type { SavageSheet } from '#shared/systems/savage/sheet';
import { plainText } from '../../../rules/dice/faces.ts';
import { capitalized, fold } from '../../../rules/names.ts';
import {
  bare,
  entryOf,
  feature,
  itemsOf,
  numberOf,
  properName,
  withNote,
} from '../../../reading/text/phrases.ts';
import type { SavageDraft } from './ratings.ts';

type Weapon = SavageSheet['weapons'][number];

const DICE = String.raw`(?:str(?:ength)?\b|\d*d\d+)`;
const DAMAGE = String.raw`${DICE}(?: ?[+-] ?(?:${DICE}|\d+))*`;
/** Damage stands first in its clause or follows the word, so that "lasts 2d6 rounds" is none. */
const STATED_DAMAGE = new RegExp(
  String.raw`(?:^|[,;] ?|\b(?:damage|dmg):? )(${DAMAGE})(?= ?(?:$|[,;.(]|damage|dmg|ap\b|reach|rof|range))`,
  'i',
);
const RANGE = /\b\d+ ?\/ ?\d+ ?\/ ?\d+/;
const ARCANE_SKILLS = ['Spellcasting', 'Faith', 'Psionics', 'Weird Science', 'Focus'];

/** "Str+d6" for "STR + D6". */
function tidyDamage(damage: string): string {
  return damage
    .replaceAll(' ', '')
    .toLowerCase()
    .replace(/str(?:ength)?/g, 'Str')
    .replaceAll('-', '−');
}

/** The dice at the start of another tool's damage field, and whatever follows them. */
export function splitDamage(field: string): [damage: string, rest: string] {
  const text = plainText(field)
    .replace(/@|(?<=d\d{1,3})[x!]=?/gi, '')
    .trim();
  const dice = new RegExp(`^${DAMAGE}`, 'i').exec(text)?.[0] ?? '';
  return [tidyDamage(dice), bare(text.slice(dice.length))];
}

/** A weapon whose skill is not stated. One that has a range and adds Strength is mostly held, not thrown. */
export function weaponOf(name: string, damage: string, range: string): Weapon {
  const ranged = (RANGE.test(range) || /\b(?:cone|template)\b/i.test(range)) && !damage.includes('Str');
  return { name, skill: ranged ? 'Shooting' : 'Fighting', damage, ap: 0, rateOfFire: 1, ranged };
}

/** The weapon that a note such as "Range 12/24/48, Damage 2d6, AP 1" describes, if it does. */
export function describedWeapon(name: string, note: string, sheet: SavageSheet): Weapon | null {
  const damage = STATED_DAMAGE.exec(note)?.[1];
  if (!damage) return null;
  const figure = (pattern: RegExp): number => Number(pattern.exec(note)?.[1] ?? 0);
  const weapon = {
    ...weaponOf(name, tidyDamage(damage), note),
    ap: figure(/\bAP:? ?(\d{1,2})\b/i),
    rateOfFire: figure(/\b(?:RoF|Rate of Fire):? ?([1-8])\b/i) || 1,
  };
  if (!RANGE.test(note)) return weapon;
  if (/bow|sling/i.test(name)) return { ...weapon, ranged: true, skill: 'Shooting' };
  if (!/throw|javelin|grenade|shuriken|dart|dynamite/i.test(name)) return weapon;
  const throws = sheet.skills.some((skill) => fold(skill.name) === 'throwing');
  return { ...weapon, ranged: true, skill: throws ? 'Throwing' : 'Athletics' };
}

/** Every sheet has this weapon already. */
export function isBareHand({ name, damage }: Pick<Weapon, 'name' | 'damage'>): boolean {
  return fold(name) === 'unarmed' && damage === 'Str';
}

/** Whether a weapon's note says more than its row on the sheet can. */
function saysMore(note: string): boolean {
  return /\p{L}|\d/u.test(note.replace(STATED_DAMAGE, '').replace(/\b(?:AP|RoF):? ?\d+|\bdamage\b/gi, ''));
}

export function readGear(text: string, { sheet }: SavageDraft): void {
  for (const item of itemsOf(text)) {
    const [name, note] = withNote(item.replace(/^\p{Ll}/u, capitalized));
    const weapon = describedWeapon(name, note, sheet);
    if (weapon && isBareHand(weapon)) continue;
    if (weapon) sheet.weapons.push(weapon);
    if (!weapon || saysMore(note)) sheet.gear.push(feature(name, note));
  }
}

/** A special ability is kept as an Edge, where Quick and its like take effect. It may also be an attack. */
export function readSpecialAbility(entry: string, draft: SavageDraft): void {
  const { sheet } = draft;
  const [label, note] = entryOf(entry);
  const isBareName = !label && entry.split(' ').length <= 4;
  if (!label && !isBareName) return void draft.unread.push(entry);

  const name = properName(label || bare(entry));
  const weapon = label ? describedWeapon(name, note, sheet) : null;
  if (weapon) sheet.weapons.push(weapon);
  if (!weapon || saysMore(note)) sheet.edges.push(feature(name, label && note));

  const [, figure, amount = ''] = /^(size|armou?r):? ?\(?((?:[+-] ?)?\d{1,2})\b/i.exec(entry) ?? [];
  if (figure?.toLowerCase() === 'size') sheet.size = numberOf(amount);
  else if (figure) sheet.armor ||= Math.max(0, numberOf(amount));
}

export function arcaneSkillOf({ skills }: SavageSheet): string {
  return skills.find(({ name }) => ARCANE_SKILLS.includes(name))?.name ?? 'Spellcasting';
}

export function readPowers(text: string, draft: SavageDraft): void {
  const { sheet } = draft;
  const powers = itemsOf(text).map(withNote);
  const skill = arcaneSkillOf(sheet);
  for (const [name, note] of powers) sheet.powers.push({ name: properName(name), skill, cost: 1, note });
  if (powers.length > 0) draft.remarks.push(`Each power is set to roll ${skill} and cost 1 Power Point.`);
}
