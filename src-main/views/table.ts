import { isDeepStrictEqual } from 'node:util';
import type { TableUpdate, TableView } from '#shared/views';
import type { Report } from '../campaign/campaign.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { absentHeroes, present } from '../model/roster.ts';
import { holdView } from '../model/stage.ts';
import { runningViews } from './challenges.ts';
import { poolViews, summaryOf } from './characters.ts';
import { viewsAround } from './entries.ts';
import { fightView } from './fight.ts';
import { nextStep } from './next-step.ts';
import { owed } from './owed.ts';
import { part } from './part.ts';
import { sceneOnTable } from './scenes.ts';

/** `holdOwed` is a Hold that the file has not been able to take yet. */
export function tableView(game: ReadonlyGame, holdOwed: boolean): TableView {
  const { campaign, rules } = game;
  return {
    path: campaign.path,
    settings: campaign.settings,
    facts: rules.facts,
    session: campaign.session,
    pools: poolViews(game),
    present: present(game).flatMap((character) => part(game, () => [summaryOf(game, character)], [])),
    running: runningViews(game),
    absentHeroes: absentHeroes(game).length,
    ...part(game, () => sceneOnTable(game), { scene: null, ready: [], counters: [], exhibit: null }),
    fight: part(game, () => fightView(game), null),
    undo: campaign.history.label('undo'),
    redo: campaign.history.label('redo'),
    held: holdView(game) ?? (holdOwed ? { count: 0, after: campaign.stage.lastShown } : null),
    owed: part(game, () => owed(game), []),
    nextStep: part(game, () => nextStep(game), null),
  };
}

/** What has changed for the GM's window. With nothing named, the window starts afresh. */
export type News = Pick<Report, 'remark'> & { changes: Pick<Report['changes'][number], 'table' | 'id'>[] };

function partsChanged(before: TableView, now: TableView): Partial<TableView> {
  const parts = Object.entries(now) as [keyof TableView, unknown][];
  return Object.fromEntries(parts.filter(([name, value]) => !isDeepStrictEqual(before[name], value)));
}

/** `before` is the view that the window has, if any. */
export function tableUpdate(
  game: ReadonlyGame,
  { changes, remark }: News,
  before: TableView | null,
  now: TableView,
): TableUpdate {
  const { log, characters } = game.campaign;
  const written = changes.filter(({ table }) => table === log.name).map(({ id }) => id);
  const changed = [...new Set(changes.map(({ table }) => table))];
  return {
    table: before && changes.length > 0 ? partsChanged(before, now) : now,
    entries: viewsAround(game, written, changed.includes(characters.name)),
    changed,
    remark,
  };
}
