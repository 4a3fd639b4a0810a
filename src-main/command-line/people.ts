import type { Character, CharacterKind } from '#shared/character';
import { refuse } from '#shared/refusal';
import { isTest } from '#shared/roll';
import { isUp } from '../model/combatants.ts';
import { recentRolls } from '../model/log.ts';
import { absentHeroes, present } from '../model/roster.ts';
import { currentTurn, isAble } from '../model/turn.ts';
import { bestMatches, wordsOf } from '../rules/names.ts';
import { plural, singular } from '../rules/plurals.ts';
import type { Line } from './command.ts';
import { characters, inPlay, quotedCharacter, strictly } from './lookups.ts';
import { readCount, readOption } from './option-words.ts';
import type { Lookup } from './reader.ts';

/** Whom a line names in one place: someone, a group or some of it, the party, or a list of these. */
export interface Named {
  members: Character[];
  /** Whether they were named as a whole, and so need not all take part. */
  whole: boolean;
}

const SIDES: Record<string, CharacterKind> = {
  party: 'pc',
  everyone: 'pc',
  heroes: 'pc',
  allies: 'ally',
  foes: 'foe',
};
export const SIDE_WORDS = Object.keys(SIDES);

const FAILED = ['failed', 'failures', 'those who failed', 'whoever failed', 'all who failed'];
const SPAN = String.raw`\d+(?:(?:-| - | to )\d+)?`;
const AND = /,? *(?:and |& *)|, */iy;

export function alone(character: Character): Named {
  return { members: [character], whole: false };
}

/** Groups of one name count as one, so that a latecomer is among "smugglers". */
function groups({ game }: Line, byPlural: boolean): Lookup<Character[]> {
  const members = present(game).filter(({ group }) => group);
  const stemOf = ({ numbered, group }: Character): string => numbered?.stem ?? singular(group?.name ?? '');
  const all = [...Map.groupBy(members, stemOf)].map(([stem, alike]) => ({
    alike,
    name: byPlural ? plural(stem) : stem,
  }));
  const lastWord = (text: string): string | undefined => wordsOf(text).at(-1);
  return {
    find: (text) =>
      bestMatches(text, all, ({ name }) => name).flatMap(({ name, alike }) =>
        lastWord(name) === lastWord(text) ? [alike] : [],
      ),
    name: ([first]) => first?.group?.name ?? '',
  };
}

/** "1-3" or "1, 4 and 5" after a group's name. With `amountFollows`, a last number by itself is left for that. */
function someOf(
  { game, reader }: Line,
  members: Character[],
  amountFollows: boolean,
  byPlural: boolean,
): Character[] | null {
  const counting = game.rules.facts.options.flatMap(({ count, words }) => (count ? words : []));
  const notCounting = counting.length > 0 ? `(?! *(?:${counting.join('|')})\\b(?! *\\d))` : '';
  const span = `${SPAN}(?![\\dd+])${notCounting}`;
  if (amountFollows && /^\d+(?!\d|.*\d)/.test(reader.rest)) return null;
  // After one member's number, further ones are faces.
  const between = `,? and |, *| *& *${byPlural && !amountFollows ? '| ' : ''}`;
  const typed = reader.match(new RegExp(`${span}(?:(?:${between})${span})*`, 'iy'));
  if (typed === null) return null;
  return (typed.match(new RegExp(SPAN, 'gi')) ?? []).flatMap((part) => {
    const [from = 0, to = from] = (part.match(/\d+/g) ?? []).map(Number);
    const chosen = members.filter(
      ({ numbered }) => numbered && numbered.number >= from && numbered.number <= to,
    );
    return chosen.length > 0 ? chosen : refuse(`The group has no number ${part.trim()}.`);
  });
}

/** "2 smugglers" are the first two who can act, and have not. */
function soMany({ game }: Line, members: Character[], count: number): Character[] {
  const able = members.filter((one) => !one.hidden && isAble(game, one));
  const acted = currentTurn(game)?.acted ?? [];
  const fresh = able.filter(({ id }) => !acted.includes(id));
  const chosen = (fresh.length > 0 ? fresh : able).slice(0, count);
  return count > 0 && chosen.length === count
    ? chosen
    : refuse(`Only ${chosen.length} of them can act. Name them by number.`);
}

function whoFailed({ game }: Line): Character[] {
  const sides = recentRolls(game).find(isTest)?.record.sides ?? [];
  const ids = sides.flatMap(({ actor, outcome }) =>
    outcome.verdict && outcome.verdict !== 'success' ? actor.id : [],
  );
  const members = present(game).filter(({ id }) => ids.includes(id));
  return members.length > 0 ? members : refuse('Nobody failed the latest test.');
}

function readPart(line: Line, amountFollows: boolean): Named | null {
  const { game, reader } = line;
  const group = (byPlural: boolean) => (): Named | null => {
    const count = byPlural && reader.at === 0 ? readCount(reader) : null;
    const isPair = byPlural && reader.word('all', 'both') === 'both';
    const members = reader.name(groups(line, byPlural));
    if (isPair && members && members.filter((one) => isUp(game, one)).length > 2)
      refuse('There are more than two. Name them by number.');
    if (members && count !== null) return { members: soMany(line, members, count), whole: false };
    const some = members && someOf(line, members, amountFollows, byPlural);
    return some ? { members: some, whole: false } : members && byPlural ? { members, whole: true } : null;
  };
  const side = (): Named | null => {
    reader.word('for', 'to', 'at', 'on');
    reader.word('the');
    const kind = SIDES[reader.word(...SIDE_WORDS) ?? ''];
    const members = present(game).filter((other) => other.kind === kind);
    if (kind === 'pc' && members.length === 0 && absentHeroes(game).length > 0)
      refuse('No hero is at the table. “add party” brings them.');
    return kind ? { members, whole: true } : null;
  };
  const one = (): Named | null => {
    const character = quotedCharacter(line) ?? reader.name(strictly(characters(inPlay(game))));
    return character && alone(character);
  };
  const failed = (): Named | null =>
    reader.phrase(FAILED) ? { members: whoFailed(line), whole: false } : null;
  return reader.furthest([side, failed, one, group(true), group(false)]);
}

/** Null if no name comes next. */
export function readPeople(line: Line, amountFollows = false): Named | null {
  const { reader } = line;
  const first = readPart(line, amountFollows);
  // After a comma an option ends the list, unless it is the start of a longer name.
  const further = (): Named | null =>
    reader.furthest<Named | false>([
      () => (readOption(line) ? false : null),
      () => readPeople(line, amountFollows),
    ]) || null;
  const others = first && reader.firstOf([() => (reader.match(AND) === null ? null : further())]);
  if (!first || !others) return first;
  return { members: [...new Set([...first.members, ...others.members])], whole: first.whole && others.whole };
}

/** Where only one can roll, a group's name stands for the first of it who is up. */
export function firstOfGroup(line: Line): Character | null {
  const members = line.reader.name(groups(line, true)) ?? [];
  const up = members.filter((one) => isUp(line.game, one));
  return up.find(({ hidden }) => !hidden) ?? up[0] ?? null;
}

export function idsOf({ members }: Named): number[] {
  return members.map(({ id }) => id);
}

/** Of a whole group, harm is aimed at those who still stand. */
export function idsStillUp({ game }: Pick<Line, 'game'>, people: Named): number[] {
  const up = people.members.filter((member) => !people.whole || isUp(game, member));
  return idsOf(up.length > 0 ? { ...people, members: up } : people);
}
