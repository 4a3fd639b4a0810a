import pluralize from 'pluralize';
import { refuse } from '#shared/refusal';
import { roster } from '../model/roster.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { refuseAmbiguous } from '../rules/names.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { characterOrGroup, characters, maybeCharacter } from './lookups.ts';
import { unquoted } from './reader.ts';

/** "6 bandits". With `onlyKnown`, null unless there is a sheet to copy. */
export function groupToAdd({ game, reader, secret }: Line, onlyKnown: boolean): Command | null {
  const count = reader.number('number');
  if (count === null) return null;
  const typed = reader.takeRest();
  const bare = typed.replace(/^(hidden|secret) +|[ ,(]+(hidden|(in )?secret)\)?$/gi, '');
  const name = unquoted(bare);
  const hidden = secret || bare !== typed;
  const lookup = characters(roster(game).filter(({ group, kind }) => !group && kind !== 'pc'));
  const models = [name, pluralize.singular(name)].map(lookup.find).find(({ length }) => length > 0) ?? [];
  if (onlyKnown && models.length === 0) return null;
  if (!name) refuse(`${count} of what?`);
  if (models.length > 1) refuseAmbiguous(name, models.map(lookup.name));
  if (!hidden && name === bare && models.length === 0) refuseSecrecyWords(name);
  return call('fights.addGroup', { count, name, template: models[0]?.id, hidden });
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
  const { id } =
    maybeCharacter(line, roster(line.game)) ??
    refuse(
      `Name a character, or type a number for new foes, like “add ${line.reader.done ? '6 bandits' : `1 ${line.reader.rest}`}”.`,
    );
  const hidden = line.reader.word('hidden', 'secret') !== null || line.secret;
  return call('fights.enter', { id, hidden });
}

function setHidden(line: Line, hidden: boolean): Command {
  const ids = characterOrGroup(line, `${hidden ? 'Hide' : 'Unhide'} whom?`).map(({ id }) => id);
  return call('characters.setHidden', { ids, hidden });
}

function alias(line: Line): Command {
  const ids = characterOrGroup(line, 'Name someone, then their alias in quotes.').map(({ id }) => id);
  line.reader.word('as');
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
  disguise: alias,
};
