import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { notationLength } from '../rules/dice/notation.ts';
import { itemAction, namedAction } from './action-lines.ts';
import { call, type Command, type Line } from './command.ts';
import { diceLine, STARTS_WITH_DICE } from './dice-lines.ts';
import { among, characters, inPlay, quotedCharacter, traits } from './lookups.ts';
import { unquoted } from './reader.ts';
import { finishTest, sideOf, standInSide } from './test-lines.ts';

function conditionLine({ game, reader }: Line, character: Character): Command {
  const lifted = reader.word('not') !== null;
  const [, typed = '', rounds] = /^(.*?)(?:(?: for)? (\d+)(?: rounds?)?)?$/is.exec(reader.takeRest()) ?? [];
  if (!typed) refuse(`What is ${character.name}? Add a condition.`);
  if (/^(hidden|secret)$/i.test(typed))
    return call('characters.setHidden', { ids: [character.id], hidden: !lifted });
  const known = lifted ? character.conditions.map(({ name }) => name) : game.rules.facts.conditions;
  const [match, ...others] = among(known, (name) => name).find(typed);
  const name = match && others.length === 0 ? match : unquoted(typed);
  if (name === typed && !match) refuseSecrecyWords(name);
  return lifted
    ? call('characters.removeCondition', { id: character.id, name })
    : call('characters.addCondition', { id: character.id, name, rounds: rounds ? Number(rounds) : null });
}

function afterName(line: Line, character: Character): Command | null {
  const { reader } = line;
  if (STARTS_WITH_DICE.test(reader.rest)) return diceLine(line, { id: character.id });
  if (reader.word('is')) return conditionLine(line, character);
  const action = namedAction(line, character);
  if (action) return action;
  const asTest = (): Command => finishTest(line, sideOf(line, character));
  const asAttack = (): Command | null => itemAction(line, character);
  const namesTrait = reader.readings(traits(line.game, character.sheet)).length > 0;
  return reader.firstOf(namesTrait ? [asTest, asAttack] : [asAttack, asTest]);
}

/** A line that starts with someone. Null if it does not. */
export function characterLine(line: Line): Command | null {
  const { game, reader } = line;
  const quoted = quotedCharacter(line);
  if (quoted) return afterName(line, quoted);
  const name = reader.take('quoted');
  if (name === null) {
    return reader.firstOf(
      reader.readings(characters(inPlay(game))).map((take) => () => afterName(line, take())),
    );
  }
  // Dice after the name are a rating if the system rates people so, and else free dice.
  const dice = STARTS_WITH_DICE.test(reader.rest) ? reader.rest.slice(0, notationLength(reader.rest)) : null;
  const isFree = dice !== null && game.rules.tests.standIn(dice.replaceAll(' ', ''), '') === null;
  return isFree ? diceLine(line, { name, rating: '' }) : finishTest(line, standInSide(line, name));
}
