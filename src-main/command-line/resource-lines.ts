import { refuse } from '#shared/refusal';
import type { ReadonlyGame } from '../model/game.ts';
import { party } from '../model/roster.ts';
import type { Resource } from '../rules/mechanics.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { needCharacter } from './lookups.ts';

/** "give rosa 2 …", or "give a … to rosa". With no word for it, the first resource is meant. */
function giveLine(line: Line, resources: Resource[], sign: 1 | -1): Command | null {
  const { game, reader } = line;
  const what = (): { resource: string; amount: number } => {
    const count = reader.number('number') ?? 1;
    reader.word('a');
    const resource =
      resources.find(({ words }) => reader.word(...words)) ??
      resources[0] ??
      refuse('There is nothing to give.');
    return { resource: resource.field, amount: sign * count };
  };
  const owners = (): (number | null)[] => {
    if (reader.word('gm', 'me')) return [null];
    if (reader.word('party', 'everyone')) return party(game).map(({ id }) => id);
    return [needCharacter(line, 'Whose? “gm” is the pool.').id];
  };
  const amountFirst = (): Command => {
    const given = what();
    reader.word('to');
    const ids = owners();
    reader.finish();
    return call('resources.give', { ...given, ids });
  };
  const ownerFirst = (): Command => {
    const ids = owners();
    const given = what();
    reader.finish();
    return call('resources.give', { ...given, ids });
  };
  return reader.firstOf([amountFirst, ownerFirst]);
}

export function resourceVerbs({ rules }: ReadonlyGame): Verbs {
  const resources = rules.resources.filter(({ words }) => words.length > 0);
  if (resources.length === 0) return {};
  return { give: (line) => giveLine(line, resources, 1), spend: (line) => giveLine(line, resources, -1) };
}
