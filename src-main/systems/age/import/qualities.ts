import { tidyNotation } from '../../../rules/dice/notation.ts';
import { wordsOf } from '../../../rules/names.ts';
import type { Rules } from '../../../rules/system.ts';
import { commaList } from '../../../reading/items.ts';
import { clausesOf, Figured } from '../../../reading/text/figured.ts';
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
import { traitFor } from './weapons.ts';

const ATTACK = /^(.+?):? (?:\(?([+-] ?\d+|\d+(?= \d*d\d))(?![\dd])[,;]?) ?(.*)$/i;
const DAMAGE = /^\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*/i;
const CASTING = {
  tn: String.raw`(?:TN|target number):? ?([1-9]\d?)`,
  cost: String.raw`(?:costs?:? )?(\d{1,3}) ?(?:MP|mana(?: points?)?)|(?:MP|mana|cost):? ?(\d{1,3})`,
};
/** Dice end a spell's name too, and stay in its note. */
const SPELL_FIGURES = new Figured({ ...CASTING, dice: String.raw`\d*d\d+(?: ?[+-] ?\w+)?` });
/** What is left of a figure that is out of range or miswritten. */
const BROKEN_FIGURE = /\bTN:? ?\d|\d ?(?:MP|mana)\b/i;

/** Reads "Eel Spear +5 1d6+5", and says whether it could. The printed numbers hold ability and focus. */
export function readAttack(text: string, draft: AgeDraft, rules: Rules): boolean {
  const [, typedName, bonus = '', rest = ''] =
    ATTACK.exec(text.replace(/(?<=\d )\((\d*d\d[^()]*)\)$/i, '$1')) ?? [];
  if (!typedName) return false;
  const name = properName(typedName);
  const dice = DAMAGE.exec(rest)?.[0] ?? '';
  draft.sheet.weapons.push({
    name,
    trait: traitFor(name, draft.sheet, rules),
    attack: numberOf(bonus),
    damage: tidyNotation(dice),
    damageAbility: '',
  });
  if (/[\p{L}\d]/u.test(rest.slice(dice.length))) draft.notes.push(`Damage of ${name}: ${rest}`);
  return true;
}

/** Takes a figure out of a spell's note, wherever it stands. */
function taken(figure: keyof typeof CASTING, note: string): [value: string | undefined, rest: string] {
  const pattern = new RegExp(String.raw`(?<![\w-])(?:${CASTING[figure]})(?![\w-])`, 'i');
  return [pattern.exec(note)?.slice(1).find(Boolean), note.replace(pattern, ',')];
}

export function readSpells(text: string, { sheet, remarks, unread }: AgeDraft): void {
  for (const { whole, name, note } of SPELL_FIGURES.items(text)) {
    if (BROKEN_FIGURE.test(name)) {
      unread.push(whole);
      continue;
    }
    const [tn, withCost] = taken('tn', note);
    const [cost, others] = taken('cost', withCost);
    const rest = clausesOf(others);
    if (!tn || !cost) {
      remarks.push(`${name} lacks a TN or a cost. It is set to TN ${tn ?? 11} and ${cost ?? 0} mana.`);
      unread.push(...rest.filter((part) => BROKEN_FIGURE.test(part)).map((part) => `${name}: ${part}`));
    }
    sheet.spells.push({
      name: properName(name),
      trait: '',
      tn: Number(tn ?? 11),
      cost: Number(cost ?? 0),
      note: commaList(rest),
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
