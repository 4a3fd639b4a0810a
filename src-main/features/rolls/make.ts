import { seriesOf, type Entry, type RollRecord, type Visibility } from '#shared/roll';
import { rollName } from '#shared/words';
import { freeOpenings } from '../../model/follow-ups.ts';
import type { Game } from '../../model/game.ts';
import type { Plan } from '../../model/plan.ts';
import { throwTest } from '../../model/throwing.ts';
import { append, placed } from '../log/append.ts';
import { exposing } from '../secrecy/visibility.ts';

/** Enters a new roll. If it is not secret and names someone hidden, the GM has said so. */
export function enterRoll(
  game: Game,
  thrown: RollRecord,
  visibility: Visibility,
  parent?: Entry<RollRecord>,
): void {
  const { record, exposed } =
    visibility === 'secret' ? { record: thrown, exposed: [] } : exposing(game, thrown);
  const links = parent && { parent: seriesOf(parent), opening: freeOpenings(game, parent)[0] ?? null };
  game.campaign.describe(`Roll ${rollName(record)}`);
  append(game, record, { ...placed(game, visibility), exposed, ...links });
}

export function rollTest(game: Game, plan: Plan, parent?: Entry<RollRecord>): void {
  enterRoll(game, throwTest(game, plan), plan.visibility, parent);
}
