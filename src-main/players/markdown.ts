import type { PublicRoll, PublicSide } from '#shared/frame';
import {
  APPENDIX,
  boonsOf,
  challengeWords,
  contestWords,
  dotted,
  fightWords,
  NOTHING_TO_RECAP,
  publicBand,
  rewardWords,
  rollRemarks,
  sideVerdict,
  type RecapItem,
} from '#shared/paper';
import { listed, numeral, plusOrNothing, verdictWords } from '#shared/words';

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
    verdict && verdictWords(verdict, roll.attacks),
    boonsOf(side),
  ]);
  return words || 'A roll';
}

function rollLines(roll: PublicRoll): string {
  const sides = roll.sides.map((side) => sideWords(roll, side));
  const remarks = escaped(rollRemarks(roll));
  if (roll.form === 'single') return `- ${dotted([...sides, remarks])}\n`;
  const heading = dotted([
    escaped(contestWords(roll) ?? (roll.ofParty ? 'The party rolls' : `A roll by ${publicBand(roll)}`)),
    remarks,
  ]);
  return `- ${heading}\n${sides.map((side) => `  - ${side}\n`).join('')}`;
}

function paragraphs(text: string): string[] {
  return text.split(/\n\s*\n/).map((lines) => lines.split('\n').map(escaped).join('  \n'));
}

/** `picture` is the number under which the end of the file holds the item's picture. */
function block(item: RecapItem, picture: number): string {
  switch (item.kind) {
    case 'session':
      return `## ${dotted([item.heading, item.date])}\n`;
    case 'appendix':
      return `## ${APPENDIX}\n`;
    case 'scene':
      return item.title ? `### ${escaped(item.title)}\n` : '---\n';
    case 'heading':
      return `### ${item.text}\n`;
    case 'picture':
      return `![${escaped(item.caption) || 'A handout'}][picture ${picture}]\n${item.caption && `\n*${escaped(item.caption)}*\n`}`;
    case 'text':
    case 'note':
      return `${paragraphs(item.text).join('\n\n').replace(/^/gm, '> ').replace(/^> $/gm, '>')}\n`;
    case 'challenge':
      return `**${escaped(item.challenge.title)}** · ${challengeWords(item.challenge)}\n`;
    case 'fight': {
      const [title, course] = fightWords(item);
      return `**${escaped(title)}** · ${escaped(course)}\n`;
    }
    case 'reward':
      return `- **${escaped(listed(item.names, 'and'))}** · ${escaped(rewardWords(item))}\n`;
    case 'roll':
      return rollLines(item.roll);
  }
}

export async function* recapMarkdown(
  title: string,
  chunks: AsyncIterable<RecapItem[]>,
): AsyncGenerator<string> {
  yield `# ${escaped(title)}\n`;
  const pictures: string[] = [];
  let previous: RecapItem['kind'] | null = null;
  for await (const items of chunks) {
    let text = '';
    for (const item of items) {
      const continuesList = item.kind === previous && (item.kind === 'roll' || item.kind === 'reward');
      if (item.kind === 'picture') pictures.push(item.picture);
      text += (continuesList ? '' : '\n') + block(item, pictures.length);
      previous = item.kind;
    }
    yield text;
  }
  if (previous === null) yield `\n${NOTHING_TO_RECAP}\n`;
  // At the end, so that the story can be read as plain text too.
  for (const [index, picture] of pictures.entries()) yield `\n[picture ${index + 1}]: ${picture}\n`;
}
