import { refuse } from '#shared/refusal';
import type { Options } from '#shared/requests';
import { NUMBER_WORDS } from '#shared/words';
import type { Line } from './command.ts';
import type { Reader } from './reader.ts';

function readCount(reader: Reader): number | null {
  const word = reader.word(...NUMBER_WORDS);
  return word ? NUMBER_WORDS.indexOf(word) : reader.number('number');
}

/** An option with its number, before or after it. Null, with the line as it was, if none comes next. */
export function readOption({ game, reader }: Line): Options | null {
  const { options } = game.rules.facts;
  const { at } = reader;
  while (reader.smallWord());
  const before = readCount(reader);
  const fitting = options.filter(({ count }) => before === null || count);
  const word = reader.phrase(fitting.flatMap(({ words }) => words));
  const option = fitting.find(({ words }) => words.includes(word ?? ''));
  if (!option) {
    reader.at = at;
    return null;
  }
  if (!option.count) return { [option.id]: 1 };
  // A number that a name has taken may have been meant for it.
  const usual = /\d *$/.test(reader.line.slice(0, at)) ? undefined : option.count.usual;
  const count = before ?? readCount(reader) ?? Number(reader.match(/\+\d+(?![\dd])/y) ?? usual ?? NaN);
  if (count === 0)
    refuse(`“${word}” takes a number from ${option.count.least} up. “without ${word}” turns it off.`);
  return Number.isNaN(count) ? refuse(`“${word}” needs a number of its own.`) : { [option.id]: count };
}

/** The option after "without", turned off. */
export function readDroppedOption({ game, reader }: Line): Options | null {
  const { options } = game.rules.facts;
  const word = reader.phrase(options.flatMap(({ words }) => words));
  const option = options.find(({ words }) => words.includes(word ?? ''));
  return option ? { [option.id]: 0 } : null;
}

export function withOption(options: Options, more: Options): Options {
  const twice = Object.keys(more).find((id) => id in options && options[id] !== more[id]);
  return twice ? refuse('The line gives an option twice.') : { ...options, ...more };
}
