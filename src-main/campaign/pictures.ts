import type { Statement } from 'better-sqlite3';
import { createHash } from 'node:crypto';
import type { Connection } from './file.ts';

/** Pictures by the hash of their content. They are never removed, since old rolls and undo refer to them. */
export class Pictures {
  readonly #insert: Statement<[string, string]>;
  readonly #select: Statement<[string], { data: string }>;

  constructor(db: Connection) {
    this.#insert = db.prepare('INSERT OR IGNORE INTO pictures (id, data) VALUES (?, ?)');
    this.#select = db.prepare('SELECT data FROM pictures WHERE id = ?');
  }

  keep(dataUrl: string | null): string | null {
    if (dataUrl === null) return null;
    const id = createHash('sha256').update(dataUrl).digest('base64url').slice(0, 22);
    this.#insert.run(id, dataUrl);
    return id;
  }

  get(id: string | null): string | null {
    return id === null ? null : (this.#select.get(id)?.data ?? null);
  }
}
