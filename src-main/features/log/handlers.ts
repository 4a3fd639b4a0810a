import type { Handlers } from '#shared/contract/call';
import type { logCalls } from '#shared/contract/rolls';
import { refuse } from '#shared/refusal';
import { isRoll, seriesOf, type Entry } from '#shared/roll';
import type { Game } from '../../model/game.ts';
import { bringAbout } from '../rolls/consequences.ts';
import { strike } from '../rolls/revise.ts';
import { append } from './append.ts';
import { entryOf, rollName, rollOf } from '../../model/log.ts';
import { conceal, reveal } from './secrecy.ts';
import { entryView } from '../../views/entries.ts';

export const logHandlers: Handlers<Game, typeof logCalls> = {
  'log.page': (game, { before, count }) =>
    game.campaign.log.page(before, count).map((entry) => entryView(game, entry)),
  'log.note': (game, text) => {
    game.campaign.describe('Add a private note');
    append(game, { kind: 'note', text }, 'secret');
  },
  'log.reveal': (game, { entry, as }) => reveal(game, entry, as),
  'log.conceal': (game, { entry }) => conceal(game, entry),
  'log.strike': (game, { entry }) =>
    strikeByHand(game, entry === null ? rollOf(game, null) : entryOf(game, entry)),
  'log.restore': (game, { entry }) => restore(game, entryOf(game, entry)),
};

const nameOf = (entry: Entry): string => (isRoll(entry) ? rollName(entry.record) : 'an entry');

function strikeByHand(game: Game, entry: Entry): void {
  if (entry.struck) refuse('That entry is struck already.');
  game.campaign.describe(`Strike ${nameOf(entry)}`);
  strike(game, entry);
}

function restore(game: Game, entry: Entry): void {
  const { campaign } = game;
  if (entry.struck !== 'struck') refuse('Only a struck entry can be restored.');
  if (entry.parent && entryOf(game, entry.parent).struck)
    refuse('Restore the roll that this one follows first.');
  campaign.describe(`Restore ${nameOf(entry)}`);
  for (const attempt of campaign.log.series(seriesOf(entry)).filter(({ struck }) => struck === 'struck')) {
    campaign.log.put({
      ...attempt,
      struck: null,
      revisions: [...attempt.revisions, { at: game.now(), what: 'restored' }],
    });
  }
  if (!isRoll(entry)) return;
  const roll = rollOf(game, entry.id);
  campaign.log.put({ ...roll, ...bringAbout(game, roll.record) });
}
