import type { Session, Settings } from '#shared/campaign';
import type { ChallengeData } from '#shared/challenge';
import type { CharacterData } from '#shared/character';
import type { Fight } from '#shared/fight';
import { refuse } from '#shared/refusal';
import type { Connection } from './file.ts';
import { History, type Direction } from './history.ts';
import { Log } from './log.ts';
import { Pictures } from './pictures.ts';
import { CachedDocuments, type RowChange, type Documents } from './documents.ts';

/** How far the TV has got. It is outside undo: undoing a roll must not release a hold. */
export interface Stage {
  /** Counts the things shown to players. */
  lastShown: number;
  /** While set, later showings wait. */
  holdAfter: number | null;
  /** An earlier roll put back up, or with null the resting picture, until something newer is shown. */
  spotlight: { entry: number | null; afterShown: number } | null;
}

const EMPTY_STAGE: Stage = { lastShown: 0, holdAfter: null, spotlight: null };
const ONLY_ROW = 1;

interface Action {
  label: string;
  changes: RowChange[];
  /** Undo and redo move through the history, and add nothing to it. */
  recorded: boolean;
}

/** Wraps each transaction. `veto` is called just before a commit that would change something, and may throw. */
type Guard = <T>(transact: (veto: () => void) => T) => T;

/** An open campaign file. All writing happens inside `act`, as one transaction and one step of undo. */
export class Campaign {
  readonly db: Connection;
  readonly characters: CachedDocuments<CharacterData>;
  readonly challenges: CachedDocuments<ChallengeData>;
  readonly sessions: CachedDocuments<Omit<Session, 'id'>>;
  readonly log: Log;
  readonly pictures: Pictures;
  readonly history: History;
  readonly #settings: CachedDocuments<Settings>;
  readonly #stage: CachedDocuments<Stage>;
  readonly #fights: CachedDocuments<Fight>;
  readonly #tables = new Map<string, Documents<object>>();
  readonly #guard: Guard;
  #action: Action | null = null;

  constructor(db: Connection, guard: Guard = (transact) => transact(() => {})) {
    const report = (change: RowChange): void => void this.#current().changes.push(change);
    const cached = <T extends object>(name: string): CachedDocuments<T> => {
      const table = new CachedDocuments<T>(db, name, report);
      this.#tables.set(name, table);
      return table;
    };
    this.db = db;
    this.#guard = guard;
    this.characters = cached('characters');
    this.challenges = cached('challenges');
    this.sessions = cached('sessions');
    this.#settings = cached('settings');
    this.#stage = cached('stage');
    this.#fights = cached('fights');
    this.log = new Log(db, report);
    this.#tables.set(this.log.name, this.log);
    this.pictures = new Pictures(db);
    this.history = new History(db);
  }

  get settings(): Settings {
    const settings = this.#settings.get(ONLY_ROW);
    if (!settings) throw new Error('The campaign has no settings.');
    return settings;
  }

  set settings(settings: Settings) {
    this.#settings.put({ ...settings, id: ONLY_ROW });
  }

  get stage(): Stage {
    return this.#stage.get(ONLY_ROW) ?? EMPTY_STAGE;
  }

  set stage(stage: Stage) {
    this.#stage.put({ ...stage, id: ONLY_ROW });
  }

  get fight(): Fight | null {
    return this.#fights.get(ONLY_ROW) ?? null;
  }

  set fight(fight: Fight | null) {
    if (fight) this.#fights.put({ ...fight, id: ONLY_ROW });
    else this.#fights.remove(ONLY_ROW);
  }

  get session(): Session | null {
    return this.sessions.all().at(-1) ?? null;
  }

  /** What the action under way has written so far. */
  get changes(): readonly RowChange[] {
    return this.#current().changes;
  }

  /** Commits all that `work` writes, or nothing if it throws. */
  act<T>(work: () => T): { value: T; changes: RowChange[] } {
    return this.#guard((veto) =>
      this.#transact((action) => {
        const value = work();
        const undoable = action.changes.filter(({ table }) => table !== this.#stage.name);
        if (action.recorded && undoable.length > 0) this.history.record(action.label, undoable);
        if (action.changes.length > 0) veto();
        return { value, changes: action.changes };
      }),
    );
  }

  /** As the only work of an `act`: tries `work` and takes it all back, to learn what it would be called or why it would fail. */
  rehearse<T>(work: () => T): { value: T; label: string } {
    const outer = this.#current();
    const trial: Action = { label: '', changes: [], recorded: false };
    this.#action = trial;
    try {
      return { value: work(), label: trial.label };
    } finally {
      // The whole transaction, since committing one that wrote and took it back would still touch the disk.
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
      this.db.exec('BEGIN');
      this.#uncache(trial.changes);
      this.#action = outer;
    }
  }

  /** Names the action under way, for the undo menu and the command line's preview. */
  describe(label: string): void {
    this.#current().label = label;
  }

  travel(direction: Direction): void {
    const { label, changes } = this.history.take(direction) ?? refuse(`There is nothing to ${direction}.`);
    Object.assign(this.#current(), {
      label: `${direction === 'undo' ? 'Undo' : 'Redo'}: ${label}`,
      recorded: false,
    });
    for (const change of direction === 'undo' ? changes.reverse() : changes) {
      const table = this.#tables.get(change.table);
      table?.write(change.id, direction === 'undo' ? table.undoneState(change) : change.after);
    }
  }

  close(): void {
    this.db.close();
  }

  #transact<T>(work: (action: Action) => T): T {
    const action: Action = { label: 'Change', changes: [], recorded: true };
    this.#action = action;
    try {
      return this.db.transaction(work)(action);
    } catch (error) {
      this.#uncache(action.changes);
      throw error;
    } finally {
      this.#action = null;
    }
  }

  #uncache(changes: RowChange[]): void {
    for (const { table, id, before } of changes.toReversed()) {
      const cached = this.#tables.get(table);
      if (cached instanceof CachedDocuments) cached.cache(id, before);
    }
  }

  #current(): Action {
    if (!this.#action) throw new Error('The campaign was changed outside an action.');
    return this.#action;
  }
}
