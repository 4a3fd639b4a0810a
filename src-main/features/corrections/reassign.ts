import { isDeepStrictEqual } from 'node:util';
import type { Amendment } from '#shared/contract/rolls';
import { refuse } from '#shared/refusal';
import type { TestRequest } from '#shared/requests';
import type { Modifier, Side, TestRecord } from '#shared/roll';
import { bearersAt, type Bearers } from '../../model/bearers.ts';
import type { Game } from '../../model/game.ts';
import { GM_MODIFIER, opponentIn, planAction, planSides, type PlannedSide } from '../../model/plan.ts';
import { actionOf } from '../../rules/mechanics.ts';

export const NO_TARGET = 'That roll has no target.';

/** The request as it would have been made. Someone who lacks the weapon attacks with their first. */
function requestOf(
  game: Game,
  record: TestRecord,
  index: number,
  { who, trait, target }: Amendment,
  bearers: Bearers,
): TestRequest {
  const sides = record.request.sides.map((side, at) => ({
    ...side,
    ...(at === index && {
      who: who === undefined ? side.who : { id: who },
      trait: trait ?? record.sides[at]?.check.trait ?? '',
    }),
  }));
  const { purpose } = record.request;
  const action = purpose && actionOf(game.rules, purpose.kind);
  if (action?.facts.personal) refuse('That roll belongs to whoever was hurt. Strike it and roll again.');
  const isAimed = action?.facts.needs.includes('target');
  if (target !== undefined && !isAimed) refuse(NO_TARGET);
  if (!purpose) return { ...record.request, sides };

  const items = who !== undefined && isAimed ? (action?.items?.(bearers(who).sheet) ?? []) : [];
  const [first] = items.some(({ name }) => name === purpose.item) ? [] : items;
  const other = first && { item: first.name, options: {} };
  return { ...record.request, sides, purpose: { ...purpose, target: target ?? purpose.target, ...other } };
}

/** The modifiers with those from the roller's or the opponent's state taken from `others`. */
function withThose(modifiers: Modifier[], from: Modifier['from'], others: Modifier[]): Modifier[] {
  const isThat = (modifier: Modifier): boolean => modifier.from === from;
  return [...modifiers.filter((modifier) => !isThat(modifier)), ...others.filter(isThat)];
}

/** What has not been amended keeps the modifiers that it had. */
function reassigned(
  game: Game,
  side: Side,
  planned: PlannedSide,
  sameOpponent: boolean,
  retyped: boolean,
): Side {
  const { tests } = game.rules;
  const samePerson = planned.actor.id === side.actor.id;
  const sameRoll = samePerson && planned.check.trait === side.check.trait;
  const check = sameRoll ? side.check : planned.check;
  const own =
    samePerson && !sameRoll ? withThose(check.modifiers, 'roller', side.check.modifiers) : check.modifiers;
  const modifiers = withThose(own, 'opponent', (sameOpponent ? side : planned).check.modifiers);

  const sameDice = isDeepStrictEqual(tests.dice(check.diceSet), tests.dice(side.check.diceSet));
  if (!sameDice && !retyped)
    refuse(
      `${planned.actor.name} would roll ${tests.notation(check)}, so these dice cannot be kept. Add the faces after “=”.`,
    );
  return {
    ...side,
    actor: samePerson ? side.actor : planned.actor,
    check: { ...check, modifiers },
    unseen: samePerson && side.unseen,
    attempts: sameDice ? side.attempts : [],
  };
}

/** The test with another character, trait or target on one side, everyone as they were then, and the dice as they fell. */
export function reassign(game: Game, record: TestRecord, index: number, amendment: Amendment): TestRecord {
  const { who, trait, target, faces } = amendment;
  if (!record.sides[index]) refuse('The roll has no such side.');
  if (who === undefined && trait === undefined && target === undefined) return record;

  const bearers = bearersAt(game, record.moment);
  const request = requestOf(game, record, index, amendment, bearers);
  const action = planAction(game, request, bearers);
  if (trait !== undefined && action?.trait) refuse('The weapon or the spell settles which trait is rolled.');
  const typed = (at: number): number =>
    record.sides[at]?.check.modifiers.find(({ name }) => name === GM_MODIFIER)?.value ?? 0;
  const asTyped = request.sides.map((side, at) => ({ ...side, modifier: typed(at) }));
  const planned = planSides(game, { ...request, sides: asTyped }, action, bearers);
  const sameOpponent = opponentIn(game, request) === opponentIn(game, record.request);
  return {
    ...record,
    request,
    sides: record.sides.map((side, at) =>
      reassigned(game, side, planned[at] ?? side, sameOpponent, faces !== ''),
    ),
    purpose: action?.purpose ?? null,
    tn: request.tn ?? action?.tn ?? record.tn,
    tnPrivate: record.tnPrivate || Boolean(action?.tnPrivate),
  };
}
