import { refuse } from '#shared/refusal';
import type { Options } from '#shared/requests';
import { listed, NUMBER_WORDS } from '#shared/words';
import { dueRollers } from '../model/challenge-turns.ts';
import { isUp } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { openChallenges, progressOf, takesPart } from '../model/progress.ts';
import { party, present } from '../model/roster.ts';
import { actingCharacter, currentTurn } from '../model/turn.ts';
import { DEAD, hasCondition, SURRENDERED } from '../rules/conditions.ts';
import { barOf, type Action, type Move } from '../rules/mechanics.ts';
import { wordsOf } from '../rules/names.ts';
import { SLEEP } from '../rules/stances.ts';
import { actionLine } from './action-lines.ts';
import { refuseAside } from './asides.ts';
import { dealtFor } from './challenge-verbs.ts';
import { arrivalLine, ARRIVING } from './character-verbs.ts';
import { call, type Command, type Line } from './command.ts';
import { drawsLine } from './fight-verbs.ts';
import { DICE_OR_NUMBER, healLine, hurtLine, takesLine } from './harm-lines.ts';
import { among, maybeCharacter } from './lookups.ts';
import { alone, idsOf, idsStillUp, readPeople, type Named } from './people.ts';

/** What someone can be said to do. Its words can stand before the name or after it, in any person. */
interface Predicate {
  words: string[];
  /** Who does it if its word comes first and no name follows. */
  implied?: 'acting' | 'actingFriend' | 'party' | 'friends' | 'nobody';
  /** Whether a name after its word is more likely its target. */
  transitive?: boolean;
  /** Whether an amount follows the name. */
  takesAmount?: boolean;
  /** Whether options can come before its word. */
  takesOptions?: boolean;
  read(line: Line, people: Named, word: string, options?: Options): Command;
}

function turnOf({ members: [first] }: Named): number {
  return first?.id ?? refuse('Nobody is there.');
}

function becoming(name: string): Predicate['read'] {
  return (line, people) => call('characters.addCondition', { ids: idsStillUp(line, people), name });
}

/** A hero who escapes or retreats is still at the table, and whoever is held escapes by a roll. */
function leavingLine(line: Line, people: Named, word: string): Command {
  const action = line.game.rules.actions.find(({ facts }) => facts.words.includes(word));
  if (action && people.members.some((one) => !barOf(action, one)))
    return actionLine(line, action, people, {});
  if (word !== 'leave' && people.members.some(({ kind }) => kind === 'pc'))
    refuse('To take a hero off the Table, type “leaves”.');
  return call('fights.dismiss', idsStillUp(line, people));
}

function endingTurn({ game }: Line, people: Named): Command {
  const isActing = currentTurn(game)?.members.some(({ id }) => id === turnOf(people));
  return isActing ? call('fights.next', undefined) : refuse('It is not their turn.');
}

const ANY_SYSTEM: Predicate[] = [
  { words: ['take', 'suffer'], implied: 'nobody', read: takesLine },
  { words: ['hurt'], takesAmount: true, read: hurtLine },
  { words: ['heal'], implied: 'nobody', takesAmount: true, read: healLine },
  { words: ['kill', 'die'], read: becoming(DEAD) },
  {
    words: ['leave', 'flee', 'escape', 'retreat', 'run away', 'run off', 'get away', 'exit', 'dismiss'],
    read: leavingLine,
  },
  { words: ['surrender', 'yield'], read: becoming(SURRENDERED) },
  { words: ARRIVING, read: arrivalLine },
  { words: ['fatigue'], read: becoming('Fatigued') },

  { words: ['hold', 'go on hold'], read: (_line, people) => call('fights.hold', turnOf(people)) },
  { words: ['wait'], implied: 'acting', read: (_line, people) => call('fights.hold', turnOf(people)) },
  {
    words: ['act', 'act now', 'turn'],
    read: (_line, people) => call('fights.act', turnOf(people)),
  },
  { words: ['skip', 'end turn', 'done', 'is done'], read: endingTurn },
];

const HOURS_A_NIGHT = 6;
const HOURS = new RegExp(`(?:for )?(?:\\d+|an?|${NUMBER_WORDS.join('|')}) ?(?:hours?|hrs?|h)\\b`, 'iy');

/** "2 hours" or "for an hour". */
function readHours({ reader }: Line): number | undefined {
  const typed = reader.match(HOURS)?.toLowerCase();
  if (!typed) return undefined;
  const spelled = NUMBER_WORDS.findIndex((word) => wordsOf(typed).includes(word));
  return Number(/\d+/.exec(typed)?.[0] ?? (spelled < 0 ? 1 : spelled));
}

function movePredicate({ kind, words, offers, ends, forParty, whileOut, byTheHour }: Move): Predicate {
  return {
    words,
    implied: forParty || byTheHour ? 'friends' : 'acting',
    read(line, people) {
      const { game, reader } = line;
      const hours = byTheHour ? readHours(line) : undefined;
      const isParty = people.members.length > 1 && people.members.every((one) => one.kind !== 'foe');
      if (kind === SLEEP && game.campaign.fight && !isParty)
        refuse('A night’s rest comes after the fight. For the condition, type “is asleep”.');
      const able = people.members.filter(
        (one) => !people.whole || ((whileOut || isUp(game, one)) && (!ends || hasCondition(one, ends))),
      );
      const items = able.flatMap((one) => [
        ...offers(one).flatMap(({ item }) => item ?? []),
        ...(game.rules.sheets.ammunition?.(one.sheet) ?? []).map(({ name }) => name),
      ]);
      const item = reader.name(among([...new Set(items)], (name) => name)) ?? '';
      // Whom they aim at or run to makes no difference.
      if (reader.word('at', 'to')) readPeople(line);
      return call('characters.move', {
        ids: idsOf(able.length > 0 ? { ...people, members: able } : people),
        kind: (hours ?? 0) >= HOURS_A_NIGHT ? SLEEP : kind,
        item,
        hours,
      });
    },
  };
}

function actionPredicate(action: Action): Predicate {
  const { facts, forParty, manners } = action;
  // "heal tam" may lack its amount, and is first aid by whoever is acting only if it has their dice.
  const isShared = ANY_SYSTEM.some(({ words }) => words.includes(facts.kind));
  return {
    words: facts.words,
    implied: facts.ofGroup ? undefined : forParty ? 'party' : isShared ? 'actingFriend' : 'acting',
    transitive: facts.needs.includes('target') || facts.needs.includes('item'),
    takesOptions: true,
    read: (line, people, word, options) =>
      actionLine(line, action, people, {
        ...manners?.[word],
        options: { ...manners?.[word]?.options, ...options },
      }),
  };
}

function predicatesOf({ rules, campaign }: ReadonlyGame): Predicate[] {
  const redraw: Predicate = {
    words: rules.initiative.redraw?.words ?? [],
    implied: 'acting',
    read: ({ reader }, people) =>
      call('fights.redraw', { character: turnOf(people), typed: reader.takeRest().replace(/^= */, '') }),
  };
  const drawing: Predicate = {
    words: [...rules.initiative.words, ...(rules.facts.hasCards ? ['draw', 'drew'] : [])],
    read(line, people, word) {
      const typed = line.reader.takeRest().replace(/^= */, '');
      const isLoose = /^(?:a )?(?:card)?$/i.test(typed) && !rules.initiative.words.includes(word);
      return isLoose
        ? call('stage.draw', { secret: line.secret })
        : drawsLine(line, [{ character: turnOf(people), typed }]);
    },
  };
  // In a fight it is paid for.
  const drawingAgain: Predicate = {
    words: rules.facts.hasCards && !campaign.fight ? ['redraw'] : [],
    read: (line, people) => drawsLine(line, [{ character: turnOf(people), typed: '' }]),
  };
  const rests = rules.moves.flatMap(({ forParty, words }) => (forParty ? `“${words[0]}”` : []));
  const someRest: Predicate = {
    words: rests.length > 0 && !rules.moves.some(({ words }) => words.includes('rest')) ? ['rest'] : [],
    implied: 'friends',
    read(line, people, word) {
      const hourly = rules.moves.find(({ byTheHour }) => byTheHour);
      const { at } = line.reader;
      const hours = readHours(line);
      line.reader.at = at;
      if (!hourly || !hours) refuse(`For how long? Type ${listed([...rests, '“rests 2 hours”'], 'or')}.`);
      return movePredicate(hourly).read(line, people, word);
    },
  };
  const withdrawing: Predicate = {
    words: ['withdraw', 'give up'],
    read(line, people) {
      const ids = idsOf(people);
      const challenge =
        openChallenges(line.game).findLast((one) => ids.some((id) => takesPart(line.game, one, id))) ??
        refuse('They are in no challenge that is running.');
      return call('challenges.withdraw', { id: challenge.id, ids });
    },
  };
  const passing: Predicate = {
    words: rules.facts.hasCards ? ['pass'] : [],
    read(line, people) {
      const task = dealtFor(line, idsOf(people));
      if (!task)
        return line.game.campaign.fight
          ? endingTurn(line, people)
          : refuse('No challenge with cards is running.');
      const due = idsOf({ ...people, members: dueRollers(line.game, task, progressOf(line.game, task)) });
      return call('challenges.pass', {
        id: task.id,
        ids: idsOf(people).filter((id) => !people.whole || due.includes(id)),
      });
    },
  };
  return [
    ...ANY_SYSTEM,
    passing,
    withdrawing,
    ...rules.moves.map(movePredicate),
    someRest,
    redraw,
    drawing,
    drawingAgain,
    ...rules.actions.map(actionPredicate),
  ];
}

export function predicateWords(game: ReadonlyGame): string[] {
  return predicatesOf(game).flatMap(({ words }) => words.filter((word) => !word.includes(' ')));
}

function finished(line: Line, predicate: Predicate, people: Named, word: string, options?: Options): Command {
  const command = predicate.read(line, people, word, options);
  refuseAside(line);
  line.reader.finish();
  return command;
}

/** After a name: one way of reading on for each predicate. */
export function predicateWays(line: Line, people: Named, options?: Options): (() => Command | null)[] {
  const fitting = predicatesOf(line.game).filter(({ takesOptions }) => takesOptions || !options);
  return fitting.map((predicate) => () => {
    const word = line.reader.phrase(predicate.words);
    return word === null ? null : finished(line, predicate, people, word, options);
  });
}

function impliedBy({ game, reader }: Line, { implied }: Predicate, word: string): Named | null {
  if (implied === 'party') return { members: party(game), whole: true };
  if (implied === 'friends')
    return { members: present(game).filter(({ kind }) => kind !== 'foe'), whole: true };
  if (implied === 'nobody') return DICE_OR_NUMBER.test(reader.rest) ? { members: [], whole: false } : null;
  const isFirstAid = actingCharacter(game)?.kind !== 'foe' && /=|\d \d/.test(reader.rest);
  if (!implied || (implied === 'actingFriend' && !isFirstAid)) return null;
  return alone(actingCharacter(game) ?? refuse(`It is nobody’s turn. Add a name, like “name ${word}”.`));
}

/** A line that starts with a predicate's word. Null if it does not. */
export function verbFirstLine(line: Line): Command | null {
  const { reader } = line;
  const ways = predicatesOf(line.game).map((predicate) => (): Command | null => {
    const word = reader.phrase(predicate.words);
    if (word === null) return null;
    const by = (subject: () => Named | null) => (): Command | null => {
      const people = subject();
      return people && finished(line, predicate, people, word);
    };
    const lastResort = (): Named | null => {
      const character = maybeCharacter(line);
      return character && alone(character);
    };
    const named = by(() => readPeople(line, predicate.takesAmount) ?? lastResort());
    const implied = by(() => impliedBy(line, predicate, word));
    const command = reader.firstOf(predicate.transitive ? [implied, named] : [named, implied]);
    return (
      command ??
      refuse(reader.done ? `Add a name after “${word}”.` : `Nobody is called “${reader.nextText}”.`)
    );
  });
  return reader.firstOf(ways);
}
