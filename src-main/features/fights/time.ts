import type { Character } from '#shared/character';
import { namesWords } from '#shared/words';
import { worldNow } from '../../model/bearers.ts';
import { isUp, membersOf, nameOf } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { roster } from '../../model/roster.ts';
import { carryOut } from '../../rules/changes.ts';
import { stoppedBy, type Time } from '../../rules/conditions.ts';
import { append } from '../log/append.ts';
import { cancel, perform } from '../log/operations.ts';

/** Lets time pass for these characters, with a line in the log if anything runs out. Returns its operation. */
export function pass(game: Game, ids: number[], time: Time): number {
  const changes = ids.map((who) => ({ who, change: { kind: 'pass' as const, time } }));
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
  const combatant = fight?.order.find(({ key }) => key === fight.turn);
  if (!fight || !combatant || fight.underWay.some(({ key }) => key === fight.turn)) return;
  if (!fight.begun) for (const { operation } of fight.underWay) cancel(game, operation);
  const operation = pass(game, combatant.members, 'turnStart');
  const started = { key: combatant.key, afterEntry: log.page(null, 1)[0]?.id ?? 0, operation };
  game.campaign.fight = { ...fight, underWay: [...(fight.begun ? fight.underWay : []), started] };
}

/** Whoever is on Hold loses it to a condition that has just stopped them from acting. */
export function loseHolds(game: Game): void {
  const { fight, characters, report } = game.campaign;
  if (!fight?.order.some(({ onHold }) => onHold)) return;
  const isStopped = (one: Pick<Character, 'conditions'>): boolean =>
    Boolean(stoppedBy(game.rules.conditions, one));
  const wasAble = (id: number): boolean => {
    const before = report.changes.find(
      (change) => change.table === characters.name && change.id === id,
    )?.before;
    return Boolean(before && !isStopped(JSON.parse(before)));
  };
  const losing = fight.order.filter(
    (one) =>
      one.onHold &&
      one.members.some(wasAble) &&
      membersOf(game, one).every((member) => isStopped(member) || !isUp(game, member)),
  );
  if (losing.length === 0) return;

  // Ahead of the turn, so that they get no other in this round.
  const others = fight.order.filter((one) => !losing.includes(one));
  const current = Math.max(
    0,
    others.findIndex(({ key }) => key === fight.turn),
  );
  const order = others.toSpliced(current, 0, ...losing.map((one) => ({ ...one, onHold: false })));
  game.campaign.fight = { ...fight, order, begun: true };
  report.remark ??= `${namesWords(losing.map((one) => nameOf(game, one)))} is no longer on Hold.`;
}
