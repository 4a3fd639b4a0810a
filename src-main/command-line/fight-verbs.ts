import type { ReadonlyGame } from '../model/game.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { characterOrGroup } from './lookups.ts';

const UP_TO_NEXT_NAME = /.*?(?=, *[\p{L}"]|$)/uy;

const turnOf = (line: Line, missing: string): number => characterOrGroup(line, missing)[0]?.id ?? 0;

/** "card kelt AS", or several, parted by commas. */
function initiative(line: Line): Command {
  const { reader } = line;
  const draws = [];
  do {
    const character = turnOf(line, 'Whose initiative?');
    draws.push({ character, typed: reader.match(UP_TO_NEXT_NAME)?.replace(/^=\s*/, '').trim() ?? '' });
  } while (!reader.done);
  return call('fights.setInitiative', draws);
}

export const FIGHT_VERBS: Verbs = {
  fight: () => call('fights.start', undefined),
  next: () => call('fights.next', undefined),
};

export function initiativeVerbs({ rules }: ReadonlyGame): Verbs {
  return Object.fromEntries(rules.initiative.words.map((word) => [word, initiative]));
}
