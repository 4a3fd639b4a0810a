import { seriesOf } from '#shared/roll';
import type { TableView } from '#shared/views';
import type { ReadonlyGame } from './game.ts';

/** The last showing that has been let through to the TV. */
export function shownUpTo({ campaign: { stage } }: ReadonlyGame): number {
  return stage.hold?.after ?? stage.lastShown;
}

/** Null when the TV is not held. */
export function holdView({ campaign: { stage, log } }: ReadonlyGame): TableView['held'] {
  if (!stage.hold) return null;
  const { after } = stage.hold;
  const held = log.shownBetween(after, stage.lastShown, stage.lastShown - after);
  return { after, count: new Set(held.map(seriesOf)).size };
}
