import { refuse } from '#shared/refusal';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { listed } from '#shared/words';
import { wordsOf } from '../../../rules/names.ts';
import type { Rules } from '../../../rules/system.ts';
import type { BlockGrammar } from '../../../reading/importer.ts';
import { brokenAt, joined, paragraphsOf, type Line } from '../../../reading/text/lines.ts';
import { entriesOf, isEntry, properName } from '../../../reading/text/phrases.ts';
import { readSpecialAbility } from './features.ts';
import { remarkOnMissing, type SavageDraft } from './ratings.ts';
import { readAttributes, sectionKey, SECTIONS } from './sections.ts';

const FIGURES = 'Pace|Parry|Toughness|Charisma|Cha|Bennies|Power Points';
const LISTS = 'Attributes|Skills|Edges|Hindrances|Gear|Equipment|Weapons|Powers|Spells|Special Abilities';
const HEADING = new RegExp(
  String.raw`^(${FIGURES}|${LISTS}|Rank|Size|Armou?r|Attacks)(?: ?: ?|$| (?=[+-]?\d+(?:$|[;,]| ?\(\d)|\w+ d\d))`,
  'i',
);
/** Inside a line a heading must have its capital, or prose about "her skills: few" would be one. */
const BEFORE_HEADING = new RegExp(
  [
    ` (?=(?:${FIGURES}|${LISTS}|Special abilities|${`${FIGURES}|${LISTS}`.toUpperCase()}) ?:)`,
    String.raw`(?<=[\d)-][;,]?) (?=(?:Pace|Parry|Toughness|Charisma) [+-]?\d+(?:$|[;,]| ?\(\d| [PT]))`,
    String.raw`(?<=[\d)-][;,]) (?=(?:pace|parry|toughness|charisma) ?:)`,
  ].join('|'),
);
const UNHEADED_ATTRIBUTES = /^agility:? d\d/i;
const WILD_CARD_MARK = /[[(]?\b(?:wild ?card|WC)\b[\])]?:?|[★☆♠]/i;
const ONE_VALUE = new Set([
  'pace',
  'parry',
  'toughness',
  'charisma',
  'bennies',
  'powerpoints',
  'rank',
  'size',
]);
const SPECIAL = 'specialabilities';

function headingOf(text: string): { key: string; rest: string } | null {
  const [whole, heading] = HEADING.exec(text) ?? [];
  return whole && heading
    ? { key: sectionKey(wordsOf(heading).join('')), rest: text.slice(whole.length) }
    : null;
}

function rebreak(source: Line[]): Line[] {
  const lines: Line[] = [];
  for (const line of source) {
    const before = lines.at(-1);
    const splitsHeading = /(?:special abilities|power points ?:)/i.test(
      `${before?.text.slice(-7)} ${line.text.slice(0, 9)}`,
    );
    if (before && splitsHeading && !line.bullet) before.text += ` ${line.text}`;
    else lines.push({ ...line });
  }
  const broken = brokenAt(lines, BEFORE_HEADING);
  return broken.map((line, index) => {
    const before = broken[index - 1];
    const isUnheaded =
      UNHEADED_ATTRIBUTES.test(line.text) &&
      /smarts:? d\d/i.test(`${line.text} ${broken[index + 1]?.text}`) &&
      !/^attributes\b/i.test(before?.text ?? '');
    return isUnheaded ? { ...line, text: `Attributes: ${line.text}` } : line;
  });
}

/** Whether a line with no heading goes on with the section above it. */
function continues(key: string, section: Line[], { text, bullet, afterGap, isTitle }: Line): boolean {
  const last = section.at(-1)?.text;
  if (last === undefined) return true;
  if (key === SPECIAL) return !afterGap || bullet !== '' || isEntry(text) || !/[.!]$/.test(last);
  if (key === 'attributes' || key === 'skills')
    return /(?:\b|\d)d\d/i.test(text) || (!afterGap && /[^\d.]$/.test(last)) || /^[(+-]/.test(text);
  if (ONE_VALUE.has(key)) return text.startsWith('(');
  if (last.endsWith(',') || last.lastIndexOf('(') > last.lastIndexOf(')') || bullet) return true;
  return !afterGap && !isTitle && !last.endsWith('.') && !isEntry(text);
}

/** Sorts lines under their headings. `opening` is what precedes the first, and `strays` what belongs to none. */
function sectionsOf(lines: Line[]): { opening: Line[]; sections: Map<string, Line[]>; strays: Line[] } {
  const [opening, strays]: [Line[], Line[]] = [[], []];
  const sections = new Map<string, Line[]>();
  let key: string | null = null;
  for (const line of lines) {
    const heading = headingOf(line.text);
    // "Armor: …" and "Size 2" are also the names of special abilities.
    const isAbility = key === SPECIAL && (line.bullet !== '' || /^(?:armor|size)$/.test(heading?.key ?? ''));
    const section = key === null ? undefined : sections.get(key);
    if (
      heading &&
      !sections.has(heading.key) &&
      !(isAbility && !/^(?:powers|powerpoints)$/.test(heading.key))
    ) {
      sections.set(heading.key, heading.rest ? [{ ...line, text: heading.rest, bullet: '' }] : []);
      if (!(isAbility && heading.rest)) key = heading.key;
    } else if (key && section && (!heading || key === SPECIAL) && continues(key, section, line)) {
      section.push(line);
    } else if (line.bullet && isEntry(line.text) && sections.has('attributes')) {
      key = SPECIAL;
      sections.set(key, [...(sections.get(key) ?? []), line]);
    } else {
      key = null;
      (sections.size === 0 ? opening : strays).push(line);
    }
  }
  return { opening, sections, strays };
}

/** A list's items may stand on bulleted lines instead of between commas. */
function textOf(lines: Line[] = []): string {
  return joined(lines.map((line) => (line.bullet ? { ...line, text: `, ${line.text}` } : line)));
}

function read(lines: Line[], draft: SavageDraft, rules: Rules): void {
  const { character, sheet } = draft;
  const { opening, sections, strays } = sectionsOf(lines);
  const isMark = ({ text }: Line): boolean => text.replace(WILD_CARD_MARK, '') === '';
  sheet.wildCard = WILD_CARD_MARK.test(character.name) || opening.some(isMark);
  character.name = properName(character.name.replace(WILD_CARD_MARK, '').replace(/^[ ,-]+|[ ,-]+$/g, ''));
  draft.notes.push(...paragraphsOf(opening.filter((line) => !isMark(line))));

  const missing = readAttributes(textOf(sections.get('attributes')), draft);
  if (missing.length > 2 || (missing.length > 0 && !sections.has('toughness'))) {
    refuse(`The stat block has no die for ${listed(missing, 'or')}. It may be cut off.`);
  }
  if (sections.size === 1) refuse('The stat block has nothing after its Attributes. It may be cut off.');
  remarkOnMissing(missing, draft);
  for (const [key, reader] of Object.entries(SECTIONS)) {
    if (sections.has(key)) reader(textOf(sections.get(key)), draft, rules);
  }
  for (const entry of entriesOf(sections.get(SPECIAL) ?? [])) readSpecialAbility(entry, draft, rules);
  draft.unread.push(...strays.map(({ text }) => text));

  if (!sections.has('pace')) draft.remarks.push('Pace is not given, so it is 6 before any Edge.');
  const unstated = ['Parry', 'Toughness'].filter((name) => !(name.toLowerCase() in draft.printed));
  if (unstated.length > 0) {
    draft.remarks.push(
      `The sheet works out ${listed(unstated, 'and')}, which the text lacks. Is it cut off?`,
    );
  }
  Object.assign(sheet, rules.sheets.atSessionStart?.(sheet, 'foe'));
}

export const blocks: BlockGrammar<SavageSheet> = {
  telltale: /attributes|agility\W{1,9}d\d/i,
  rebreak,
  isAnchor: (lines, index) => headingOf(lines[index]?.text ?? '')?.key === 'attributes',
  isHeading: (text) => HEADING.test(text),
  read,
};
