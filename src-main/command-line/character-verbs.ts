import type { Character } from '#shared/character';
import type { CastRequest } from '#shared/contract/scenes';
import { refuse } from '#shared/refusal';
import { rollersOf } from '#shared/roll';
import type { ReadonlyGame } from '../model/game.ts';
import { recentRolls } from '../model/log.ts';
import { roster } from '../model/roster.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { readCount } from '../rules/gear.ts';
import { refuseAmbiguous, sameName, wordsOf } from '../rules/names.ts';
import { isOnlyPlural, singular } from '../rules/plurals.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { characterOrGroup, characters, maybeCharacter, wholeWords } from './lookups.ts';
import { idsOf, readPeople, type Named } from './people.ts';
import { Reader, unquoted } from './reader.ts';
import { inFigures, listParts } from './things.ts';

export const ARRIVING = ['arrive', 'enter', 'join', 'appear', 'show up', 'join the fight'];
const AROUND_NEWCOMERS = new RegExp(`^(?:more|new) +| +(?:${ARRIVING.join('|')})s?$`, 'gi');

/** The rest of the line as "hidden bandits", and the sheets that this could mean. */
function newcomers({ game, reader, secret }: Line): {
  name: string;
  hidden: boolean;
  models: Character[];
  template(): number | null;
} {
  const typed = reader.takeRest().replace(AROUND_NEWCOMERS, '');

  const bare = typed.replace(/^(hidden|secret) +|[ ,(]+(hidden|(in )?secret)\)?$/gi, '');
  const name = unquoted(bare);
  const hidden = secret || bare !== typed;
  const lookup = characters(roster(game).filter(({ group, kind }) => !group && kind !== 'pc'));
  const models = [name, singular(name)].map(lookup.find).find(({ length }) => length > 0) ?? [];
  const template = (): number | null => {
    if (models.length > 1) refuseAmbiguous(name, models.map(lookup.name));
    if (!hidden && name === bare && models.length === 0) refuseSecrecyWords(name);
    return models[0]?.id ?? null;
  };
  return { name, hidden, models, template };
}

/** "6 bandits". With `onlyKnown`, null unless there is a sheet to copy. */
export function groupToAdd(line: Line, onlyKnown: boolean): Command | null {
  const count = line.reader.number('number');
  if (count === null) return null;

  const { name, hidden, models, template } = newcomers(line);
  if (onlyKnown && models.length === 0) return null;
  if (!name) refuse(`${count} of what?`);

  return call('fights.addGroup', { count, name, template: template(), hidden });
}

/** "kelt, 4 smugglers and 2 hidden hounds". */
export function readCast(game: ReadonlyGame, text: string): CastRequest[] {
  return listParts(text.replace(/, *(hidden|secret)(?= *(?:$|[,;]))/gi, ' $1')).map((part) => {
    if (/^\d*d\d/i.test(part)) refuse('The cast takes a number, and no dice.');
    if (/^[^"]+ as /i.test(part) && !roster(game).some(({ name }) => sameName(name, part)))
      refuse('Name them alone. An alias goes on the sheet, under “Shown to the players as”.');
    const { name: typed, count } = readCount(inFigures(part));
    const reader = new Reader(typed);
    const isAlly = reader.word('ally', 'allied') !== null;
    const inFull = roster(game).find(({ kind, name }) => kind === 'pc' && sameName(name, reader.rest));
    const { name, hidden, models, template } = newcomers({ game, reader, secret: false });
    const heroes = characters(roster(game).filter(({ kind }) => kind === 'pc'));
    const [hero, ...others] = count === null && models.length === 0 ? wholeWords(heroes).find(name) : [];
    if (!/\p{L}/u.test(name)) refuse(`“${part}” needs a name, like “4 guards”.`);
    return {
      character: (inFull ?? (others.length === 0 ? hero : undefined))?.id ?? template(),
      name,
      count,
      hidden,
      ...(isAlly && { kind: 'ally' }),
    };
  });
}

/** Only ever refuses: what to say to "6 thugs" if nothing else can be made of it. */
export function hintAtGroup({ reader }: Line): null {
  const [, name] = /^\d{1,2} (\p{L}{3,})$/u.exec(reader.rest) ?? [];
  const isGroup = name && isOnlyPlural(name);
  return isGroup
    ? refuse(`There is no sheet for ${name}. “add ${reader.rest}” gives them stock sheets.`)
    : null;
}

/** "kelt and 4 smugglers". A last word "hidden" could mean them all, and so it does. */
function addSeveral({ game, reader, secret }: Line): Command | null {
  const cast = listParts(reader.rest).length > 1 ? readCast(game, reader.typed.slice(reader.at)) : [];
  if (cast.length < 2) return null;
  const areAllHidden = /\b(?:hidden|secret)\)?$/i.test(reader.takeRest()) || secret;
  const requests = cast.map(({ character, name, count, hidden, kind }) => {
    if (kind) refuse('An ally is added from their sheet, or in a scene’s cast.');
    return count === null
      ? { id: character ?? refuse(`Nobody is called “${name}”. For a new foe, type “1 ${name}”.`), hidden }
      : { count, name, template: character, hidden };
  });
  return call(
    'fights.addSeveral',
    requests.map((one) => ({ ...one, hidden: one.hidden || areAllHidden })),
  );
}

function add(line: Line): Command {
  if (line.reader.match(/(?:the |all )?(?:party|heroes|everyone)$/iy))
    return call('fights.addParty', undefined);
  const group = addSeveral(line) ?? groupToAdd(line, false);
  if (group) return group;
  const { id } =
    maybeCharacter(line, roster(line.game)) ??
    refuse(
      `Name a character, or type a number for new foes, like “add ${line.reader.done ? '6 bandits' : `1 ${line.reader.rest}`}”.`,
    );
  const isHidden = (): boolean => line.reader.word('hidden', 'secret') !== null;
  const hiddenFirst = isHidden();
  const alias = line.reader.phrase(['as', 'disguised as', 'posing as'])
    ? (line.reader.take('quoted') ?? refuse('If that is an alias, put it in quotes.'))
    : undefined;
  return call('fights.enter', { id, hidden: hiddenFirst || isHidden() || line.secret, alias });
}

/** Whoever is in the scene already arrives by coming into view. */
export function arrivalLine({ secret }: Line, people: Named): Command {
  const [first] = people.members;
  if (!first || first.inScene) return call('characters.setHidden', { ids: idsOf(people), hidden: false });
  return call('fights.enter', { id: first.id, hidden: secret });
}

function peopleOrGroup(line: Line, missing: string): Character[] {
  const ways = [() => characterOrGroup(line, missing), () => readPeople(line)?.members ?? null];
  return line.reader.furthest(ways) ?? refuse(missing);
}

/** After "as" only their own name may follow, since any other could be meant as an alias. */
function unmasking({ reader }: Line, people: Character[]): Command {
  const said = reader.word('as') ? wordsOf(reader.takeRest()) : null;
  const isIn = (name: string): boolean | undefined => said?.every((word) => wordsOf(name).includes(word));
  if (said && !people.some(({ name, alias }) => isIn(name) && !isIn(alias)))
    refuse('That is not their own name. “alias” gives an alias, and “unhide” brings someone into view.');
  if (!people.some((one) => one.alias)) refuse(`${people[0]?.name} has no alias.`);
  return call('characters.setAlias', { ids: people.map(({ id }) => id), alias: '' });
}

/** "reveal" with a name brings someone into view, or else drops their alias, unless it could mean a roll of theirs. */
export function revealSomeone(line: Line): Command {
  const people = peopleOrGroup(line, 'Reveal whom?');
  if (/^as /i.test(line.reader.rest)) return unmasking(line, people);
  const ids = people.map(({ id }) => id);
  const hasSecretRoll = recentRolls(line.game).some(
    ({ record, visibility }) =>
      visibility !== 'public' && rollersOf(record).some(({ id }) => ids.includes(id ?? 0)),
  );
  if (hasSecretRoll) refuse('For their roll, type “reveal” alone. “unhide” and “unmask” show who they are.');
  if (people.some(({ hidden }) => hidden)) return call('characters.setHidden', { ids, hidden: false });
  if (people.some((one) => one.alias)) return unmasking(line, people);
  return refuse(
    `${people[0]?.name} is in plain view. “reveal” alone shows the roll that was last made secret.`,
  );
}

function setHidden(line: Line, hidden: boolean): Command {
  const ids = peopleOrGroup(line, `${hidden ? 'Hide' : 'Unhide'} whom?`).map(({ id }) => id);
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
      peopleOrGroup(line, 'Remove whom from the scene?').map(({ id }) => id),
    ),
  hide: (line) => setHidden(line, true),
  unhide: (line) => setHidden(line, false),
  alias,
  disguise: alias,
  unmask: (line) => unmasking(line, characterOrGroup(line, 'Unmask whom?')),
};
