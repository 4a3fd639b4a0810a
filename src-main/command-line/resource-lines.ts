import { refuse } from '#shared/refusal';
import type { ReadonlyGame } from '../model/game.ts';
import type { Resource } from '../rules/mechanics.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { needCharacter } from './lookups.ts';
import { idsOf, readPeople, type Named } from './people.ts';

/** "give rosa 2 …", or "give a … to rosa". With no word for it, the first resource is meant. */
function giveLine(line: Line, resources: Resource[], sign: 1 | -1): Command | null {
  const { reader } = line;
  const what = (): { resource: string; amount: number } => {
    const count = reader.number('number') ?? 1;
    reader.word('a');
    const resource =
      resources.find(({ words }) => reader.phrase(words)) ??
      resources[0] ??
      refuse('There is nothing to give.');
    return { resource: resource.field, amount: sign * count };
  };
  const owners = (): (number | null)[] => {
    if (reader.word('gm', 'me')) return [null];
    const people = readPeople(line, true);
    return people ? idsOf(people) : [needCharacter(line, 'Whose? “gm” is the pool.').id];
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

/** After a name: "-3 pp", or "spends 3 pp". Null for anything else. */
export function amountLine({ game, reader }: Line, people: Named): Command | null {
  const verb = reader.phrase(['spend', 'lose', 'gain', 'get', 'regain']);
  reader.word('a');
  const size = verb ? (reader.number('number') ?? 1) : reader.number('signed');
  const resource = size === null ? undefined : game.rules.resources.find(({ words }) => reader.phrase(words));
  if (size === null || !resource) return null;
  reader.finish();
  const amount = verb === 'spend' || verb === 'lose' ? -size : size;
  return call('resources.give', { resource: resource.field, ids: idsOf(people), amount });
}
