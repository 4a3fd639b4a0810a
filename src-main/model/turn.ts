import type { Character, Condition } from '#shared/character';
import { isTest, joining, seriesOf } from '#shared/roll';
import type { Prompt } from '#shared/views';
import { ACTING } from '../rules/checks.ts';
import { stoppedBy } from '../rules/conditions.ts';
import { barOf, dueFor, type Action } from '../rules/mechanics.ts';
import { actingIn, isUp, membersOf, takesTurns } from './combatants.ts';
import type { ReadonlyGame } from './game.ts';

/** Room for damage and rerolls between the rolls of a group's members. */
const ROLLS_A_MEMBER = 4;
const ROLLS_BESIDES = 8;

/** How the step of undo begins that has moved the turn on. */
export const NEXT_TURN = 'Next turn';

/** The turn that is being taken, and what has been rolled in it. */
export interface Turn {
  members: Character[];
  /** The members who have acted. */
  acted: number[];
  /** What its members have yet to roll for. */
  due: (Prompt & { ids: number[] })[];
}

/** Whether something has given them one more roll in this turn. */
function hasActionLeft({ conditions }: Character): boolean {
  return conditions.some(({ once, option, until }) => once && option && until === 'thisTurn');
}

export function currentTurn(game: ReadonlyGame): Turn | null {
  const { fight, log } = game.campaign;
  const combatant = actingIn(fight);
  if (!fight || !combatant) return null;
  const members = membersOf(game, combatant);
  const owed = members.flatMap((member) =>
    dueFor(game.rules, member).map((prompt) => ({ prompt, id: member.id })),
  );
  if (members.length === 1 && owed.length === 0) return { members, acted: [], due: [] };

  const since = fight.underWay.find(({ key }) => key === fight.turn)?.afterEntry ?? Infinity;
  const sides = log
    .latestRolls(members.length * ROLLS_A_MEMBER + ROLLS_BESIDES)
    .flatMap((entry) =>
      seriesOf(entry) > since && isTest(entry) && entry.record.purpose ? entry.record.sides : [],
    );
  const rolled = (id: number, tag: string): boolean =>
    sides.some(({ actor, tags }) => actor.id === id && tags.includes(tag));
  const untried = owed.filter(({ id, prompt }) => !rolled(id, prompt.action));
  return {
    members,
    acted: members.flatMap((member) =>
      rolled(member.id, ACTING) && !hasActionLeft(member) ? member.id : [],
    ),
    due: [...Map.groupBy(untried, ({ prompt }) => prompt.action).values()].flatMap((alike) =>
      alike.slice(0, 1).map(({ prompt }) => ({ ...prompt, ids: alike.map(({ id }) => id) })),
    ),
  };
}

export function isAble(game: ReadonlyGame, character: Character): boolean {
  return isUp(game, character) && !stoppedBy(game.rules.conditions, character);
}

/** Whoever's turn it is; of a group, the first who has yet to act. */
export function actingCharacter(game: ReadonlyGame): Character | null {
  const { members = [], acted = [] } = currentTurn(game) ?? {};
  const next = members.find((member) => isAble(game, member) && !acted.includes(member.id));
  return next ?? members.find((member) => takesTurns(game, member)) ?? null;
}

/** Whether someone is left out when a whole group rolls a trait, or takes this action. */
function sitsOut(game: ReadonlyGame, character: Character, action: Action | null): boolean {
  const canTakePart = action && !action.reacts ? isAble : isUp;
  return !canTakePart(game, character) || Boolean(action && barOf(action, character));
}

/** Those of several who make a roll together. */
export function rollersAmong(
  game: ReadonlyGame,
  several: Character[],
  action: Action | null,
  secret: boolean,
): Character[] {
  const acts = action !== null && !action.reacts;
  const turn = acts ? currentTurn(game) : null;
  // Of two groups of one name, only the one whose turn it is acts.
  const areAlike = new Set(several.map(({ id, numbered }) => numbered?.stem ?? id)).size === 1;
  const due = areAlike ? several.filter(({ id }) => turn?.members.some((member) => member.id === id)) : [];
  const able = (due.length > 0 ? due : several).filter((one) => !sitsOut(game, one, action));
  return joining(able, turn?.acted ?? [], secret);
}

/** What is given outside a fight, and for no number of rounds, is not ended by the next fight. */
export function fromNow({ campaign }: ReadonlyGame, condition: Condition): Condition {
  const { until, ...lasting } = condition;
  return until === 'fightEnd' && condition.rounds === null && !campaign.fight ? lasting : condition;
}
