import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { TestInput } from '#shared/requests';
import { switchable } from '../rules/effects.ts';
import { covers } from '../rules/names.ts';
import { party } from '../model/roster.ts';
import { bearersNow } from '../model/bearers.ts';
import { EVERY_CLAUSE, readClauses } from './clauses.ts';
import { call, type Command, type Line } from './command.ts';
import { among, characters, inPlay, quotedCharacter, startsWithRung, traits } from './lookups.ts';
import { VERSUS } from './reader.ts';

type SideInput = TestInput['sides'][number] & { modifier: number };

const RATING = /(?:1?[dse]\d+(?: *[+-] *\d+)?|[+-] *\d+)(?![\p{L}\d!])/iuy;

function modifiers(line: Line): number {
  const first = line.reader.number('signed');
  return first === null ? 0 : first + modifiers(line);
}

function needTrait({ game, reader }: Line, { name, sheet }: Character): string {
  const lookup = traits(game, sheet);
  const trait = reader.name(lookup);
  if (trait) return trait;
  if (reader.peek()?.kind === 'word')
    refuse(`“${reader.nextText}” is not one of ${name}’s traits, nor one of the edition’s.`);
  if (reader.done && reader.line.endsWith(' '))
    reader.suggest(reader.line.length, game.rules.sheets.traits(sheet).own);
  return refuse(`What does ${name} roll? Add a trait.`);
}

export function sideOf(line: Line, character: Character): SideInput {
  return { who: { id: character.id }, trait: needTrait(line, character), modifier: modifiers(line) };
}

export function standInSide(line: Line, name: string): SideInput {
  const { game, reader } = line;
  const rated = (): string | null => reader.match(RATING)?.replaceAll(' ', '') ?? null;
  const early = rated();
  const trait = startsWithRung(line) ? null : reader.name(traits(game, null));
  return { who: { name, rating: early ?? rated() ?? '' }, trait: trait ?? '', modifier: modifiers(line) };
}

function opponentSide(line: Line): SideInput {
  const { game, reader } = line;
  const quoted = quotedCharacter(line);
  if (quoted) return sideOf(line, quoted);
  const standIn = reader.take('quoted');
  if (standIn !== null) return standInSide(line, standIn);
  const side = reader.firstOf(
    reader.readings(characters(inPlay(game))).map((take) => () => sideOf(line, take())),
  );
  return side ?? refuse(reader.done ? 'Against whom?' : `Nobody is called “${reader.nextText}”.`);
}

function switchedOff(
  { game, reader }: Line,
  { who, trait = '' }: SideInput,
  purpose: TestInput['purpose'],
): string {
  const features =
    'id' in who ? switchable(game.rules, bearersNow(game)(who.id), trait, purpose?.kind ?? null) : [];
  return (
    reader.name(among([...new Set(features.map(({ name }) => name))], (name) => name)) ??
    refuse('After “without”, name a bonus that this roll has.')
  );
}

/** All that can follow the first side's trait. */
export function finishTest(line: Line, first: SideInput, given: TestInput['purpose'] = null): Command {
  const { game, reader } = line;
  const { actions } = game.rules.facts;
  const sides = [first];
  let purpose = given;
  const readOption = (aim: NonNullable<typeof purpose>): void => {
    const option = actions.find(({ kind }) => kind === aim.kind)?.options.find(({ id }) => reader.word(id));
    if (!option) return;
    const value = reader.number('number') ?? refuse(`“${option.id}” needs a number after it.`);
    purpose = { ...aim, options: { ...aim.options, [option.id]: value } };
  };
  // An action that needs nothing but a trait can be named after it.
  const readAction = (): void => {
    const action = actions.find(({ needs, words }) => needs.join() === 'trait' && reader.word(...words));
    if (action) purpose = { kind: action.kind };
  };
  const { modifier, ...clauses } = readClauses(line, EVERY_CLAUSE, () => {
    if (reader.word('without')) first.without = [...(first.without ?? []), switchedOff(line, first, purpose)];
    else if (purpose) readOption(purpose);
    else if (sides.length === 1 && reader.word(...VERSUS)) sides.push(opponentSide(line));
    else readAction();
  });
  if (modifier !== undefined && sides.length > 1)
    refuse('In an opposed test a modifier goes right after its side’s trait.');
  first.modifier += modifier ?? 0;
  return call('rolls.test', { form: sides.length > 1 ? 'opposed' : 'single', sides, purpose, ...clauses });
}

export function partyLine(line: Line): Command {
  const { game, reader } = line;
  const members = party(game);
  const lookup = traits(game, null);
  const onAnySheet = (text: string): string[] => [
    ...new Set(members.flatMap(({ sheet }) => game.rules.sheets.findTrait(sheet, text))),
  ];
  const trait = reader.name(lookup) ?? reader.name({ ...lookup, find: onAnySheet });
  if (!trait)
    refuse(reader.done ? 'What does the party roll? Add a trait.' : `“${reader.nextText}” is not a trait.`);
  const { modifier = 0, ...clauses } = readClauses(line, EVERY_CLAUSE);

  // The line does not name a hidden member, so they roll only when nobody sees the result.
  const sides = members
    .filter(({ hidden }) => !hidden || clauses.visibility === 'secret')
    .map(({ id, sheet }) => {
      const own = game.rules.sheets.findTrait(sheet, trait).filter((found) => covers(trait, found));
      return { who: { id }, trait: own.length === 1 ? own[0] : trait, modifier };
    });
  return call('rolls.test', { form: 'party', sides, ...clauses });
}

/** Faces alone, or "again". */
export function repeatLine(line: Line, faces?: string): Command {
  const allowed = EVERY_CLAUSE.filter((clause) => clause !== 'faces' || faces === undefined);
  return call('rolls.repeat', { faces, ...readClauses(line, allowed) });
}
