import type { Feature } from '#shared/effects';
import type { Rules } from '../../../rules/system.ts';
import { clausesOf } from '../../../reading/text/figured.ts';
import {
  bare,
  entryOf,
  feature,
  itemsOf,
  masked,
  numberOf,
  properName,
  withNote,
} from '../../../reading/text/phrases.ts';
import { describedWeapon, saysMore, WEAPON_FIGURES } from './equipment.ts';
import type { SavageDraft } from './ratings.ts';

const LONGEST_EDGE_WORDS = 6;
const LONGEST_ABILITY_WORDS = 4;
const SIZE = /^size:? ?\(?((?:[+-] ?)?\d{1,2})\b/i;
const ARMOR = /^armou?r:? ?\(?\+? ?(\d{1,2})\b/i;

/** The Edges that work by their name must stand alone, also where the commas have been lost. */
const WORKS_BY_NAME =
  /\b(?:(?:imp(?:roved|\.)? )?level[- ]headed(?: ?\([^()]*\))?|hesitant(?: ?\([^()]*\))?|quick(?= ?(?:$|[,;.]|(?:improved )?level)))/gi;

/** Brackets stay in the name, as in "Level Headed (Imp)". */
function namedFeatures(text: string, draft: SavageDraft): Feature[] {
  const outside = masked(text);
  const parted = text.replace(WORKS_BY_NAME, (name, at) => (outside[at] === '_' ? name : `,${name},`));
  return itemsOf(parted).flatMap((item) => {
    if (/\bquick (?!draw)\p{L}/iu.test(item))
      draft.remarks.push(`“${item}” is read as one name. If a comma is lost, add Quick on the sheet.`);
    if (withNote(item)[0].split(' ').length <= LONGEST_EDGE_WORDS) return feature(properName(item));
    draft.unread.push(item);
    return [];
  });
}

function isLabelled(text: string): boolean {
  return entryOf(masked(text))[0] !== '';
}

/** Commas part a list's entries, except before more figures or inside the sentence that follows a colon. */
function entriesIn(text: string): string[] {
  const runs: string[][] = [];
  for (const clause of clausesOf(text)) {
    const run = runs.at(-1);
    const isProse = /^\P{Lu}/u.test(clause) && !isLabelled(clause) && isLabelled(run?.[0] ?? '');
    if (run && (isProse || WEAPON_FIGURES.isFigures(clause))) run.push(clause);
    else runs.push([clause]);
  }
  return runs.map((run) => run.join(', '));
}

/** Adds an ability that states damage as a natural weapon, and says whether it does. */
function readAttack(name: string, note: string, { sheet }: SavageDraft, rules: Rules): boolean {
  const weapon = describedWeapon(name, note, sheet, rules);
  if (!weapon) return false;
  sheet.weapons.push({ ...weapon, natural: true });
  if (saysMore(note)) sheet.edges.push(feature(name, note));
  return true;
}

/** A special ability is kept as an Edge, where the catalogue finds it. It may also be an attack, or set a figure. */
export function readSpecialAbility(entry: string, draft: SavageDraft, rules: Rules): void {
  const { sheet } = draft;
  const [label, text] = entryOf(entry);
  const { name, note } = label ? { name: label, note: text } : WEAPON_FIGURES.item(bare(entry));
  const isName = (words: string): boolean => label !== '' || words.split(' ').length <= LONGEST_ABILITY_WORDS;
  if (isName(name) && readAttack(properName(name), note, draft, rules)) return;
  if (!isName(entry)) return void draft.unread.push(entry);

  const [size, armor] = [SIZE, ARMOR].map((pattern) => pattern.exec(entry)?.[1]);
  if (size) {
    draft.printed.size = numberOf(size);
    sheet.edges = sheet.edges.filter((edge) => !SIZE.test(edge.name));
  }
  if (armor) sheet.armor = Math.max(sheet.armor, Number(armor));
  sheet.edges.push(feature(properName(label || bare(entry)), label && text));
}

export function readEdges(text: string, draft: SavageDraft, rules: Rules): void {
  for (const entry of entriesIn(text)) {
    const { name, note } = WEAPON_FIGURES.item(entry);
    if (isLabelled(entry) || SIZE.test(entry) || ARMOR.test(entry)) readSpecialAbility(entry, draft, rules);
    else if (!readAttack(properName(name), note, draft, rules))
      draft.sheet.edges.push(...namedFeatures(entry, draft));
  }
}

export function readHindrances(text: string, draft: SavageDraft): void {
  for (const entry of entriesIn(text)) {
    const [label, note] = entryOf(entry);
    const found = isLabelled(entry) ? [feature(properName(label), note)] : namedFeatures(entry, draft);
    draft.sheet.hindrances.push(...found);
  }
}
