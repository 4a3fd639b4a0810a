import type { TableUpdate, TableView } from '#shared/views';
import type { RowChange } from '../campaign/documents.ts';
import { holdView } from '../model/stage.ts';
import { runningViews } from './challenges.ts';
import { gmBennies } from '../features/characters/bennies.ts';
import { present } from '../model/roster.ts';
import { summaryOf } from './characters.ts';
import { nextStep } from '../command-line/next-step.ts';
import { fightView } from './fight.ts';
import type { Game } from '../model/game.ts';
import { viewsAround } from './entries.ts';

export function tableView(game: Game): TableView {
  const { campaign, rules } = game;
  return {
    path: campaign.db.name,
    settings: campaign.settings,
    facts: rules.facts,
    session: campaign.session,
    gmBennies: gmBennies(game),
    present: present(game).map((character) => summaryOf(game, character)),
    running: runningViews(game),
    fight: fightView(game),
    undo: campaign.history.label('undo'),
    redo: campaign.history.label('redo'),
    held: holdView(game),
    nextStep: nextStep(game),
  };
}

export function tableUpdate(game: Game, changes: RowChange[]): TableUpdate {
  const written = changes.filter(({ table }) => table === game.campaign.log.name).map(({ id }) => id);
  return {
    table: tableView(game),
    entries: viewsAround(game, written),
    changed: [...new Set(changes.map(({ table }) => table))],
  };
}
