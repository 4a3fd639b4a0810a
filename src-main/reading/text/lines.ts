import { marked } from 'marked';
import { LIMITS } from '#shared/limits';
import { refuse } from '#shared/refusal';
import { plainText } from '../../rules/dice/faces.ts';
import { htmlText } from './html.ts';

/** A line of a stat block that is not empty, without its markup. */
export interface Line {
  text: string;
  /** The mark that began it, or nothing. */
  bullet: string;
  /** Marked as a heading in Markdown. */
  isTitle: boolean;
  afterGap: boolean;
}

/** Markdown's emphasis takes quadratic time, so longer lines only lose their asterisks. */
const LONGEST_MARKDOWN = 1000;
const MOST_LINES = 250_000;
const BLOCK_TAG = /<(?:p|div|li|tr|h[1-6])[\s>]/i;
/** The private use area is where the bullets of symbol fonts land. */
const BULLET = /^(?:[•●▪■◦‣·►▶◆♦\ue000-\uf8ff]|[-*+](?= )|[–—](?= \D))/u;
/** A link may run over the end of a line. */
const LINK = /\[[^[\]]{1,200}\]\(/g;
const RULE = /^(?:[-=*_|:~ ]{3,}|```\w*)$/;

/** One space between words, one way to write an accent, and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim();
}

function withoutMarkup(text: string): string {
  const isMarked = text.length <= LONGEST_MARKDOWN && /[*_`[<&\\]/.test(text);
  const words = isMarked ? htmlText(marked.parseInline(text, { async: false, gfm: false })) : text;
  return words.replaceAll('**', '').replaceAll('|', ' ');
}

/** The lines of plain text, Markdown or HTML. */
export function linesOf(source: string): Line[] {
  const text = BLOCK_TAG.test(source) ? htmlText(source) : source.replace(LINK, tidy);
  const lines: Line[] = [];
  let afterGap = true;
  const rawLines = text.split(/[\n\f\v\u2028\u2029]|<br ?\/?>|(?=•)/i, MOST_LINES + 1);
  if (rawLines.length > MOST_LINES)
    refuse(`A text can have at most ${MOST_LINES.toLocaleString('en')} lines.`);
  for (const raw of rawLines) {
    if (raw.length > LIMITS.notesLength) refuse('A line is too long to be part of a stat block.');
    const unquoted = tidy(raw).replace(/^[> ]+/, '');
    if (RULE.test(unquoted) && unquoted.includes('|')) continue;
    const title = /^#{1,6} /.exec(unquoted)?.[0] ?? '';
    const bullet = BULLET.exec(unquoted)?.[0] ?? '';
    const words = tidy(plainText(withoutMarkup(unquoted.slice(title.length + bullet.length))));
    const isEmpty = words === '' || RULE.test(unquoted);
    if (!isEmpty) lines.push({ text: words, bullet, isTitle: title !== '', afterGap });
    afterGap = isEmpty;
  }
  return lines;
}

/** Lines as running text, with the words that were hyphenated at a line's end made whole. */
export function joined(lines: readonly Line[]): string {
  return lines
    .map(({ text }) => text)
    .join('\n')
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/(?<=\p{L}-)\n(?=\p{L})/gu, '')
    .replaceAll('\n', ' ');
}

/** Cuts lines into runs, a new one at each line that `starts` one. */
export function runsOf(lines: readonly Line[], starts: (line: Line, run: Line[]) => boolean): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && !starts(line, run)) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

export function paragraphsOf(lines: readonly Line[]): string[] {
  return runsOf(lines, ({ afterGap, bullet }) => afterGap || bullet !== '').map(joined);
}

/** Breaks each line wherever `before` matches. */
export function brokenAt(lines: readonly Line[], before: RegExp): Line[] {
  return lines.flatMap((line) =>
    line.text
      .split(before)
      .map((text, index) =>
        index ? { text, bullet: '', isTitle: false, afterGap: false } : { ...line, text },
      ),
  );
}
