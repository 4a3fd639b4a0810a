import { isDeepStrictEqual } from 'node:util';
import type { AimedChange, OperationData } from '#shared/operation';
import { seriesOf, type Entry } from '#shared/roll';
import { settledUpTo } from '../../model/bearers.ts';
import type { Game } from '../../model/game.ts';
import { party } from '../../model/roster.ts';
import { consequencesOf, type Consequences } from '../../rules/consequences.ts';
import { replay } from './replay.ts';

// The only two ways in which play changes a sheet.

const TOO_OLD =
  'That entry is from before this game session or this version of Openroll, so the sheets stay as they are.';

function addOperation(game: Game, changes: AimedChange[], cause: OperationData['cause']): number {
  const unplayed = { before: { characters: [], pools: null }, results: [], lapsed: null };
  return game.campaign.operations.insert({ cause, changes, players: party(game).length, ...unplayed }).id;
}

/** Makes changes that have no entry in the log. */
export function perform(game: Game, changes: AimedChange[]): void {
  if (changes.length === 0) return;
  const id = addOperation(game, changes, null);
  replay(game, id, [id]);
}

/** Makes the sheets follow an entry that is new, or that takes the place of `before`. */
export function followEntry(game: Game, before: Entry | null, after: Entry): void {
  const { campaign, rules } = game;
  const series = seriesOf(after);
  const was: Consequences = before ? consequencesOf(rules, before) : new Map();
  const now = consequencesOf(rules, after);
  const operations = was.size > 0 ? campaign.operations.causedBy(series) : [];
  const touched: number[] = [];
  const insisted: number[] = [];

  for (const [key, old] of was) {
    const changes = after.struck ? [] : (now.get(key) ?? []);
    if (isDeepStrictEqual(changes, before?.struck ? [] : old)) continue;
    const operation = operations.findLast(({ cause }) => cause?.key === key);
    if (operation && operation.id > settledUpTo(game)) {
      campaign.operations.put({ ...operation, changes });
      touched.push(operation.id);
      if (!operation.lapsed && !before?.struck) insisted.push(operation.id);
    } else {
      campaign.report.remark = TOO_OLD;
    }
  }
  for (const [key, changes] of now) {
    if (was.has(key)) continue;
    const id = addOperation(game, changes, { entry: series, key });
    touched.push(id);
    insisted.push(id);
  }
  if (touched.length > 0) replay(game, Math.min(...touched), insisted);
}
