import pluralize from 'pluralize';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { tidyNotation } from '../../../rules/dice/notation.ts';
import { wordsOf } from '../../../rules/names.ts';
import {
  bare,
  entryOf,
  feature,
  itemsOf,
  numberOf,
  properName,
  withNote,
} from '../../../reading/text/phrases.ts';
import type { AgeDraft } from './abilities.ts';

const ATTACK = /^(.+?):? (?:\(?([+-] ?\d+|\d+(?= \d*d\d))(?![\dd])[,;]?) ?(.*)$/i;
const DAMAGE = /^\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*/i;

/** The focus on the sheet that a weapon is named after, as Eel Spear is after Spears. */
function traitFor(weapon: string, { focuses }: AgeSheet): string {
  const singulars = (name: string): string[] => wordsOf(name).map((word) => pluralize.singular(word));
  const words = singulars(weapon);
  const focus = focuses.find(({ name }) => singulars(name).every((word) => words.includes(word)));
  return focus ? `${focus.ability} (${focus.name})` : '';
}

/** Reads "Eel Spear +5 1d6+5", and says whether it could. The printed numbers hold ability and focus. */
export function readAttack(text: string, draft: AgeDraft): boolean {
  const [, typedName, bonus = '', rest = ''] =
    ATTACK.exec(text.replace(/(?<=\d )\((\d*d\d[^()]*)\)$/i, '$1')) ?? [];
  if (!typedName) return false;
  const name = properName(typedName);
  const dice = DAMAGE.exec(rest)?.[0] ?? '';
  draft.sheet.weapons.push({
    name,
    trait: traitFor(name, draft.sheet),
    attack: numberOf(bonus),
    damage: tidyNotation(dice),
    damageAbility: '',
  });
  if (/[\p{L}\d]/u.test(rest.slice(dice.length))) draft.notes.push(`Damage of ${name}: ${rest}`);
  return true;
}

export function readSpells(text: string, { sheet, remarks }: AgeDraft): void {
  for (const [name, note] of itemsOf(text).map(withNote)) {
    const tn = /\bTN:? ?([1-9]\d?)\b/i.exec(note)?.[1];
    const cost = /\b(\d{1,3}) ?(?:MP|mana)\b/i.exec(note)?.[1];
    if (!tn || !cost)
      remarks.push(`${name} lacks a TN or a cost. It is set to TN ${tn ?? 11} and ${cost ?? 0} mana.`);
    sheet.spells.push({
      name: properName(name),
      trait: '',
      tn: Number(tn ?? 11),
      cost: Number(cost ?? 0),
      note,
    });
  }
}

export function readFeatures(field: 'talents' | 'gear', text: string, { sheet }: AgeDraft): void {
  for (const [name, note] of itemsOf(text).map(withNote)) sheet[field].push(feature(properName(name), note));
}

/** One entry under Special Qualities, such as "Talents: Scouting (Novice)". */
export function readQuality(entry: string, draft: AgeDraft): void {
  const { sheet } = draft;
  const [label, text] = entryOf(entry);
  const key = wordsOf(label).join('');
  const number = /^\d+$/.test(bare(text)) ? Number(bare(text)) : null;
  if (!label) draft.unread.push(entry);
  else if (/^(?:talents?|speciali[sz]ations?)$/.test(key)) readFeatures('talents', text, draft);
  else if (/^(?:equipment|gear)$/.test(key)) readFeatures('gear', text, draft);
  else if (key === 'spells') readSpells(text, draft);
  else if (key === 'threat') draft.notes.push(`Threat: ${properName(text)}`);
  else if (key === 'class') sheet.className = bare(text);
  else if (key === 'level' && number) sheet.level = number;
  else if (/^(?:mana|manapoints|magicpoints|mp)$/.test(key) && number) sheet.mana = sheet.maxMana = number;
  else sheet.talents.push(feature(properName(label), text));
}
