import type { PublicRoll, PublicSide } from '#shared/frame';
import {
  boonsOf,
  challengeWords,
  contestWords,
  dotted,
  NOTHING_TO_RECAP,
  publicBand,
  rollRemarks,
  sideVerdict,
  type RecapItem,
} from '#shared/paper';
import { numeral, plusOrNothing, VERDICT_WORDS } from '#shared/words';

/** Markup anywhere in a line, and what would make an address a link. */
const INLINE_MARKUP = /[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\./gi;
/** What would make a line a list item, a rule or a heading's underline. */
const BLOCK_MARKUP = /^[-+=:]|(?<=^\d+)[.)]/g;

/** One line of Markdown that reads as exactly this text. */
export function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(INLINE_MARKUP, '\\$&').replace(BLOCK_MARKUP, '\\$&');
}

function throwWords({ dice, modifier, total }: NonNullable<PublicSide['result']>): string {
  const faces = dice.map(({ faces, kept }) => (kept ? faces.join('+') : `~~${faces.join('+')}~~`)).join(', ');
  const working = [faces, plusOrNothing(modifier)].filter(Boolean).join('; ');
  return `**${numeral(total)}**${faces ? ` (${working})` : ''}`;
}

function sideWords(roll: PublicRoll, side: PublicSide): string {
  const { who, trait, result } = side;
  const verdict = sideVerdict(roll, side);
  const words = dotted([
    who && `**${escaped(who.name)}**`,
    trait && escaped(trait),
    result && throwWords(result),
    verdict && VERDICT_WORDS[verdict],
    boonsOf(side),
  ]);
  return words || 'A roll';
}

function rollLines(roll: PublicRoll): string {
  const sides = roll.sides.map((side) => sideWords(roll, side));
  const remarks = escaped(rollRemarks(roll));
  if (roll.form === 'single') return `- ${dotted([...sides, remarks])}\n`;
  const heading = dotted([
    escaped(contestWords(roll) ?? `${roll.ofParty ? 'The party' : publicBand(roll)} rolls`),
    remarks,
  ]);
  return `- ${heading}\n${sides.map((side) => `  - ${side}\n`).join('')}`;
}

function quoted(text: string): string {
  const paragraphs = text.split(/\n\s*\n/).map((lines) => lines.split('\n').map(escaped).join('  \n> '));
  return `> ${paragraphs.join('\n>\n> ')}\n`;
}

function block(item: RecapItem): string {
  if (item.kind === 'roll') return rollLines(item.roll);
  if (item.kind === 'note') return quoted(item.text);
  if (item.kind === 'session') return `## ${dotted([item.heading, item.date])}\n`;
  return `**${escaped(item.challenge.title)}** · ${challengeWords(item.challenge)}\n`;
}

export async function* recapMarkdown(
  title: string,
  chunks: AsyncIterable<RecapItem[]>,
): AsyncGenerator<string> {
  yield `# ${escaped(title)}\n`;
  let previous: RecapItem['kind'] | null = null;
  for await (const items of chunks) {
    let text = '';
    for (const item of items) {
      text += (item.kind === 'roll' && previous === 'roll' ? '' : '\n') + block(item);
      previous = item.kind;
    }
    yield text;
  }
  if (previous === null) yield `\n${NOTHING_TO_RECAP}\n`;
}
