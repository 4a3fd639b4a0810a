import pluralize from 'pluralize';
import { refuse } from '#shared/refusal';
import { refuseAmbiguous } from '../../rules/names.ts';
import { roster } from '../characters/roster.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { characterOrGroup, characters, needCharacter } from './lookups.ts';

/** "6 bandits". With `onlyKnown`, null unless there is a sheet to copy. */
export function groupToAdd({ game, reader, secret }: Line, onlyKnown: boolean): Command | null {
  const count = reader.number('number');
  if (count === null) return null;
  const typed = reader.takeRest();
  const name = typed.replace(/^(hidden|secret) +|[ ,(]+(hidden|(in )?secret)\)?$/gi, '');
  const lookup = characters(roster(game).filter(({ group, kind }) => !group && kind === 'foe'));
  const models = [name, pluralize.singular(name)].map(lookup.find).find(({ length }) => length > 0) ?? [];
  if (onlyKnown && models.length === 0) return null;
  if (!name) refuse(`${count} of what?`);
  if (models.length > 1) refuseAmbiguous(name, models.map(lookup.name));
  return call('fights.addGroup', { count, name, template: models[0]?.id, hidden: secret || name !== typed });
}

/** Only ever refuses: what to say to "6 thugs" if nothing else can be made of it. */
export function hintAtGroup({ reader }: Line): null {
  const [, name] = /^\d{1,2} (\p{L}{3,})$/u.exec(reader.rest) ?? [];
  const isGroup = name && pluralize.isPlural(name) && !pluralize.isSingular(name);
  return isGroup
    ? refuse(`There is no sheet for ${name}. “add ${reader.rest}” gives them stock sheets.`)
    : null;
}

function add(line: Line): Command {
  const group = groupToAdd(line, false);
  if (group) return group;
  const { id, name, inScene } = needCharacter(
    line,
    'Add whom? Name someone, or a number of them, like “6 bandits”.',
    roster(line.game),
  );
  return inScene
    ? refuse(`${name} is here already.`)
    : call('characters.edit', { id, path: ['inScene'], value: true });
}

function injure(line: Line, name: 'characters.hurt' | 'characters.heal'): Command {
  const { id, sheet } = needCharacter(line, 'Name someone, then an amount.');
  const { gauge } = line.game.rules.sheets.vitals(sheet);
  return call(name, {
    id,
    amount: line.reader.number('number') ?? refuse(`Add an amount of ${gauge.name}, as a plain number.`),
  });
}

function give(line: Line): Command {
  const { reader } = line;
  const benny = (): boolean => [reader.word('a'), reader.word('benny', 'bennie')][1] !== null;
  if (benny()) reader.word('to');
  const id = reader.word('gm', 'me')
    ? null
    : needCharacter(line, 'Give a Benny to whom? “gm” is the pool.').id;
  benny();
  return call('characters.giveBenny', id);
}

function setHidden(line: Line, hidden: boolean): Command {
  const ids = characterOrGroup(line, `${hidden ? 'Hide' : 'Unhide'} whom?`).map(({ id }) => id);
  return call('characters.setHidden', { ids, hidden });
}

function alias(line: Line): Command {
  const ids = characterOrGroup(line, 'Name someone, then their alias in quotes.').map(({ id }) => id);
  const alias = line.reader.take('quoted') ?? refuse('Add the alias in quotes. Empty quotes drop it.');
  return call('characters.setAlias', { ids, alias });
}

export const CHARACTER_VERBS: Verbs = {
  add,
  remove: (line) =>
    call(
      'fights.dismiss',
      characterOrGroup(line, 'Remove whom from the scene?').map(({ id }) => id),
    ),
  hide: (line) => setHidden(line, true),
  unhide: (line) => setHidden(line, false),
  alias,
  hurt: (line) => injure(line, 'characters.hurt'),
  heal: (line) => injure(line, 'characters.heal'),
  give,
};
