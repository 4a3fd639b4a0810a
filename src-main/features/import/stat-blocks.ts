import { LIMITS } from '#shared/limits';
import { refuse } from '#shared/refusal';
import type { Rules } from '../../rules/system.ts';
import { inContext } from '../../rules/context.ts';
import { newDraft, refuseCrowd, type Draft } from '../../reading/draft.ts';
import type { SystemImporter } from '../../reading/importer.ts';
import type { Line } from '../../reading/text/lines.ts';
import { masked, properName } from '../../reading/text/phrases.ts';

const LONGEST_NAME_WORDS = 8;
const NOT_A_NAME =
  /^(?:description|background|stats|statistics|stat ?block|tactics|notes?|traits|wild ?card|extra|page \d+)$/i;

const NOT_IN_A_NAME = /[:;()]|[.,]$|\b\d*d\d|(?:^| )[+-]\d/;
const LOWER_CASE_WORD = /(?:^| )(?!(?:of|the|and|in|de|la|von|van) )\p{Ll}/u;

type IsHeading = (text: string) => boolean;

/** How much a line looks like a creature's name, from not at all to beyond doubt. */
const LIKENESS = { none: 0, faint: 1, capitalized: 2, setApart: 3, titleSetApart: 4, marked: 5 };

function likeness({ text, bullet, isTitle, afterGap }: Line, before: Line | undefined): number {
  if (NOT_A_NAME.test(text) || !/\p{L}/u.test(text) || text.length > LIMITS.nameLength) return LIKENESS.none;
  if (isTitle || /^name ?:/i.test(text)) return LIKENESS.marked;
  const words = masked(text).replace(/ ?\(_*\)/g, '');
  const wordCount = words.split(' ').length;
  const endsAList = !afterGap && (bullet !== '' || /^\p{Ll}/u.test(text) || before?.text.endsWith(','));
  if (endsAList || NOT_IN_A_NAME.test(words) || wordCount > LONGEST_NAME_WORDS) return LIKENESS.none;

  const isTitleCase = !LOWER_CASE_WORD.test(words);
  if (isTitleCase)
    return afterGap || text === text.toUpperCase() ? LIKENESS.titleSetApart : LIKENESS.capitalized;
  return afterGap && wordCount <= 3 ? LIKENESS.setApart : LIKENESS.faint;
}

/** The place of the name that goes with an anchor: the likeliest line since `from`, and the later of equals. */
function findName(lines: Line[], from: number, anchor: number, isHeading: IsHeading): number | null {
  const range = lines.slice(from, anchor);
  // Nothing precedes the first creature, so its name comes before any of its headings.
  const firstHeading = from === 0 ? range.findIndex(({ text }) => isHeading(text)) : -1;
  const lastHeading = range.findLastIndex(({ text }) => isHeading(text));
  const scores = range
    .slice(0, firstHeading > 0 ? firstHeading : undefined)
    .map((line, index) => (isHeading(line.text) ? 0 : likeness(line, range[index - 1])));
  const best = (among: number[]): number => among.reduce((most, score) => Math.max(most, score), 0);
  const nearest = best(scores.slice(lastHeading + 1));
  const score = nearest > LIKENESS.capitalized ? nearest : best(scores);
  if (score > 0) return from + scores.lastIndexOf(score);
  // Even one that looks like none, such as "Dr. Voss, M.D."
  const opensText = from === 0 && firstHeading !== 0 && range[0] && range[0].text.split(' ').length <= 4;
  return opensText ? 0 : null;
}

/** A creature for each of the anchors, which are places among the lines. */
export function readStatBlocks(
  importer: SystemImporter,
  lines: Line[],
  anchors: number[],
  rules: Rules,
): Draft[] {
  const { blocks } = importer;
  refuseCrowd(anchors.length);
  const starts = anchors.map((anchor, index) => {
    const name = findName(lines, (anchors[index - 1] ?? -1) + 1, anchor, blocks.isHeading);
    return { at: name ?? (index === 0 ? 0 : anchor), named: name !== null };
  });

  return starts.map(({ at, named }, index) => {
    const block = lines.slice(at, starts[index + 1]?.at);
    const name = named ? (block.shift()?.text ?? '') : '';
    const draft = newDraft(properName(name.replace(/^name ?: ?/i, '')), importer.blank());
    if (index === 0) draft.unread = lines.slice(0, at).map(({ text }) => text);
    inContext(draft.character.name, () => {
      if (block.reduce((length, { text }) => length + text.length, 0) > LIMITS.notesLength) {
        refuse(`A stat block can have at most ${LIMITS.notesLength.toLocaleString('en')} letters.`);
      }
      blocks.read(block, draft, rules);
    });
    return draft;
  });
}
