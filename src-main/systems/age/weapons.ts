import type { AgeSheet } from '#shared/systems/age/sheet';
import { shortTrait } from '#shared/words';
import { sameName, splitBrackets, wordsOf } from '../../rules/names.ts';
import { singular } from '../../rules/plurals.ts';
import type { AgeEdition } from './editions.ts';
import { editionFocuses, type Focus } from './traits.ts';

/** Each weapon focus with the words that point to it, in the singular. The first that fits counts. */
const GROUPS = Object.entries({
  'Arcane Lance': 'arcane lance',
  'Arcane Blast': 'arcane blast',
  Dueling: 'dueling|rapier|main gauche',
  'Light Blades': 'light blade|dagger|knife|short ?sword',
  'Heavy Blades': 'heavy blade|(?:long|great|broad)?sword',
  Bows: '(?:long|short|cross)?bow',
  'Black Powder': 'black powder|pistol|musket|arquebus|blunderbuss',
  Slings: 'sling',
  Grenades: 'grenade',
  Axes: '(?:battle|great|hand)?axe?|hatchet',
  Bludgeons: 'bludgeon|mace|maul|(?:war)?hammer|club|cudgel',
  Staves: '(?:quarter)?staff|stave',
  Polearms: 'polearm|halberd|glaive|pike',
  Spears: 'spear|javelin',
  Lances: '(?<!arcane )lance',
  Brawling: 'brawling|fist|gauntlet|unarmed',
}).map(([name, words]) => ({ name, pattern: new RegExp(String.raw`\b(?:${words})\b`) }));

/** The weapons whose dice are the same in every edition, before any ability. */
const USUAL_DAMAGE: Record<string, string> = {
  arcanelance: '1d6',
  arcaneblast: '1d6',
  dagger: '1d6+1',
  shortsword: '1d6+2',
  longsword: '2d6',
  bastardsword: '2d6+1',
  twohandedsword: '3d6',
  battleaxe: '2d6',
  twohandedaxe: '3d6',
  mace: '2d6',
  quarterstaff: '1d6+1',
  shortbow: '1d6+1',
  longbow: '1d6+3',
  crossbow: '2d6+1',
};

export function usualDamage(weapon: string): string | undefined {
  return Object.entries(USUAL_DAMAGE).find(([name]) => name === wordsOf(weapon).join(''))?.[1];
}

const LOADED = ['Bows', 'Black Powder', 'Slings'];
const SHOT = [...LOADED, 'Arcane Lance', 'Arcane Blast', 'Grenades'];
const UNARMED = 'Unarmed';
const THROWN = /\b(?:throwing|thrown|javelin)\b/i;

const singulars = (name: string): string[] => wordsOf(name).map((word) => singular(word));

function groupsOf(weapon: string): string[] {
  const words = singulars(weapon).join(' ');
  return GROUPS.filter(({ pattern }) => pattern.test(words)).map(({ name }) => name);
}

const isShot = (weapon: string): boolean => groupsOf(weapon).some((group) => SHOT.includes(group));

/** What a weapon rolls, by the whole words of its name. The sheet's own focuses come before the edition's. */
export function traitFor(edition: AgeEdition, weapon: string, { focuses }: AgeSheet): string {
  const listed = editionFocuses(edition);
  const among = (all: Focus[], name: string): Focus[] => all.filter((focus) => sameName(focus.name, name));
  const grouped = (all: Focus[]): Focus[] => groupsOf(weapon).flatMap((group) => among(all, group));
  const words = singulars(weapon);
  const named = focuses.filter(({ name }) => singulars(name).every((word) => words.includes(word)));
  // A focus such as Stealth or Might is in a weapon's name by chance, so it comes last.
  const homeMade = named.filter(({ name }) => among(listed, name).length === 0);
  const [focus] = [...homeMade, ...grouped(focuses), ...grouped(listed), ...named];
  if (focus) return `${focus.ability} (${focus.name})`;
  return isShot(weapon) ? (among(listed, 'Bows')[0]?.ability ?? '') : '';
}

type Weapon = AgeSheet['weapons'][number];
type Wielded = Pick<Weapon, 'name' | 'trait'>;

export function isWeaponFocus(name: string): boolean {
  return GROUPS.some((group) => group.name === name);
}

function isRanged({ name, trait }: Wielded): boolean {
  return SHOT.includes(shortTrait(trait)) || isShot(name) || THROWN.test(name);
}

export function usesAmmunition({ name, trait }: Wielded): boolean {
  return [shortTrait(trait), ...groupsOf(name)].some((group) => LOADED.includes(group));
}

export function weaponTags(weapon: Wielded): string[] {
  if (isRanged(weapon)) return ['ranged', ...(THROWN.test(weapon.name) ? ['throwable'] : [])];
  return ['melee', ...(weapon.name === UNARMED ? ['unarmed'] : [])];
}

export function damageAbilityFor({ damageAbilities, attackTrait }: AgeEdition, weapon: Wielded): string {
  const [ability] = splitBrackets(weapon.trait) ?? [weapon.trait || attackTrait];
  return damageAbilities[ability] ?? damageAbilities[isRanged(weapon) ? 'ranged' : 'melee'];
}

/** The sheet's weapons, and last a bare hand, so that anyone can attack. */
export function weaponsOf(edition: AgeEdition, sheet: AgeSheet): Weapon[] {
  const hand = { name: UNARMED, trait: edition.unarmedTrait };
  return [
    ...sheet.weapons.map((weapon) => ({ ...weapon, trait: weapon.trait || edition.attackTrait })),
    { ...hand, attack: null, damage: '1d3', damageAbility: damageAbilityFor(edition, hand) },
  ];
}
