import type { Feature } from '#shared/effects';
import { MOST_STUNT_POINTS } from '#shared/systems/age/stunts';
import { listed } from '#shared/words';
import { gearItem } from '../../../reading/items.ts';
import { bare, entryOf, feature, itemsOf, properName, withNote } from '../../../reading/text/phrases.ts';
import { sameName, wordsOf } from '../../../rules/names.ts';
import type { Rules } from '../../../rules/system.ts';
import { withUsualEffects } from '../usual-talents.ts';
import { readFocus, type AgeDraft } from './abilities.ts';
import { readAttack, readAttacks } from './attacks.ts';
import { readSpells } from './spells.ts';

const SPELL_FIGURES = /^(?:TN:? ?\d+,? \d[\d-]* ?MP|\d[\d-]* ?MP,? TN:? ?\d)/i;
const ATTACK_FIGURES =
  /^(?:attack(?: roll)?:? )?[+-]\d+(?: to hit| attack)?[,;]? (?:for |\(|damage:? )?\d+d\d/i;
const FAVOURED_COST = /^(.+?)[\s(]+(?:for )?([+-]?\d{1,2}) ?(?:SP|stunt points?)?\)?$/i;

/** Reads "Knock Prone (1 SP), Mighty Blow -1 and Skirmish": a cost of their own, a discount, or neither. */
export function readFavoured(text: string, { sheet, unread }: AgeDraft): void {
  for (const item of itemsOf(text).flatMap((part) => part.replace(/^and /i, '').split(/ and (?![^(]*\))/i))) {
    const [, name = item, cost] = FAVOURED_COST.exec(item) ?? [];
    if (/[\d(]/.test(name) || cost?.startsWith('+') || Math.abs(Number(cost)) > MOST_STUNT_POINTS)
      unread.push(`Favoured stunt: ${item}`);
    else sheet.favoured.push({ name: properName(name), cost: cost ? Number(cost) : null });
  }
}

function talent(name: string, note = ''): Feature {
  return withUsualEffects(feature(name, note));
}

export function readFeatures(field: 'talents' | 'gear', text: string, { sheet }: AgeDraft): void {
  const entry = field === 'gear' ? gearItem : talent;
  for (const [name, note] of itemsOf(text).map(withNote)) sheet[field].push(entry(properName(name), note));
}

/** One entry under Special Qualities, such as "Talents: Scouting (Novice)". */
export function readQuality(entry: string, draft: AgeDraft, rules: Rules): void {
  const { sheet } = draft;
  const [label, text] = entryOf(entry);
  const key = wordsOf(label).join('');
  if (!label && /^(?:\p{Lu}[\p{L}-]+ ?){1,4}$/u.test(entry)) sheet.talents.push(talent(properName(entry)));
  else if (!label) draft.unread.push(entry);
  else if (/^(?:talents?|speciali[sz]ations?|classpowers?)$/.test(key)) readFeatures('talents', text, draft);
  else if (/^(?:equipment|gear)$/.test(key)) readFeatures('gear', text, draft);
  else if (/^(?:spells?(?:known)?|knownspells)$/.test(key)) readSpells(text, draft, rules);
  else if (/^favou?redstunts?$/.test(key)) readFavoured(text, draft);
  else if (/^threat(?:level)?$/.test(key)) draft.notes.push(`Threat: ${properName(text)}`);
  else if (/^(?:attacks?|weapons?)$/.test(key) && /\d/.test(text)) readAttacks(text, draft, rules);
  else if (/^(?:focus(?:es)?|foci)$/.test(key))
    for (const item of itemsOf(text)) readFocus(item, draft, rules);
  else if (/^(?:secrets?|(?:gm)?notes?|tactics|motive|goal)$/.test(key)) draft.notes.push(entry);
  else if (key === 'background') sheet.background = bare(text);
  else if (/^(?:class|(?:class(?:and)?|character)level)$/.test(key)) readClass(text, draft);
  else if (SPELL_FIGURES.test(text)) readSpells(`${label} (${bare(text)})`, draft, rules);
  else if (!ATTACK_FIGURES.test(text) || !readAttack(entry, draft, rules))
    readTalent(properName(label), text, draft);
}

/** Reads "Mage", or "Grey Warden Warrior 13 (Veteran)". */
function readClass(text: string, { sheet, notes }: AgeDraft): void {
  const [words, note] = withNote(bare(text));
  const [withLevel = '', level] = /(?:level )?\b([1-9]\d?)\b/i.exec(words) ?? [];
  sheet.className = bare(words.replace(withLevel, ''));
  if (level) sheet.level = Number(level);
  notes.push(note);
}

function readTalent(name: string, text: string, { sheet, remarks, unread }: AgeDraft): void {
  // A figure's name, where the figure could not be read.
  if (/^(?:speed|health|defen[sc]e|armou?r(?: rating)?|mana|spell ?power|level)$/i.test(name))
    return void unread.push(`${name}: ${text}`);
  sheet.talents.push(talent(name, text));
  const cost = /(?:^\(?|special stunt (?:for|costing|at) )([1-6]) ?(?:SP|stunt points?)\b/i.exec(text)?.[1];
  if (cost && !sheet.favoured.some((one) => sameName(one.name, name)))
    sheet.favoured.push({ name, cost: Number(cost) });
  const dice = text.match(/\b\d+d\d+(?: ?[+-] ?\d+)?(?= (?:\w+ ){0,2}damage)/gi);
  if (dice) remarks.push(`${name}: ${listed(dice, 'and')} is kept as text, and is not rolled.`);
}
