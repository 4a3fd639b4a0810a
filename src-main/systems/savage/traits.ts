import type { Attribute, Rating, SavageSheet } from '#shared/systems/savage/sheet';
import { capitalized, matchNames, sameName, splitBrackets } from '../../rules/names.ts';
import type { SavageEdition } from './editions.ts';

export const ATTRIBUTES: Attribute[] = ['Agility', 'Smarts', 'Spirit', 'Strength', 'Vigor'];

/** Null for a skill that the sheet lacks. */
export function ratingOf(edition: SavageEdition, sheet: SavageSheet, trait: string): Rating | null {
  const attribute = ATTRIBUTES.find((name) => sameName(name, trait));
  if (attribute) return sheet.attributes[attribute];
  const free = edition.freeSkills.some((name) => sameName(name, trait));
  return sheet.skills.find(({ name }) => sameName(name, trait)) ?? (free ? { sides: 4, plus: 0 } : null);
}

export function listTraits(
  edition: SavageEdition,
  sheet: SavageSheet | null,
): { own: string[]; other: string[] } {
  const own = [...ATTRIBUTES, ...(sheet?.skills ?? []).map(({ name }) => name)];
  const other = Object.values(edition.skills)
    .flat()
    .filter((skill) => !own.some((name) => sameName(name, skill)));
  return { own, other: other.sort() };
}

export function findTrait(edition: SavageEdition, sheet: SavageSheet | null, text: string): string[] {
  const { own, other } = listTraits(edition, sheet);
  const known = [own, other].map((names) => matchNames(text, names)).find(({ length }) => length > 0);
  if (known) return known;

  // A field that nobody wrote down, as in "knowledge (tides)".
  const [skill, field] = splitBrackets(text) ?? [];
  if (!skill || !field) return [];
  const skills = new Set([...own, ...other].map((name) => splitBrackets(name)?.[0] ?? name));
  return matchNames(skill, [...skills]).map((name) => `${name} (${capitalized(field)})`);
}
