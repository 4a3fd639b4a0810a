import type { Character } from '#shared/character';
import type { CallInput } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { isTest, rollersOf, targetsOf } from '#shared/roll';
import { areFriends } from '#shared/sides';
import { recentRolls, rollOf } from '../model/log.ts';
import { findCharacter, roster } from '../model/roster.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { unlessRefused } from '../rules/context.ts';
import { wordsOf } from '../rules/names.ts';
import { revealSomeone } from './character-verbs.ts';
import { readClauses } from './clauses.ts';
import { takenAs } from '../rules/mechanics.ts';
import { call, TwoMeanings, type Command, type Line, type Verbs } from './command.ts';
import {
  characters,
  inPlay,
  maybeCharacter,
  needCharacter,
  startsWithRung,
  traits,
  wholeWords,
} from './lookups.ts';
import { readDroppedOption, readOption, withOption } from './option-words.ts';
import { alone, idsStillUp, readPeople } from './people.ts';
import { unquoted, VERSUS } from './reader.ts';
import { repeatLine } from './test-lines.ts';

/** After a colon, or a sentence that does not say which recap is wanted. */
const NOTE_FOR_RECAP = /^:|^(?!(?:for|of|to|as|session|this|last) )\S+ \S+ \S/i;

const A_ROLL = ['roll', 'attack', 'shot', 'test', 'last roll'];

/** The latest test of theirs, which need not be the latest of all. */
function theirRoll({ game }: Line, { id, name }: Character, kind?: string): number {
  const entry = recentRolls(game).find(
    (one) =>
      isTest(one) &&
      (!kind || one.record.purpose?.kind === kind) &&
      rollersOf(one.record).some((side) => side.id === id),
  );
  return entry?.id ?? refuse(`${name} has made no roll of late. Use the buttons on its entry.`);
}

/** "kelt's attack", "attack" or "damage". */
function rollNamed(line: Line): number | null {
  if (line.reader.word('attack'))
    return recentRolls(line.game).find(({ record }) => takenAs('attack', record))?.id ?? null;
  if (line.reader.word('damage'))
    return (
      recentRolls(line.game).find(
        ({ record }) => record.kind === 'dice' && record.damage && !record.damage.heals,
      )?.id ?? null
    );
  const character = maybeCharacter(line);
  return character && line.reader.phrase(A_ROLL) ? theirRoll(line, character) : null;
}

function strike(line: Line): Command {
  const character = maybeCharacter(line);
  const kind = character && line.reader.phrase(line.game.rules.facts.actions.map((action) => action.kind));
  if (character && kind) return call('log.strike', { entry: theirRoll(line, character, kind) });
  const isRoll = line.reader.phrase(A_ROLL) !== null;
  if (character && !isRoll && line.reader.done && line.game.campaign.fight)
    throw new TwoMeanings(`Type “attack ${character.name}”, or “strike ${character.name}’s roll”.`);
  return call('log.strike', character ? { entry: theirRoll(line, character) } : {});
}

function amend(line: Line): Command {
  const { game, reader } = line;
  const { at } = reader;
  const entry = unlessRefused(() => rollNamed(line)) ?? null;
  if (entry === null) reader.at = at;
  const { record } = rollOf(game, entry);
  const rollers = rollersOf(record);
  const [roller, target] = [rollers[0], targetsOf(record)[0]].map((one) => findCharacter(game, one?.id ?? 0));
  const change: CallInput<'rolls.amend'> = entry === null ? {} : { entry };
  const isNamed = (): boolean => reader.readings(wholeWords(characters(inPlay(game)))).length > 0;
  const bonuses = game.rules.facts.namedBonuses.map(({ name }) => name);

  // The name of someone in the roll picks their side. Any other name takes that side over.
  const readPerson = (): boolean => {
    const character = maybeCharacter(line);
    const side = rollers.findIndex(({ id }) => id === character?.id);
    // Someone on the target's side is another target, and not another attacker.
    const isTarget =
      record.kind === 'test' &&
      side < 0 &&
      character &&
      target &&
      roller &&
      areFriends(character, target) &&
      !areFriends(character, roller);
    if (isTarget) change.targets = [character.id];
    else if (character)
      Object.assign(change, side >= 0 && change.side === undefined ? { side } : { who: character.id });
    return character !== null;
  };
  const readTrait = (): string | undefined => {
    const id = change.who ?? rollers[change.side ?? 0]?.id;
    const sheet = roster(game).find((character) => character.id === id)?.sheet ?? null;
    return reader.name(traits(game, sheet)) ?? undefined;
  };
  const clauses = readClauses(line, ['modifier', 'tn', 'challenge', 'label', 'faces'], () => {
    const bonus = reader.word(...bonuses);
    const option =
      !bonus &&
      (reader.word('without', 'no', 'not')
        ? (readDroppedOption(line) ?? refuse('After “without”, name an option.'))
        : readOption(line));
    if (bonus) change.namedBonus = bonus;
    else if (option) change.options = withOption(change.options ?? {}, option);
    else if (reader.word('at', 'target', ...VERSUS))
      change.targets = idsStillUp(line, readPeople(line) ?? alone(needCharacter(line, 'At whom?')));
    else if (
      reader.word('with') ||
      (startsWithRung(line) && !isNamed()) ||
      (change.who === undefined && readPerson())
    )
      return;
    else change.trait ??= readTrait();
  });
  // Faces after a name are that side's.
  const faces =
    clauses.faces && !clauses.faces.includes('/')
      ? '/'.repeat(change.side ?? 0) + clauses.faces
      : clauses.faces;
  return call('rolls.amend', { ...change, ...clauses, faces });
}

/** "focus" alone, for "I have the focus!" */
export function bonusLine({ game, reader }: Line): Command | null {
  const namedBonus = reader.word(...game.rules.facts.namedBonuses.map(({ name }) => name));
  return namedBonus && reader.done ? call('rolls.amend', { namedBonus }) : null;
}

function reveal(line: Line): Command {
  const { reader } = line;
  const as = reader.word('veiled', 'public');
  const isOfRoll = reader.phrase(['roll', 'last roll', 'last', 'it', 'that']);
  if (reader.done) return call('log.reveal', { as: as ?? 'public' });
  return as || isOfRoll
    ? refuse('“reveal” takes the roll that was last made secret, and needs no name.')
    : revealSomeone(line);
}

/** By itself "recap" is the menu's. */
function sharedNote({ reader }: Line): Command | null {
  const text = reader.takeRest().replace(/^: */, '');
  const words = wordsOf(text);
  if (unquoted(text) === text)
    refuseSecrecyWords(`${words[0]} ${/gm only$/i.test(text) ? 'gm only' : words.at(-1)}`);
  return text ? call('log.shareNote', unquoted(text)) : null;
}

/** "2", "twice" or "last 3". */
function readSteps({ reader }: Line): number {
  if (reader.word('twice', 'both')) return 2;
  return Number(reader.match(/(?:last |x)?\d+(?: steps| times)?$/iy)?.replace(/\D/g, '') ?? 1);
}

export const LOG_VERBS: Verbs = {
  again: (line) => repeatLine(line),
  amend,
  reveal,
  release: () => ({ hold: false, title: 'Release the TV' }),
  conceal: () => call('log.conceal', {}),
  strike,
  note: ({ reader }) => call('log.note', reader.takeRest().replace(/^: */, '')),
  'recap note': sharedNote,
  'public note': sharedNote,
  recap: (line) => (NOTE_FOR_RECAP.test(line.reader.rest) ? sharedNote(line) : null),
  undo: (line) => call('history.undo', readSteps(line)),
  redo: (line) => call('history.redo', readSteps(line)),
  find: ({ reader }) => {
    const find = reader.takeRest();
    return { window: { find }, title: find ? `Search the Journal for “${find}”` : 'Search the Journal' };
  },
};
