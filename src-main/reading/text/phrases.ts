import type { Feature } from '#shared/effects';
import { plainText } from '../../rules/dice/faces.ts';
import { endsSentence, joined, runsOf, type Line } from './lines.ts';

/** A number with or without a sign, for use in patterns. */
export const NUMBER = String.raw`(?:[+-] ?)?\d+`;

const NOTHING = /^(?:-*|none|n\/?a)$/i;
const BARE_NAME =
  /^\p{Lu}[\p{L}-]+(?: (?:of |the )?\p{Lu}[\p{L}-]+){0,3}(?: [+-]?\d{1,2})?(?: \([^()]*\))?$/u;
const ENTRY = /^([^:.]{1,60}): ?(.*)$/;

export function numberOf(text: string): number {
  return Number(text.replaceAll(' ', '')) || 0;
}

/** Whether a value is one of the ways to write "nothing here". */
export function isNothing(text: string): boolean {
  return NOTHING.test(plainText(text));
}

/** Without the punctuation that joined it to its neighbours. */
export function bare(text: string): string {
  return text.replace(/^[ ,;:.]+|(?<![ ,;:.])[ ,;:.]+$/g, '');
}

/** A name that was set in capitals or typed without any, as it is usually written. */
export function properName(text: string): string {
  if (text !== text.toUpperCase() && text !== text.toLowerCase()) return text;
  return text
    .toLowerCase()
    .replace(/(?<=^|[ (/"-])\p{Ll}/gu, (letter) => letter.toUpperCase())
    .replace(/(?<=\d)\p{Ll}\b/gu, (letter) => letter.toUpperCase())
    .replace(/(?<= )(?:Of|The|And)(?= )/g, (word) => word.toLowerCase())
    .replace(/(?<= )(?:Ii{1,2}|I[vx]|Vi{1,3})$/, (numeral) => numeral.toUpperCase());
}

/** The text with all that is in brackets blanked out as `(___)`, so that patterns see only the outside. */
export function masked(text: string): string {
  const open: number[] = [];
  const pairs: [from: number, to: number][] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    if ('(['.includes(bracket)) {
      open.push(index);
      continue;
    }
    const from = open.pop();
    if (from === undefined) continue;
    while ((pairs.at(-1)?.[0] ?? -1) > from) pairs.pop();
    pairs.push([from, index]);
  }
  let result = '';
  for (const [from, to] of pairs)
    result += `${text.slice(result.length, from)}(${'_'.repeat(to - from - 1)})`;
  return result + text.slice(result.length);
}

export interface Hit {
  /** The text since the last hit. */
  before: string;
  whole: string;
  groups: Partial<Record<string, string>>;
}

/** Finds a pattern outside brackets, where it matches a bracket as `\(_*\)`. It needs the flags `d` and `g`. */
export function scan(text: string, pattern: RegExp): { hits: Hit[]; rest: string } {
  const hits: Hit[] = [];
  let at = 0;
  for (const { 0: match, index, indices } of masked(text).matchAll(pattern)) {
    const spans = Object.entries(indices?.groups ?? {});
    hits.push({
      before: bare(text.slice(at, index)),
      whole: text.slice(index, index + match.length),
      groups: Object.fromEntries(spans.map(([name, span]) => [name, span && text.slice(...span)])),
    });
    at = index + match.length;
  }
  return { hits, rest: bare(text.slice(at)) };
}

/** After a bracket, a capital or another name with a bracket shows that a comma has been lost. */
const BETWEEN_ITEMS = /[;\n]|,(?!\d{3}\b)|(?<=\))\.? (?=\p{Lu}\p{Ll}|\p{L}[^,;()]{0,60}\(_*\))/dgu;

/** The items of a list, split at commas and semicolons outside brackets. */
export function itemsOf(text: string): string[] {
  const { hits, rest } = scan(text, BETWEEN_ITEMS);
  return [...hits.map(({ before }) => before), rest]
    .map((item) => item.replace(/^(?:and|or|with|plus) /, ''))
    .filter((item) => !isNothing(item));
}

/** "Spear" and "Str+d6" for "Spear (Str+d6)". The last bracket is the note, and only if it ends the item. */
export function withNote(item: string): [name: string, note: string] {
  const at = masked(item).search(/\(_*\)$/);
  return at > 0 ? [item.slice(0, at).trim(), item.slice(at + 1, -1).trim()] : [item, ''];
}

export function feature(name: string, note = ''): Feature {
  return { name, note, effects: [], use: 'on' };
}

/** Whether a line begins like "Bite: Str+d6". */
export function isEntry(text: string): boolean {
  return /^\p{Lu}/u.test(text) && ENTRY.test(text) && /^(?:\S+ ){0,4}\S*:/.test(text);
}

/** "Bite" and "Str+d6" for "Bite: Str+d6". The name is empty if there is none. */
export function entryOf(text: string): [name: string, note: string] {
  const [, name = '', note = text] = ENTRY.exec(text) ?? [];
  return [name.trim(), note];
}

/** The entries of a list of special abilities, whose bullets may have been lost. `known` are names that start one. */
export function entriesOf(lines: readonly Line[], known?: RegExp): string[] {
  const hasBullets = lines.some(({ bullet, text }) => bullet && isEntry(text));
  return runsOf(lines, ({ text, bullet, afterGap, level }, run) => {
    const last = run.at(-1)?.text ?? '';
    if (bullet || level > 0) return true;
    if (last.endsWith(':')) return isEntry(text);
    if (!hasBullets && BARE_NAME.test(text) && (afterGap || known?.test(text))) return true;
    const afterFullStop = endsSentence(last);
    if (hasBullets && run[0]?.bullet) return (afterFullStop || afterGap) && isEntry(text);
    return (
      isEntry(text) || (BARE_NAME.test(text) && (afterFullStop || (run.length === 1 && BARE_NAME.test(last))))
    );
  }).map(entryText);
}

/** A label that stands as a heading over its text gets its colon. */
function entryText(run: Line[]): string {
  const [first, ...rest] = run;
  const isOverText = first && first.level > 0 && rest.length > 0 && !first.text.includes(':');
  return joined(isOverText ? [{ ...first, text: `${first.text}:` }, ...rest] : run);
}

/** Whether a line can be more of a list of entries that has come as far as `last`. */
export function continuesEntries(last: Line, line: Line): boolean {
  const { text, bullet, afterGap, level } = line;
  if (
    !afterGap ||
    bullet !== '' ||
    isEntry(text) ||
    (last.level > 0 && !/: \S/.test(last.text)) ||
    /^\P{Lu}/u.test(text)
  )
    return true;
  if (level > 0 || BARE_NAME.test(text)) return true;
  return /(?:[,;:]| (?:a|an|the|of|to|and|or|with|in|on|by|its|their))$/.test(last.text);
}
