import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { Counter, Handout, Scene } from '#shared/scene';
import type { ReadonlyGame } from '../model/game.ts';
import { present } from '../model/roster.ts';
import { countersAtHand, handoutsAtHand, nextScene, sceneInPlay, scenesInOrder } from '../model/scenes.ts';
import { refuseSecrecyLabel } from '../model/secrecy-words.ts';
import { bestMatches, fold, sameName } from '../rules/names.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { among, amongCounters, inPlay, pickByRest, wholeWords } from './lookups.ts';
import { findInMenu } from './menu-search.ts';
import { unquoted, type Lookup } from './reader.ts';

function play({ game, reader }: Line): Command {
  const named = scenesInOrder(game);
  if (named.length === 0) refuse('There are no scenes yet. Prepare one in Scenes.');
  if (/^(the )?(next)? ?(scene)?$/i.test(reader.rest)) {
    reader.takeRest();
    return call(
      'scenes.play',
      nextScene(game)?.id ?? refuse('Every scene has been played. Name the one to play again.'),
    );
  }
  reader.word('scene');
  const typed = unquoted(reader.rest);
  const lookups = [named.filter(({ status }) => status === 'prepared'), named].map(
    (choices): Lookup<Scene> => ({
      find: (text) => bestMatches(text, choices, ({ name, title }) => [name, title]),
      name: ({ name }) => name,
    }),
  );
  const exact = named.filter(({ name }) => sameName(name, typed));
  const scene =
    pickByRest(reader, [among(exact, ({ name }) => name), ...lookups]) ??
    named[Number(reader.take('number')) - 1] ??
    refuse(`No scene is called “${typed}”.`);
  return call('scenes.play', scene.id);
}

/** Something that "show" can put on the TV. */
interface Showable {
  name: string;
  names: string[];
  /** The members of a group look alike. */
  group?: string;
  command: Command;
}

function showables(
  handouts: readonly Handout[],
  people: Character[],
  counters: Counter[] = [],
): Lookup<Showable> {
  const ofCounter = ({ id, name }: Counter): Showable => ({
    name,
    names: [name],
    command: call('counters.edit', { id, path: ['secret'], value: false }),
  });
  const all: Showable[] = [
    ...handouts.map(({ id, name }) => ({
      name,
      names: [name],
      command: call('stage.show', { kind: 'handout', id }),
    })),
    ...people.map(({ id, name, alias, group }) => ({
      name,
      names: [name, alias, group?.name ?? ''],
      group: group?.name,
      command: call('stage.show', { kind: 'portrait', id }),
    })),
    ...counters.map(ofCounter),
  ];
  const find = (text: string): Showable[] => {
    const found = bestMatches(text, all, ({ names }) => names);
    if (found.length === 0) return amongCounters(counters).find(text).map(ofCounter);
    return found.every(({ group }) => group && group === found[0]?.group) ? found.slice(0, 1) : found;
  };
  return { find, name: ({ name }) => name };
}

const PICTURE_WORDS = 'handout map picture image photo drawing sketch plan'.split(' ');
const TEXT_WORDS = 'handout letter note message telegram page scroll riddle poster sign diary journal'.split(
  ' ',
);

/** The scene's only handout answers to a word for its kind. */
function byKind([only, ...others]: readonly Handout[]): Lookup<Showable> {
  const words = only?.picture ? PICTURE_WORDS : TEXT_WORDS;
  const { find, name } = showables(only && others.length === 0 ? [only] : [], []);
  return { find: (text) => (words.includes(fold(text)) ? find(only?.name ?? '') : []), name };
}

/** What belongs to another scene, and whoever is not here, is never found by the start of a word. */
function show({ game, reader }: Line): Command | null {
  const { handouts } = game.campaign;
  const typed = reader.rest;
  if (findInMenu(reader.line, false).length > 0 && /^(the)? ?(t|tv)?$/i.test(typed) && typed) return null;
  if (!typed) refuse('Show what? Name a handout or a character, or put a text in quotes.');
  const secretCounters = countersAtHand(game).filter(({ secret }) => secret);
  const here = showables(handoutsAtHand(game), present(game), secretCounters);
  const anywhere = showables(handouts.all(), inPlay(game));
  if (unquoted(typed) !== typed) {
    const text = unquoted(reader.takeRest());
    const [named] = [here, anywhere]
      .flatMap(({ find }) => find(text))
      .filter(({ name }) => sameName(name, text));
    if (!named) refuseSecrecyLabel(text);
    return named?.command ?? call('stage.show', { kind: 'text', text });
  }
  const found = pickByRest(reader, [
    wholeWords(here),
    wholeWords(anywhere),
    here,
    byKind(handoutsAtHand(game)),
  ]);
  return (
    found?.command ??
    refuse(`No handout or character is called “${typed}”. A text of your own goes in quotes.`)
  );
}

function putAwayLine({ reader }: Line): Command {
  reader.takeRest();
  return call('stage.putAway', undefined);
}

function takeBreak({ reader }: Line): Command {
  reader.word('for');
  const minutes = reader.number('number');
  reader.phrase(['min', 'minute']);
  return call('stage.show', { kind: 'break', minutes });
}

/** The options that can hold for a scene, each by its own words. */
export function ambientVerbs({ rules }: ReadonlyGame): Verbs {
  const options = rules.options.filter(({ ambient }) => ambient);
  const setting = (id: string | null) => (line: Line) =>
    line.reader.done ? call('settings.setAmbient', id) : null;
  const ending =
    options.length > 0 ? ['good light', 'light', 'daylight', 'bright', 'bright light', 'lights on'] : [];
  return Object.fromEntries([
    ...options.flatMap(({ id, words }) => words.map((word) => [word, setting(id)])),
    ...ending.map((word) => [word, setting(null)]),
  ]);
}

export const SCENE_VERBS: Verbs = {
  play,
  'next scene': play,
  scene: (line) => (line.reader.done ? null : play(line)),
  'end scene': ({ game }) =>
    call('scenes.edit', {
      id: sceneInPlay(game)?.id ?? refuse('No scene is being played.'),
      path: ['status'],
      value: 'played',
    }),
  say: (line) => (line.reader.peek()?.kind === 'quoted' ? show(line) : null),
  show,
  unshow: putAwayLine,
  'put away': putAwayLine,
  break: takeBreak,
};
