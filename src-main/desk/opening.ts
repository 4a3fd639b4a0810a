import { settingsSchema } from '#shared/campaign';
import type { TableUpdate } from '#shared/views';
import type { Keeper } from '../campaign/keeper.ts';
import { Trouble, troubleOrDamage } from '../campaign/trouble.ts';
import type { Game } from '../model/game.ts';
import { tableUpdate } from '../views/table.ts';
import { EDITIONS } from '../systems/registry.ts';
import { tableFrame } from '../players/frame.ts';

/** The game in a file just opened, and its first view. A file that either screen cannot show is closed again. */
export function gameIn(
  keeper: Keeper,
  given: Pick<Game, 'random' | 'now'>,
): { game: Game; update: TableUpdate } {
  const { campaign, path } = keeper;
  try {
    const { edition } = campaign.settings;
    if (typeof edition === 'string' && !Object.hasOwn(EDITIONS, edition))
      throw new Trouble('unknownEdition', path);
    settingsSchema.parse(campaign.settings);
    const game = { ...given, campaign, rules: EDITIONS[edition] };
    tableFrame(game);
    return { game, update: tableUpdate(game, []) };
  } catch (error) {
    keeper.abandon();
    throw troubleOrDamage(error, path);
  }
}
