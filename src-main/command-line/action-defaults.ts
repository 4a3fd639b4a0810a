import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { Options } from '#shared/requests';
import { usualWay } from '../model/challenge-turns.ts';
import { takesTurns } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { recentRolls } from '../model/log.ts';
import { openChallenges, takesPart } from '../model/progress.ts';
import { findCharacter } from '../model/roster.ts';
import { listedTn } from '../model/routing.ts';
import { rollersAmong } from '../model/turn.ts';
import { ACTING, BLOW } from '../rules/checks.ts';
import { droppedName, hasCondition } from '../rules/conditions.ts';
import { holds } from '../rules/effects.ts';
import { tagsWanted } from '../rules/feature-options.ts';
import { barOf, NEXT_ROLL, takenAs, type Action, type Item, type Manner } from '../rules/mechanics.ts';
import { typedOptions } from '../rules/options.ts';
import type { Line } from './command.ts';
import type { Named } from './people.ts';
import type { Particulars } from './test-lines.ts';

// What an action's line leaves unsaid: the weapon, who of a group rolls, and the trait that is helped.

/** What a line has said of an action so far. */
export interface Said extends Particulars {
  item?: Item;
  targets: number[];
  /** The one that is rolled, and the one that the action is about. */
  trait?: string;
  about?: string;
  /** Whether the trait came after "with". */
  isWith?: boolean;
}

/** The item that they have used already in this turn. */
function lastUsed(game: ReadonlyGame, { id }: Character, { facts }: Action): string | undefined {
  const { fight } = game.campaign;
  const since = fight?.underWay.find(({ key }) => key === fight.turn)?.afterEntry;
  const rolls = since === undefined ? [] : recentRolls(game).filter((entry) => entry.id > since);
  const own = rolls
    .map(({ record }) => takenAs(facts.kind, record))
    .find((one) => one?.sides[0]?.actor.id === id);
  return own?.purpose.item;
}

/** The one in hand or the first that suits the verb and the options, as "shoots" and "long" call for a ranged weapon. */
export function itemMeant(
  { game }: Line,
  action: Action,
  actor: Character,
  { tag }: Manner,
  options: Options,
): Item | undefined {
  const own = action.items?.(actor.sheet);
  const [verb] = action.facts.words;
  if (!own) return undefined;
  if (own.length === 0) refuse(`${actor.name} has nothing to ${verb}.`);
  if (!action.facts.needs.includes('target'))
    refuse(`${actor.name} can ${verb} ${own.map(({ name }) => name).join(', ')}.`);
  const inHand = lastUsed(game, actor, action);
  const isDropped = ({ name }: Item): number => Number(hasCondition(actor, droppedName(name)));
  const named = own
    .filter(({ tags = [] }) => !tag || tags.includes(tag))
    .sort((a, b) => isDropped(a) - isDropped(b) || Number(b.name === inHand) - Number(a.name === inHand));
  const wanted = typedOptions(game.rules, options).flatMap(({ option }) => tagsWanted(actor.sheet, option));
  const suits = ({ tags = [] }: Item): boolean => holds(wanted, [ACTING, BLOW, action.facts.kind, ...tags]);
  return (
    named.find(suits) ??
    named[0] ??
    refuse(`${actor.name} has no ${tag} weapon. ${actor.name} has ${own.map(({ name }) => name).join(', ')}.`)
  );
}

export function rollersOfAction({ game }: Line, action: Action, people: Named, secret: boolean): Character[] {
  const { members, whole } = people;
  const named =
    members.length > 1 ? members.filter((one) => takesTurns(game, one) && !barOf(action, one)) : members;
  const able = whole ? rollersAmong(game, members, action, secret) : named;
  // Their bar is for the plan to tell, so that the line can still be changed by clicks.
  if (able.length === 0 && members.every((one) => barOf(action, one))) return members;
  if (able.length === 0)
    refuse(members.map((one) => barOf(action, one)).find(Boolean) ?? 'None of them can act.');
  return action.facts.ofGroup ? able.slice(0, 1) : able;
}

/** Empty for the trait that is rolled. One that the lead lacks, or has no use for in their challenge, is not what "with" meant to help. */
export function helpedTrait(
  { game }: Line,
  { trait = '', about, targets: [lead = 0], isWith }: Said,
): string {
  if (about) return trait && about !== trait ? about : '';
  const sheet = findCharacter(game, lead)?.sheet;
  if (!isWith || !sheet) return '';
  const theirs = openChallenges(game).filter((one) => !one.secret && takesPart(game, one, lead));
  const isOfNoUse = theirs.length > 0 && theirs.every((one) => listedTn(game, one, trait) === undefined);
  return isOfNoUse || !game.rules.sheets.traits(sheet).own.includes(trait) ? NEXT_ROLL : '';
}

/** With no trait, help is with what the lead rolls in their challenge. */
export function challengeTrait({ game }: Line, { targets: [id = 0] }: Said): string | undefined {
  const lead = findCharacter(game, id);
  const challenge = openChallenges(game).findLast((one) => !one.secret && takesPart(game, one, id));
  return lead && challenge ? usualWay(game, challenge, lead)?.check.trait : undefined;
}
