import { refuse } from '#shared/refusal';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { OUT_WORDS, severalIn } from '../rules/conditions.ts';
import { notationLength } from '../rules/dice/notation.ts';
import { fold, sameName } from '../rules/names.ts';
import { itemAction } from './action-lines.ts';
import { call, type Command, type Line } from './command.ts';
import { diceLine, STARTS_WITH_DICE } from './dice-lines.ts';
import { among, characters, inPlay, traits } from './lookups.ts';
import { alone, idsOf, idsStillUp, readPeople, type Named } from './people.ts';
import { predicateWays } from './predicates.ts';
import { unquoted } from './reader.ts';
import { amountLine } from './resource-lines.ts';
import { finishTest, sideOf, standInSide, togetherLine } from './test-lines.ts';

const NEGATIONS = ['not', 'no longer'];

function conditionLine({ game, reader }: Line, people: Named): Command {
  const ids = idsOf(people);
  const lifted = reader.phrase(NEGATIONS) !== null;
  const [, typed = '', rounds] = /^(.*?)(?:(?: for)? (\d+)(?: rounds?)?)?$/is.exec(reader.takeRest()) ?? [];
  if (!typed) refuse(`What is ${people.members[0]?.name}? Add a condition.`);
  if (/^(hidden|secret)$/i.test(typed)) return call('characters.setHidden', { ids, hidden: !lifted });
  if (/^on hold$/i.test(typed) && !lifted) return call('fights.hold', ids[0] ?? 0);

  const borne = [...new Set(people.members.flatMap(({ conditions }) => conditions.map(({ name }) => name)))];
  const choices = lifted ? borne : game.rules.facts.conditions;
  // Only by its start, or "out" would be Bleeding Out.
  const begun = choices.filter((name) => lifted || (typed.length > 2 && fold(name).startsWith(fold(typed))));
  const [match, ...others] = OUT_WORDS.includes(fold(typed)) ? [] : among(begun, (name) => name).find(typed);
  const name = match && others.length === 0 ? match : unquoted(typed);
  if (name === typed && !match) refuseSecrecyWords(name);
  if (lifted) return call('characters.removeCondition', { ids, name });
  return call('characters.addCondition', {
    ids: idsStillUp({ game }, people),
    name,
    rounds: rounds ? Number(rounds) : null,
  });
}

/** Without "is", only a state that the rules know is one, and only if it is all that the line says. */
function bareCondition(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  reader.phrase(['go', 'drop', 'fall', 'become']);
  const known = [...game.rules.facts.conditions, ...OUT_WORDS, 'fatigued', 'exhausted', 'hidden', 'on hold'];
  const [, lifts, state = ''] =
    /^(not |no longer |un)?(.*?)(?:(?: for)? \d+(?: rounds?)?)?$/i.exec(reader.rest) ?? [];
  const isKnown =
    severalIn(state).every((part) => known.some((name) => sameName(name, part))) &&
    !(lifts === 'un' && sameName(state, 'hidden'));
  return isKnown ? conditionLine(line, people) : null;
}

/** "ends smite" ends a condition or a spell that they bear. */
function endingLine({ reader }: Line, people: Named): Command | null {
  const borne = people.members.flatMap(({ conditions }) => conditions.map(({ name }) => name));
  const name = reader.phrase(['end', 'lose']) && reader.name(among([...new Set(borne)], (one) => one));
  return name && reader.done ? call('characters.removeCondition', { ids: idsOf(people), name }) : null;
}

function afterName(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  const [only] = people.members.length === 1 && !people.whole ? people.members : [];
  if (only && STARTS_WITH_DICE.test(reader.rest)) return diceLine(line, { id: only.id });
  if (reader.word('is', 'are')) return conditionLine(line, people);
  if (reader.phrase(['roll']) && only && STARTS_WITH_DICE.test(reader.rest))
    return diceLine(line, { id: only.id });

  const asTest = (): Command => (only ? finishTest(line, sideOf(line, only)) : togetherLine(line, people));
  const asAttack = (): Command | null => itemAction(line, people);
  const namesTrait = reader.readings(traits(game, people.members[0]?.sheet ?? null)).length > 0;
  const said = [
    () => endingLine(line, people),
    () => bareCondition(line, people),
    () => amountLine(line, people),
    ...predicateWays(line, people),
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
  const command = reader.firstOf([several, ...eachName]);
  const name = command ? null : reader.take('quoted');
  if (name === null) return command;

  // Dice after the name are a rating if the system rates people so, and else free dice.
  const dice = STARTS_WITH_DICE.test(reader.rest) ? reader.rest.slice(0, notationLength(reader.rest)) : null;
  const isFree = dice !== null && game.rules.tests.standIn(dice.replaceAll(' ', ''), '') === null;
  return isFree ? diceLine(line, { name, rating: '' }) : finishTest(line, standInSide(line, name));
}
