import type { OptionFacts } from '#shared/edition';
import { refuse } from '#shared/refusal';
import type { Options } from '#shared/requests';
import { NUMBER_WORDS, numeral } from '#shared/words';
import type { ReadonlyGame } from '../model/game.ts';
import { present } from '../model/roster.ts';
import { featureOptions } from '../rules/feature-options.ts';
import type { Option } from '../rules/options.ts';
import type { Line } from './command.ts';
import type { Reader } from './reader.ts';

/** The edition's, and those that the sheets of whoever is here bring. */
function optionsAtHand(game: ReadonlyGame): OptionFacts[] {
  return [...game.rules.facts.options, ...present(game).flatMap(({ sheet }) => featureOptions(sheet))];
}

export function readCount(reader: Reader): number | null {
  const word = reader.word(...NUMBER_WORDS);
  return word ? NUMBER_WORDS.indexOf(word) : reader.number('number');
}

function readPlus(reader: Reader): number | null {
  const typed = reader.match(/\+\d+(?![\dd])/y);
  return typed === null ? null : Number(typed);
}

/** In "cover -4" the number says which cover, and is not counted on top of it. */
function asRestated(
  { game, reader }: Pick<Line, 'game' | 'reader'>,
  { id, set }: OptionFacts,
  word: string,
): string {
  const { at } = reader;
  const typed = reader.number('signed');
  const meant = game.rules.options.find(
    (one) => (one.id === id || (word === set && one.set === set)) && one.effects?.(1)[0]?.amount === typed,
  );
  if (!meant) reader.at = at;
  return meant?.id ?? id;
}

const PENALTY_FIRST = /-\d+(?= +\p{L})/uy;

/** In "-2 for darkness" the option is the reason for the number, and is not counted on top of it. */
export function readReason({ game, reader }: Line): Options | null {
  const { at } = reader;
  const typed = Number(reader.match(PENALTY_FIRST) ?? NaN);
  const isReason = reader.word('for', 'from') !== null;
  const { options } = game.rules;
  const word = Number.isNaN(typed)
    ? null
    : reader.phrase(options.flatMap(({ words, count }) => (count ? [] : words)));
  const named = options.find(({ words }) => words.includes(word ?? ''));
  const amountOf = (option: Option): unknown => option.effects?.(1)[0]?.amount;
  const standsForSet = isReason || word === named?.set || named?.ambient;
  const alike = options.filter((one) => one === named || (standsForSet && one.set && one.set === named?.set));
  const meant = alike.find((one) => amountOf(one) === typed);
  if (meant) return { [meant.id]: 1 };
  if (named && isReason)
    refuse(`No ${named.set ?? named.name} is ${numeral(typed)}. Type the number or the word, and not both.`);
  reader.at = at;
  return null;
}

/** An option with its number, before or after it. Null, with the line as it was, if none comes next. */
export function readOption(line: Line): Options | null {
  const { game, reader } = line;
  const reason = readReason(line);
  if (reason) return reason;
  const options = optionsAtHand(game);
  const { at } = reader;
  while (reader.smallWord());
  const plus = readPlus(reader);
  const before = plus ?? readCount(reader);
  const fitting = options.filter(({ count, countsBonus }) =>
    plus === null ? before === null || count : countsBonus,
  );
  const word = reader.phrase(fitting.flatMap(({ words }) => words));
  const option = fitting.find(({ words }) => words.includes(word ?? ''));
  // In "+1 gang 2" the plus is a modifier of its own.
  if (!option || (plus !== null && /^\d+(?: [^\d]|$)/.test(reader.rest))) {
    reader.at = at;
    return null;
  }
  if (!option.count) return { [asRestated({ game, reader }, option, word ?? '')]: 1 };
  // A number that a name has taken may have been meant for it.
  const usual =
    word?.endsWith('s') && /\d *$/.test(reader.line.slice(0, at)) ? undefined : option.count.usual;
  const count = before ?? readCount(reader) ?? readPlus(reader) ?? usual ?? NaN;
  if (count === 0)
    refuse(`“${word}” takes a number from ${option.count.least} up. “without ${word}” turns it off.`);
  return Number.isNaN(count) ? refuse(`“${word}” needs a number of its own.`) : { [option.id]: count };
}

/** The option after "without", turned off. */
export function readDroppedOption({ game, reader }: Line): Options | null {
  const options = optionsAtHand(game);
  const word = reader.phrase(options.flatMap(({ words }) => words));
  const option = options.find(({ words }) => words.includes(word ?? ''));
  return option ? { [option.id]: 0 } : null;
}

export function withOption(options: Options, more: Options): Options {
  const twice = Object.keys(more).find((id) => id in options && options[id] !== more[id]);
  return twice ? refuse('The line gives an option twice.') : { ...options, ...more };
}
