import type { Character } from '#shared/character';
import { isUp } from '../model/combatants.ts';
import { ATTACK } from '../rules/attacks.ts';
import { ruleOf } from '../rules/conditions.ts';
import { notationLength } from '../rules/dice/notation.ts';
import { actionOf, dueFor } from '../rules/mechanics.ts';
import { fold } from '../rules/names.ts';
import { typedOptions } from '../rules/options.ts';
import { singular } from '../rules/plurals.ts';
import { actionLine, itemAction } from './action-lines.ts';
import { call, type Command, type Line } from './command.ts';
import { bareCondition, conditionLine, endingLine, lastingLine } from './condition-lines.ts';
import { diceLine, restoringLine, STARTS_WITH_DICE } from './dice-lines.ts';
import { drawsLine } from './fight-verbs.ts';
import { figureSetLine, harmMovedLine } from './figure-lines.ts';
import { answerLine, spendingLine } from './follow-up-lines.ts';
import { characters, inPlay, strictly, traits } from './lookups.ts';
import { readOption } from './option-words.ts';
import { alone, idsOf, readPeople, type Named } from './people.ts';
import { predicateWays } from './predicates.ts';
import { amountLine } from './resource-lines.ts';
import { askingLine, learningLine, lookLine, raisingLine } from './sheet-lines.ts';
import { sideOf, standInSide } from './sides.ts';
import { finishTest, togetherLine } from './test-lines.ts';
import { weaponLine } from './weapon-lines.ts';

/** A draw for initiative that needs no word before it, such as a card. */
function cardLine(line: Line, { members: [first] }: Named): Command | null {
  const { bare } = line.game.rules.initiative;
  line.reader.phrase(['get', 'has']);

  const typed = bare && line.reader.match(bare);
  return typed && first ? drawsLine(line, [{ character: first.id, typed }]) : null;
}

/** Options before the verb, as in "aimed shoots kelt"; or by themselves, for the turn. */
function declaringLine(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  const options = readOption(line);
  if (!options) return null;
  const attacking = (): Command =>
    actionLine(line, actionOf(game.rules, ATTACK.facts.kind), people, { options });
  const isAimed = (): boolean => reader.readings(strictly(characters(inPlay(game)))).length > 0;
  if (!reader.done)
    return reader.furthest([...predicateWays(line, people, options), () => (isAimed() ? attacking() : null)]);
  const lasts = typedOptions(game.rules, options).some(({ option }) => option.lasts);
  return lasts && game.campaign.fight ? call('characters.declare', { ids: idsOf(people), options }) : null;
}

/** Someone who is out rolls the trait of what is due for nothing else. */
function dueInstead(line: Line, character: Character): Command | null {
  const { game, reader } = line;
  const [due] = isUp(game, character) ? [] : dueFor(game.rules, character);
  const action = due && actionOf(game.rules, due.action);
  const isNamed = action && reader.phrase([fold(action.facts.title)]);
  return isNamed ? actionLine(line, action, alone(character), {}) : null;
}

/** "recovers" by itself is the roll that ends what they suffer from, whichever that is. */
function recoveryLine(line: Line, character: Character): Command | null {
  const { game, reader } = line;
  const [due, ...others] = isUp(game, character) ? dueFor(game.rules, character) : [];
  const isStopping = due && ruleOf(game.rules.conditions, due.condition)?.stops;
  return isStopping && others.length === 0 && reader.match(/recovers?(?= *(?:=|$))/iy)
    ? actionLine(line, actionOf(game.rules, due.action), alone(character), {})
    : null;
}

function afterName(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  const [only] = people.members.length === 1 && !people.whole ? people.members : [];
  if (only && STARTS_WITH_DICE.test(reader.rest)) return diceLine(line, { id: only.id });
  if (!/^is done$/i.test(reader.rest) && reader.word('is', 'are')) return conditionLine(line, people);
  if (reader.phrase(['roll']) && only && STARTS_WITH_DICE.test(reader.rest))
    return diceLine(line, { id: only.id });

  // These come first, since what follows them can look like a trait with its brackets.
  const early =
    only &&
    reader.firstOf([
      () => dueInstead(line, only),
      () => recoveryLine(line, only),
      () => learningLine(line, only),
      () => spendingLine(line, only),
      () => askingLine(line, only),
    ]);
  const answer = early || reader.firstOf([() => answerLine(line, people)]);
  if (answer) return answer;
  const asTest = (): Command => (only ? finishTest(line, sideOf(line, only)) : togetherLine(line, people));
  const asAttack = (): Command | null => itemAction(line, people);
  const namesTrait = reader.readings(traits(game, people.members[0]?.sheet ?? null)).length > 0;
  const said = [
    () => (only ? weaponLine(line, only) : null),
    () => endingLine(line, people),
    () => bareCondition(line, people),
    () => lastingLine(line, people),
    () => amountLine(line, people),
    () => (only ? restoringLine(line, only) : null),
    () => harmMovedLine(line, people),
    () => figureSetLine(line, people),
    () => cardLine(line, people),
    () => (only ? lookLine(line, only) : null),

    () => (only ? raisingLine(line, only) : null),
    ...predicateWays(line, people),
    () => declaringLine(line, people),
  ];
  return reader.furthest(namesTrait ? [asTest, ...said, asAttack] : [...said, asAttack, asTest]);
}

/** A line that starts with someone. Null if it does not. */
export function characterLine(line: Line): Command | null {
  const { game, reader } = line;
  const several = (): Command | null => {
    const people = readPeople(line);
    return people && afterName(line, people);
  };
  const eachName = reader
    .readings(characters(inPlay(game)))
    .map((take) => () => afterName(line, alone(take())));
  // "wreckers" is their pattern, while none of them is in the scene.
  const patterns = characters(inPlay(game).filter(({ creature }) => creature));
  const asPattern = reader
    .readings({ ...patterns, find: (text) => patterns.find(singular(text)) })
    .map((take) => () => finishTest(line, sideOf(line, take())));
  const command = reader.firstOf([several, ...eachName, ...asPattern]);
  const name = command ? null : reader.take('quoted');
  if (name === null) return command;

  // Dice after the name are a rating if the system rates people so, and else free dice.
  const dice = STARTS_WITH_DICE.test(reader.rest) ? reader.rest.slice(0, notationLength(reader.rest)) : null;
  const isFree = dice !== null && game.rules.tests.standIn(dice.replaceAll(' ', ''), '') === null;
  return isFree ? diceLine(line, { name, rating: '' }) : finishTest(line, standInSide(line, name));
}
