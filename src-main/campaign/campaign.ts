import { counted } from '#shared/words';
import type { z } from 'zod';
import {
  sessionSchema,
  settingsSchema,
  type Session,
  type SessionData,
  type Settings,
} from '#shared/campaign';
import { challengeSchema, type ChallengeData } from '#shared/challenge';
import { characterSchema, type CharacterData } from '#shared/character';
import { fightSchema, type Fight } from '#shared/fight';
import { poolsSchema, type Pools } from '#shared/operation';
import { refuse } from '#shared/refusal';
import {
  counterSchema,
  handoutSchema,
  sceneSchema,
  type CounterData,
  type HandoutData,
  type SceneData,
} from '#shared/scene';
import {
  billingSchema,
  showingSchema,
  stageSchema,
  type Billing,
  type Showing,
  type Stage,
} from '#shared/stage';
import { CachedDocuments, corruption, Documents, type RowChange } from './documents.ts';
import type { Connection } from './file.ts';
import { History, type Direction } from './history.ts';
import { Log } from './log.ts';
import { Operations } from './operations.ts';
import { Pictures } from './pictures.ts';

const EMPTY_STAGE: Stage = {
  lastShown: 0,
  lastWithheld: 0,
  hold: null,
  waiting: [],
  exhibit: null,
  spotlight: null,
};
const ONLY_ROW = 1;

/** What the players have seen cannot be unseen, and undoing a roll must not release a Hold. */
export const OUTSIDE_UNDO = ['stage', 'showings', 'billings'];

/** What a command has done, or would do. */
export interface Report {
  label: string;
  /** What the GM should know about it, besides its name. */
  remark: string | null;
  changes: RowChange[];
  /** Undo and redo move through the history, and add nothing to it. */
  travels: boolean;
}

/** Wraps each transaction. `veto` is called just before a commit that would change something, and may throw. */
type Guard = <T>(transact: (veto: () => void) => T) => T;

type Writes = 'insert' | 'put' | 'remove' | 'write' | 'cache' | 'keep' | 'record' | 'take' | 'dropUnused';
type Tables =
  | 'characters'
  | 'retired'
  | 'challenges'
  | 'scenes'
  | 'handouts'
  | 'counters'
  | 'sessions'
  | 'showings'
  | 'billings'
  | 'log'
  | 'operations'
  | 'pictures'
  | 'history';

/** A campaign without any way to change it. */
export type CampaignReader = { readonly [Name in Tables]: Omit<Campaign[Name], Writes> } & Readonly<
  Pick<Campaign, 'path' | 'isOpen' | 'settings' | 'stage' | 'fight' | 'pools' | 'session'>
>;

/** An open campaign file. All writing happens inside `act`, as one transaction and one step of undo. */
export class Campaign {
  readonly db: Connection;
  readonly characters: CachedDocuments<CharacterData>;
  /** Members of groups that have left. The log still names them. */
  readonly retired: Documents<CharacterData>;
  readonly challenges: CachedDocuments<ChallengeData>;
  readonly scenes: CachedDocuments<SceneData>;
  readonly handouts: CachedDocuments<HandoutData>;
  readonly counters: CachedDocuments<CounterData>;
  readonly sessions: CachedDocuments<SessionData>;
  readonly showings: Documents<Showing>;
  readonly billings: CachedDocuments<Billing>;
  readonly log: Log;
  readonly operations: Operations;
  readonly pictures: Pictures;
  readonly history: History;
  readonly #settings: CachedDocuments<Settings>;
  readonly #stage: CachedDocuments<Stage>;
  readonly #fights: CachedDocuments<Fight>;
  readonly #pools: CachedDocuments<Pools>;
  readonly #tables = new Map<string, Documents<object>>();
  readonly #guard: Guard;
  #report: Report | null = null;

  constructor(db: Connection, guard: Guard = (transact) => transact(() => {})) {
    const report = (change: RowChange): void => void this.report.changes.push(change);
    const known = <D extends Documents<object>>(table: D): D => {
      this.#tables.set(table.name, table);
      return table;
    };
    const cached = <T extends object>(name: string, schema: z.ZodType<T>): CachedDocuments<T> =>
      known(new CachedDocuments(db, name, schema, report));
    this.db = db;
    this.#guard = guard;
    this.characters = cached('characters', characterSchema);
    this.challenges = cached('challenges', challengeSchema);
    this.scenes = cached('scenes', sceneSchema);
    this.handouts = cached('handouts', handoutSchema);
    this.counters = cached('counters', counterSchema);
    this.sessions = cached('sessions', sessionSchema);
    this.billings = cached('billings', billingSchema);
    this.#settings = cached('settings', settingsSchema);
    this.#stage = cached('stage', stageSchema);
    this.#fights = cached('fights', fightSchema);
    this.#pools = cached('pools', poolsSchema);
    this.retired = known(new Documents(db, 'retired', characterSchema, report));
    this.showings = known(new Documents(db, 'showings', showingSchema, report));
    this.log = known(new Log(db, report));
    this.operations = known(new Operations(db, report));
    this.pictures = new Pictures(db);
    this.history = new History(db);
  }

  get path(): string {
    return this.db.name;
  }

  get isOpen(): boolean {
    return this.db.open;
  }

  /** Every table of documents, each with its schema. */
  get tables(): Documents<object>[] {
    return [...this.#tables.values()];
  }

  get settings(): Settings {
    const settings = this.#settings.get(ONLY_ROW);
    if (!settings) throw corruption('The campaign has no settings.');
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

  get pools(): Pools {
    const { id, ...pools } = this.#pools.get(ONLY_ROW) ?? { id: ONLY_ROW };
    return pools;
  }

  set pools(pools: Pools) {
    this.#pools.put({ ...pools, id: ONLY_ROW });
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

  /** What the command under way has done so far. */
  get report(): Report {
    if (!this.#report) throw new Error('The campaign was changed outside a command.');
    return this.#report;
  }

  /** Commits all that `work` writes, or nothing if it throws. */
  act<T>(work: () => T): Report & { value: T } {
    return this.#guard((veto) =>
      this.#transact('COMMIT', () => {
        const value = work();
        const { label, changes, travels } = this.report;
        const undoable = changes.filter(({ table }) => !OUTSIDE_UNDO.includes(table));
        if (!travels && undoable.length > 0) this.pictures.dropUnused(this.history.record(label, undoable));
        if (changes.length > 0) veto();
        return value;
      }),
    );
  }

  /** Tries `work` and takes it all back, to learn what it would do or why it would fail. */
  rehearse<T>(work: () => T): Report & { value: T } {
    return this.#guard(() => this.#transact('ROLLBACK', work));
  }

  /** Names the command under way, for the undo menu and the command line's preview. */
  describe(label: string): void {
    this.report.label = label;
  }

  travel(direction: Direction, steps: number): void {
    const labels = Array.from({ length: steps }, (_, taken) => this.#step(direction, taken));
    this.describe(`${direction === 'undo' ? 'Undo' : 'Redo'}: ${labels.join('; ')}`);
    this.report.travels = true;
  }

  #step(direction: Direction, taken: number): string {
    const { label, changes } =
      this.history.take(direction) ??
      refuse(
        taken ? `Only ${counted(taken, 'step')} can be ${direction}ne.` : `There is nothing to ${direction}.`,
      );
    for (const change of direction === 'undo' ? changes.reverse() : changes) {
      const table = this.#tables.get(change.table);
      table?.write(change.id, direction === 'undo' ? table.undoneState(change) : change.after);
    }
    return label;
  }

  close(): void {
    this.db.close();
  }

  #transact<T>(ending: 'COMMIT' | 'ROLLBACK', work: () => T): Report & { value: T } {
    const report: Report = { label: 'Change', remark: null, changes: [], travels: false };
    let kept = false;
    this.#report = report;
    try {
      this.db.exec('BEGIN');
      const value = work();
      this.db.exec(ending);
      kept = ending === 'COMMIT';
      return { ...report, value };
    } finally {
      this.#report = null;
      if (!kept) this.#uncache(report.changes);
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
    }
  }

  #uncache(changes: RowChange[]): void {
    for (const { table, id, before } of changes.toReversed()) {
      const cached = this.#tables.get(table);
      if (cached instanceof CachedDocuments) cached.cache(id, before);
    }
  }
}
