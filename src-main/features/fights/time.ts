import type { Fight } from '#shared/fight';
import { toEach } from '#shared/operation';
import { worldNow } from '../../model/bearers.ts';
import { actingIn, stopperOf } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import type { Plan } from '../../model/plan.ts';
import { roster } from '../../model/roster.ts';
import { carryOut } from '../../rules/changes.ts';
import { ACTING } from '../../rules/checks.ts';
import type { Time } from '../../rules/conditions.ts';
import { append } from '../log/append.ts';
import { cancel, perform } from '../log/operations.ts';

/** Lets time pass for these characters, with a line in the log if anything runs out. Returns its operation. */
export function pass(game: Game, ids: number[], time: Time): number {
  const changes = toEach(ids, { kind: 'pass', time });
  const { results } = carryOut(game.rules, worldNow(game), changes);
  if (results.length > 0) append(game, { kind: 'event', event: { what: 'expiry', changes } });
  else perform(game, changes);
  return game.campaign.operations.lastId;
}

/** Ends what lasts no longer than a fight, on those who have left the scene too. */
export function passFightEnd(game: Game): void {
  const affected = roster(game).filter(({ inScene, conditions }) => inScene || conditions.length > 0);
  pass(
    game,
    affected.map(({ id }) => id),
    'fightEnd',
  );
}

/** Starts the turn that a command has come to. One that a change of order took away before anyone acted never began. */
export function startTurn(game: Game): void {
  const { fight, log } = game.campaign;
  const combatant = actingIn(fight);
  if (!fight || !combatant || fight.underWay.some(({ key }) => key === fight.turn)) return;
  if (!fight.begun) for (const { operation } of fight.underWay) cancel(game, operation);
  const operation = pass(game, combatant.members, 'turnStart');
  const started = { key: combatant.key, afterEntry: log.page(null, 1)[0]?.id ?? 0, operation };
  game.campaign.fight = { ...fight, underWay: [...(fight.begun ? fight.underWay : []), started] };
}

/** Takes lost Holds off the order, ahead of the turn, so that their owners get no other in this round. */
export function withoutLostHolds(game: Game, fight: Fight): Fight {
  const losing = fight.order.filter((one) => one.onHold && stopperOf(game, one));
  const others = fight.order.filter((one) => !losing.includes(one));
  const current = Math.max(
    0,
    others.findIndex(({ key }) => key === fight.turn),
  );
  return {
    ...fight,
    order: others.toSpliced(current, 0, ...losing.map((one) => ({ ...one, onHold: false }))),
  };
}

/** Once whoever's turn it is has been seen to act, a change of order no longer takes the turn back to the top. */
export function noteActing({ campaign }: Game, { sides, purpose, visibility }: Plan): void {
  const { fight } = campaign;
  if (!fight || fight.begun || !purpose || visibility === 'secret') return;
  const acting = actingIn(fight)?.members ?? [];
  if (sides.some(({ actor, tags }) => tags.includes(ACTING) && acting.includes(actor.id ?? 0)))
    campaign.fight = { ...fight, begun: true };
}

/** 1 if someone's turn in this round is gone, since what is to last so many of their turns needs one round more. */
export function spentRound({ campaign: { fight } }: Game, id: number): number {
  const place = fight?.order.findIndex(({ members }) => members.includes(id)) ?? -1;
  return Number(
    fight !== null && place >= 0 && place < fight.order.findIndex(({ key }) => key === fight.turn),
  );
}
