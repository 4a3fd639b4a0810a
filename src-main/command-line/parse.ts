import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { ReadonlyGame } from '../model/game.ts';
import { fold, matchNames, refuseAmbiguous, wordsOf } from '../rules/names.ts';
import { adjustLine, CHALLENGE_VERBS } from './challenge-verbs.ts';
import { characterLine } from './character-lines.ts';
import { CHARACTER_VERBS, groupToAdd, hintAtGroup } from './character-verbs.ts';
import type { Command, Line, Verbs } from './command.ts';
import { namelessEndingLine } from './condition-lines.ts';
import { COUNTER_VERBS, propLine } from './counter-verbs.ts';
import { diceLine, STARTS_WITH_DICE } from './dice-lines.ts';
import { FIGHT_VERBS, initiativeVerbs } from './fight-verbs.ts';
import { followUpVerbs, nameFirstFollowUp, spendingLine } from './follow-up-lines.ts';
import { bonusLine, LOG_VERBS } from './log-verbs.ts';
import { characters, inPlay, spelled } from './lookups.ts';
import { findInMenu } from './menu-search.ts';
import { readPeople, SIDE_WORDS } from './people.ts';
import { barePickLine } from './pick-lines.ts';
import { predicateWords, verbFirstLine } from './predicates.ts';
import { isReserved } from './reader.ts';
import { bareRewardLine, RESOURCE_VERBS, stepVerbs } from './resource-lines.ts';
import { ambientVerbs, SCENE_VERBS } from './scene-verbs.ts';
import { tallyLine } from './sheet-lines.ts';
import { untitled } from './start-line.ts';
import { repeatLine, strangerLine, traitFirstLine } from './test-lines.ts';
import { FACES } from './tokens.ts';

/** The words of any campaign, and those that its system brings. */
function verbsOf(game: ReadonlyGame): Verbs {
  return {
    ...LOG_VERBS,
    ...CHALLENGE_VERBS,
    ...CHARACTER_VERBS,
    ...FIGHT_VERBS,
    ...SCENE_VERBS,
    ...COUNTER_VERBS,
    ...initiativeVerbs(game),

    ...followUpVerbs(game),
    ...RESOURCE_VERBS,
    ...stepVerbs(game),
  };
}

export function isVerb(game: ReadonlyGame, text: string): boolean {
  return Object.hasOwn(verbsOf(game), fold(text));
}

function firstWords(game: ReadonlyGame): string[] {
  return [...new Set([...Object.keys(verbsOf(game)), ...predicateWords(game), ...SIDE_WORDS])];
}

/** A name as it must be typed: in quotes if it starts like a command. */
export function typedName(game: ReadonlyGame, { name }: Character): string {
  return firstWords(game).includes(wordsOf(name)[0] ?? '') ? `"${name}"` : spelled(name);
}

const FACES_ALONE = new RegExp(`(?:=|(?=\\d|total\\b))${FACES}+`, 'iy');
const OPEN_ROLLS = ['r', 'roll', 'publicroll', 'pr'];
const SECRET_ROLLS = ['gmroll', 'gmr', 'gr', 'blindroll', 'broll', 'br', 'selfroll', 'sr'];

/** As typed in Roll20 and Foundry. */
function slashLine(line: Line): Command | null {
  const word = line.reader
    .match(/\/\p{L}*/uy)
    ?.slice(1)
    .toLowerCase();
  if (word === undefined) return null;
  if (![...OPEN_ROLLS, ...SECRET_ROLLS].includes(word))
    refuse(`“/${word}” is not a roll. Try “/r d20” or “/gmroll d20”.`);
  return diceLine(line, null, SECRET_ROLLS.includes(word) ? 'secret' : 'open');
}

function facesLine(line: Line): Command | null {
  // "2 smugglers attack" starts with no face.
  if (/^\d/.test(line.reader.rest) && readPeople(line)) return null;
  const faces = line.reader.match(FACES_ALONE);
  return faces === null ? null : repeatLine(line, faces);
}

function verbLine(line: Line, verbs: Verbs): Command | null {
  const verb = verbs[line.reader.phrase(Object.keys(verbs)) ?? ''];
  if (!verb) return null;
  const command = verb(line);
  if (command) line.reader.finish();
  return command;
}

function menuLine({ reader }: Line, exactOnly: boolean): Command | null {
  const found = findInMenu(reader.line, exactOnly);
  const titles = found.map(([, { title }]) => title.replace('…', ''));
  const [only] = found;
  if (!exactOnly) reader.suggest(0, titles);
  if (found.length > 1) refuseAmbiguous(reader.typed.trim(), titles);
  return only ? { window: { menu: only[0] }, title: only[1].title } : null;
}

/** "Fire Elemental" is someone, though "fire" is a verb. */
export function startsWithLongName({ game, reader }: Line): boolean {
  const start = wordsOf(reader.line).slice(0, 2).join(' ');
  return start.includes(' ') && inPlay(game).some(({ name }) => `${fold(name)} `.startsWith(`${start} `));
}

/** Reads a line word for word. */
export function parseLine(line: Line): Command {
  const { game, reader } = line;
  if (!reader.rest) refuse('Type a character and a trait, or some dice.');
  if (STARTS_WITH_DICE.test(reader.line)) return diceLine(line, null);

  // Half a name or half a command must not run a menu command that happens to start alike.
  const firstWord = reader.rest.includes(' ') ? null : reader.rest;
  const known = verbsOf(game);
  const verbs = firstWord ? matchNames(firstWord, firstWords(game)) : [];
  try {
    const command = reader.firstOf([
      () => slashLine(line),
      () => adjustLine(line),
      () => hintAtGroup(line),
      () => facesLine(line),
      () => groupToAdd(line, true),
      () => (startsWithLongName(line) ? characterLine(line) : null),
      () => spendingLine(line),
      () => verbLine(line, known),
      () => propLine(line),
      () => verbLine(line, ambientVerbs(game)),
      () => bonusLine(line),
      () => menuLine(line, true),
      () => verbFirstLine(line),
      () => reader.furthest([() => nameFirstFollowUp(line), () => characterLine(line)]),
      () => barePickLine(line),
      () => untitled(line),
      () =>
        firstWord && (verbs.length > 0 || characters(inPlay(game)).find(firstWord).length > 0)
          ? null
          : menuLine(line, false),
      () => traitFirstLine(line),
      () => bareRewardLine(line),
      () => tallyLine(line),
      () => namelessEndingLine(line),
      () => strangerLine(line),
    ]);
    const advice = isReserved(reader.nextText)
      ? 'It goes after the trait.'
      : 'Someone with no sheet goes in quotes.';
    const unknown = `“${reader.nextText}” is not a character or a command. ${advice}`;
    return command ?? refuse(verbs.length > 0 ? `Tab completes “${verbs[0]}”.` : unknown);
  } finally {
    const names = reader.completion?.options ?? [];
    if (verbs.length > 0) reader.suggest(reader.line.search(/\S/), [...new Set([...names, ...verbs])]);
  }
}
