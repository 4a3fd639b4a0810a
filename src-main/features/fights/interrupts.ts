import type { Entry } from '#shared/entry';
import { isTest, type Visibility } from '#shared/roll';
import { isOut, stopperOf } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import type { Plan } from '../../model/plan.ts';
import { actionOf } from '../../rules/mechanics.ts';
import { stageTurn } from './staging.ts';
import { startTurn } from './time.ts';
import { actNow } from './turns.ts';

/** A secret roll changes no order. The roll that takes the turn is part of it, and so stays on the TV. */
function actFromHold(
  game: Game,
  id: number | null | undefined,
  visibility: Visibility,
  shown?: number | null,
): void {
  const { fight, report } = game.campaign;
  const waiting = fight?.order.find(({ onHold, members }) => onHold && members.includes(id ?? 0));
  if (!id || !waiting || visibility === 'secret' || waiting.key === fight?.turn) return;
  if (stopperOf(game, waiting) || isOut(game, waiting)) return;
  const { label } = report;
  actNow(game, id);
  startTurn(game);
  stageTurn(game, shown ? shown - 1 : undefined);
  game.campaign.describe(label);
}

/** An action from Hold starts their turn first, so that what it brings on them is timed from that turn. */
export function leaveHold(game: Game, { purpose, sides, visibility }: Plan): void {
  const action = purpose && actionOf(game.rules, purpose.kind);
  if (action && !action.seizesTurn && !action.reacts) actFromHold(game, sides[0].actor.id, visibility);
}

/** Whoever has just won a roll to go first, from Hold, acts now. */
export function seizeTurn(game: Game, entry: Entry): void {
  if (!isTest(entry)) return;
  const { purpose, contest, sides } = entry.record;
  if (purpose && actionOf(game.rules, purpose.kind).seizesTurn && contest?.winner === 0)
    actFromHold(game, sides[0]?.actor.id, entry.visibility, entry.shown);
}
