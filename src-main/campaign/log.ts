import type { Statement } from 'better-sqlite3';
import type { Entry, RollRecord, TestRecord } from '#shared/roll';
import type { Connection } from './file.ts';
import { parseRow, Table, type Change, type Row } from './table.ts';

/** Every query that play depends on. None may scan the log, so each names its index. */
export const LOG_QUERIES = {
  page: 'SELECT id, data FROM entries WHERE id < ? ORDER BY id DESC LIMIT ?',
  rolls: 'SELECT id, data FROM entries INDEXED BY entries_rolls WHERE live AND roll ORDER BY id DESC LIMIT ?',
  secrets: `SELECT id, data FROM entries INDEXED BY entries_secrets
            WHERE live AND roll AND secret ORDER BY id DESC LIMIT ?`,
  shown: `SELECT id, data FROM entries INDEXED BY entries_shown
          WHERE live AND shown > ? AND shown <= ? ORDER BY shown DESC LIMIT ?`,
  series: 'SELECT id, data FROM entries INDEXED BY entries_series WHERE series = ? ORDER BY id',
  children: 'SELECT id, data FROM entries INDEXED BY entries_parent WHERE live AND parent = ? ORDER BY id',
  toward: `SELECT id, data FROM entries INDEXED BY entries_series WHERE live AND series IN
           (SELECT series FROM entries INDEXED BY entries_challenge WHERE live AND challenge = ?) ORDER BY id`,
};
type Query = keyof typeof LOG_QUERIES;

/** The log only grows: undoing a new entry strikes it out. */
export class Log extends Table<Omit<Entry, 'id'>> {
  readonly #queries: Record<Query, Statement<number[], Row>>;

  constructor(db: Connection, report: (change: Change) => void) {
    super(db, 'entries', report);
    const prepared = Object.entries(LOG_QUERIES).map(([name, sql]) => [name, db.prepare(sql)]);
    this.#queries = Object.fromEntries(prepared);
  }

  override undoneState({ before, after }: Change): string {
    return before ?? JSON.stringify({ ...JSON.parse(after ?? '{}'), struck: 'undone' });
  }

  /** Struck entries too, oldest first. */
  page(before: number | null, count: number): Entry[] {
    return this.#ask('page', before ?? Number.MAX_SAFE_INTEGER, count).reverse();
  }

  /** Newest first. */
  latestRolls(count: number): Entry<RollRecord>[] {
    return this.#ask('rolls', count);
  }

  latestSecretRoll(): Entry<RollRecord> | undefined {
    return this.#ask<Entry<RollRecord>>('secrets', 1)[0];
  }

  /** Rolls that players have seen, by their showing: after one, up to another, the latest first. */
  shownBetween(after: number, upTo: number, count: number): Entry<RollRecord>[] {
    return this.#ask('shown', after, upTo, count);
  }

  /** A roll and its rerolls, struck ones too, oldest first. */
  series(first: number): Entry<RollRecord>[] {
    return this.#ask('series', first);
  }

  children(parent: number): Entry<RollRecord>[] {
    return this.#ask('children', parent);
  }

  /** Every attempt of each roll that has an attempt naming this challenge. */
  toward(challenge: number): Entry<TestRecord>[] {
    return this.#ask('toward', challenge);
  }

  #ask<E = Entry>(query: Query, ...parameters: number[]): E[] {
    return this.#queries[query].all(...parameters).map((row) => parseRow<E>(row));
  }
}
