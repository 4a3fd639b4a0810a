import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Game } from '../model/game.ts';
import { emptyFrame, liveFrame } from '../players/frame.ts';
import { thinned } from '../players/still.ts';

/** A Hold keeps the frame `still`, or shows an `empty` one. */
export const owedHoldSchema = z.enum(['still', 'empty']);
export type OwedHold = z.output<typeof owedHoldSchema>;

/** Before a command: writes a Hold that is owed, with the frame that it keeps up. */
export function freeze(game: Game, owed: OwedHold | null): void {
  const { stage } = game.campaign;
  const wanted = owed !== null || stage.hold !== null;
  if (!wanted || (stage.hold?.still && owed !== 'empty')) return;
  const still = owed === 'empty' ? emptyFrame(game) : liveFrame(game).traced;
  game.campaign.stage = { ...stage, hold: { after: stage.hold?.after ?? stage.lastShown, still } };
}

/** After a command: what has left the held frame is taken out of it, so that it cannot come back. */
export function thinStill(game: Game): void {
  const { stage } = game.campaign;
  if (!stage.hold?.still) return;
  const still = thinned(game, stage.hold.still);
  if (!isDeepStrictEqual(still, stage.hold.still))
    game.campaign.stage = { ...stage, hold: { ...stage.hold, still } };
}

export function release({ campaign }: Game): void {
  campaign.describe('Release the TV');
  campaign.stage = { ...campaign.stage, hold: null };
}
