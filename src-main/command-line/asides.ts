import type { Character } from '#shared/character';
import { Refusal } from '#shared/refusal';
import { areFriends } from '#shared/sides';
import { NUMBER_WORDS } from '#shared/words';
import { present } from '../model/roster.ts';
import { mayAskForSecrecy, refuseSecrecyWords } from '../model/secrecy-words.ts';
import { isSlipOf } from '../model/slips.ts';
import { ACTING, traitAgainst } from '../rules/checks.ts';
import { unlessRefused } from '../rules/context.ts';
import { holds } from '../rules/effects.ts';
import { featureOptions } from '../rules/feature-options.ts';
import { fold, wordsOf } from '../rules/names.ts';
import type { Line } from './command.ts';
import { characters, startsWithRung, strictly, wholeWords } from './lookups.ts';
import { readOption } from './option-words.ts';
import { firstOfGroup, SIDE_WORDS } from './people.ts';
import { isReserved, type Reader } from './reader.ts';

// What a plain test is aimed at. A purpose, as in "notice to spot the ambush", is left out: the TV would show a label.

const LEADING_WORDS = /(?: +(?:to|for|the|an?|at|on|in|from))+ *$/i;
const CHANGES = ['all', 'public', 'with', 'using', 'without', 'plus', 'minus', ...NUMBER_WORDS.slice(2)];
const LEADS = [
  'about',
  'because',
  'due',
  'for',
  'from',
  'across',
  'around',
  'down',
  'if',
  'into',
  'over',
  'past',
  'through',
  'under',
  'up',
  'whether',
];

/** The refusal of a line that is read as `instead`, if no other words for it can be. */
export class LastResort extends Refusal {
  readonly instead: string;
  readonly leftOut: string;

  constructor(message: string, instead: string, leftOut = '') {
    super(message);
    this.instead = instead;
    this.leftOut = leftOut;
  }
}

/** "persuasion kelt" is against him, if he is on the other side or no player's, and the trait has a usual answer. */
export function refuseUnopposed(line: Line, roller: Character, trait: string): void {
  const { game, reader } = line;
  const { at } = reader;
  const others = present(game).filter(
    (one) => !areFriends(one, roller) || (roller.kind === 'pc' && one.kind === 'ally'),
  );
  reader.word(...LEADS);
  const named = unlessRefused(() =>
    reader.firstOf([() => reader.name(strictly(wholeWords(characters(others)))), () => firstOfGroup(line)]),
  );
  const other = others.find(({ id }) => id === named?.id);
  const modifier = reader.match(/[+-]\d+(?= |$)/y) ?? '';
  const rest = reader.typed.slice(reader.at);
  reader.at = at;
  const answer = other && traitAgainst(game.rules, other.sheet, trait);
  if (!other || !answer || answer === trait) return;
  const instead = `${withoutLead(reader, at)} ${modifier} vs "${other.name}" ${answer}${rest}`;
  throw new LastResort(`Put “vs” before ${other.name}.`, instead);
}

function withoutLead({ typed }: Reader, at: number): string {
  return typed.slice(0, at).replace(LEADING_WORDS, '');
}

function startsSomething(line: Line): boolean {
  const { reader } = line;
  const { at } = reader;
  const isOption = readOption(line) !== null;
  reader.at = at;
  return isOption || isReserved(reader.nextText) || (reader.nextText.length > 3 && startsWithRung(line));
}

/** Whether a word could be meant to change the roll, or is a slip for one that does. */
function mayMatter({ game }: Line, word: string): boolean {
  const { ladder, actions, namedBonuses } = game.rules.facts;
  const known = [
    ...CHANGES,
    ...SIDE_WORDS,
    ...game.rules.options.flatMap(({ words, fits }) => (holds(fits, [ACTING]) ? words : [])),
    ...present(game).flatMap(({ sheet }) => featureOptions(sheet).flatMap(({ words }) => words)),
    ...present(game).flatMap(({ name }) => wordsOf(name).filter(({ length }) => length > 3)),
    ...[...ladder, ...namedBonuses].map(({ name }) => fold(name)),
    ...[...actions.filter(({ personal }) => personal), ...game.rules.resources].flatMap(({ words }) => words),
    ...game.rules.followUps.map((followUp) => followUp.word),
  ];
  return (
    mayAskForSecrecy(word) || known.some((one) => one === word || (word.length > 3 && isSlipOf(word, one)))
  );
}

/** By a small word, or by a modifier whose reason it is. */
function isLedIn({ line, at, nextText }: Reader): boolean {
  const before = line.slice(0, at);
  return LEADS.includes(fold(nextText)) || LEADING_WORDS.test(before) || / [+-]\d+ *$/.test(before);
}

/** Called at a word that nothing knows. It returns, with the line as it was, if no aside starts there. */
export function refuseAside(line: Line): void {
  const { reader } = line;
  const { at } = reader;
  if (!isLedIn(reader)) return;
  while (reader.peek()?.kind === 'word' && !startsSomething(line)) reader.take('word');
  const [words, rest] = [reader.typed.slice(at, reader.at).trim(), reader.typed.slice(reader.at)];
  reader.at = at;
  refuseSecrecyWords(words);
  if (!/^\p{L}{2}/u.test(words) || wordsOf(words).some((word) => mayMatter(line, word))) return;
  throw new LastResort(
    `“${words}” is not understood here. A label goes in quotes.`,
    withoutLead(reader, at) + rest,
    words,
  );
}
