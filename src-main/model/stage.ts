import type { Handlers } from '#shared/contract/call';
import type { stageCalls } from '#shared/contract/tv';
import { refuse } from '#shared/refusal';
import { seriesOf, type Entry, type RollRecord } from '#shared/roll';
import type { TableView } from '#shared/views';
import type { Game } from './game.ts';
import { rollOf } from './log.ts';

export const stageHandlers: Handlers<Game, typeof stageCalls> = {
  'stage.hold': ({ campaign }, hold) => {
    const { stage } = campaign;
    campaign.stage = { ...stage, holdAfter: hold ? (stage.holdAfter ?? stage.lastShown) : null };
  },
  'stage.showAgain': (game, id) => {
    const { shown, id: entry } = rollOf(game, id);
    if (shown === null) refuse('That roll is secret. Reveal it to show it.');
    if (shown > shownUpTo(game)) refuse('That roll is being held. Release it to show it.');
    spotlight(game, entry);
  },
  'stage.rest': (game) => spotlight(game, null),
};

function spotlight(game: Game, entry: number | null): void {
  game.campaign.stage = { ...game.campaign.stage, spotlight: { entry, afterShown: shownUpTo(game) } };
}

/** Takes the next place in the order of what players see. */
export function nextShowing({ campaign }: Game): number {
  campaign.stage = { ...campaign.stage, lastShown: campaign.stage.lastShown + 1 };
  return campaign.stage.lastShown;
}

/** The last showing that has been let through to the TV. */
export function shownUpTo({ campaign: { stage } }: Game): number {
  return stage.holdAfter ?? stage.lastShown;
}

export function heldRolls({ campaign: { stage, log } }: Game): Entry<RollRecord>[] {
  const { holdAfter, lastShown } = stage;
  return holdAfter === null ? [] : log.shownBetween(holdAfter, lastShown, lastShown - holdAfter);
}

/** Null when the TV is not held. */
export function holdView(game: Game): TableView['held'] {
  const after = game.campaign.stage.holdAfter;
  return after === null ? null : { after, count: new Set(heldRolls(game).map(seriesOf)).size };
}
