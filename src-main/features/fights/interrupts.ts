import type { Entry } from '#shared/entry';
import { isTest } from '#shared/roll';
import { isOut, stopperOf } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { actionOf } from '../../rules/mechanics.ts';
import { actNow } from './turns.ts';

/** Whoever is on Hold and has just acted, or won a roll to go first, has the turn. A secret roll changes no order. */
export function seizeTurn(game: Game, entry: Entry): void {
  const { fight, report } = game.campaign;
  if (!isTest(entry) || entry.visibility === 'secret') return;
  const { purpose, contest, sides } = entry.record;
  const isNew = entry.rerollOf === null && entry.parent === null;
  const id = sides[0]?.actor.id ?? 0;
  const waiting = fight?.order.find(({ onHold, members }) => onHold && members.includes(id));
  if (!waiting || !purpose || waiting.key === fight?.turn) return;
  const { seizesTurn, reacts } = actionOf(game.rules, purpose.kind);
  if (seizesTurn ? contest?.winner !== 0 : reacts || !isNew) return;
  if (stopperOf(game, waiting) || isOut(game, waiting)) return;
  const { label } = report;
  actNow(game, id);
  game.campaign.describe(label);
}
