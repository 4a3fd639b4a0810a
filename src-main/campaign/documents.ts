import Database, { type Statement } from 'better-sqlite3';
import type { z } from 'zod';
import type { Connection } from './file.ts';

export interface Row {
  id: number;
  data: string;
}

/** A row before and after a write, as JSON. Null where there was or is no row. */
export interface RowChange {
  table: string;
  id: number;
  before: string | null;
  after: string | null;
}

export type Stored<T> = T & { id: number };

/** What cannot be read from the file is damage, like any that SQLite finds itself. */
export function corruption(cause: unknown): Error {
  return new Database.SqliteError(String(cause), 'SQLITE_CORRUPT');
}

export function parseStored<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw corruption(error);
  }
}

export function parseRow<T>({ id, data }: Row): Stored<T> {
  return { ...parseStored<T>(data), id };
}

/** A table of JSON documents. Every write is checked by its schema, and reported, which makes any command undoable. */
export class Documents<T extends object> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  readonly #report: (change: RowChange) => void;
  readonly #select: Statement<[number], Row>;
  readonly #upsert: Statement<[number | null, string]>;
  readonly #delete: Statement<[number]>;

  constructor(db: Connection, name: string, schema: z.ZodType<T>, report: (change: RowChange) => void) {
    this.name = name;
    this.schema = schema;
    this.#report = report;
    this.#select = db.prepare(`SELECT id, data FROM ${name} WHERE id = ?`);
    this.#upsert = db.prepare(
      `INSERT INTO ${name} (id, data) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data`,
    );
    this.#delete = db.prepare(`DELETE FROM ${name} WHERE id = ?`);
  }

  get(id: number): Stored<T> | undefined {
    const row = this.#select.get(id);
    return row && parseRow<T>(row);
  }

  insert(document: T): Stored<T> {
    const after = this.#checked(document);
    const id = Number(this.#upsert.run(null, after).lastInsertRowid);
    this.wrote({ table: this.name, id, before: null, after });
    return parseRow<T>({ id, data: after });
  }

  put(document: Stored<T>): void {
    this.write(document.id, this.#checked(document));
  }

  remove(id: number): void {
    this.write(id, null);
  }

  write(id: number, after: string | null): void {
    const before = this.#select.get(id)?.data ?? null;
    if (before === after) return;
    if (after === null) this.#delete.run(id);
    else this.#upsert.run(id, after);
    this.wrote({ table: this.name, id, before, after });
  }

  /** What undo puts in the place of a change. */
  undoneState(change: RowChange): string | null {
    return change.before;
  }

  protected wrote(change: RowChange): void {
    this.#report(change);
  }

  #checked(document: T): string {
    const { id, ...data } = document as Partial<Stored<object>>;
    return JSON.stringify(this.schema.parse(data));
  }
}

/** A table small enough to keep in memory, so that typing never waits for the disk. */
export class CachedDocuments<T extends object> extends Documents<T> {
  readonly #documents = new Map<number, Stored<T>>();
  #ordered: Stored<T>[] | null = null;

  constructor(db: Connection, name: string, schema: z.ZodType<T>, report: (change: RowChange) => void) {
    super(db, name, schema, report);
    for (const { id, data } of db.prepare<[], Row>(`SELECT id, data FROM ${name}`).all()) {
      const document = parseStored<T>(data);
      // A wrong shape is damage. A value past a limit is not, and can be mended by an edit.
      const flaw = schema.safeParse(document).error?.issues.find(({ code }) => !code.startsWith('too_'));
      if (flaw) throw corruption(`${name} ${id}, ${flaw.path.join('.')}: ${flaw.message}`);
      this.#documents.set(id, { ...document, id });
    }
  }

  override get(id: number): Stored<T> | undefined {
    return this.#documents.get(id);
  }

  /** In the order in which they were made. */
  all(): readonly Stored<T>[] {
    return (this.#ordered ??= [...this.#documents.values()].sort((a, b) => a.id - b.id));
  }

  cache(id: number, data: string | null): void {
    this.#ordered = null;
    if (data === null) this.#documents.delete(id);
    else this.#documents.set(id, parseRow<T>({ id, data }));
  }

  protected override wrote(change: RowChange): void {
    this.cache(change.id, change.after);
    super.wrote(change);
  }
}
