import type { Entry, EntryRecord, Visibility } from '#shared/roll';
import { nextShowing } from '../../model/stage.ts';
import type { Game } from '../../model/game.ts';

type Links = Partial<Pick<Entry, 'rerollOf' | 'parent' | 'effects' | 'revisions'>>;

export function append(game: Game, record: EntryRecord, visibility: Visibility, links: Links = {}): Entry {
  return game.campaign.log.insert({
    at: game.now(),
    session: game.campaign.session?.number ?? null,
    record,
    visibility,
    shown: visibility === 'secret' ? null : nextShowing(game),
    rerollOf: null,
    parent: null,
    struck: null,
    revisions: [],
    effects: [],
    ...links,
  });
}

/** Notes something for the GM alone, and names the action after it. */
export function logEvent(game: Game, text: string): void {
  game.campaign.describe(text);
  append(game, { kind: 'event', text }, 'secret');
}
