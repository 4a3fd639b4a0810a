import type { Statement } from 'better-sqlite3';
import { createHash } from 'node:crypto';
import type { Connection } from './file.ts';

export interface Picture {
  type: string;
  bytes: Buffer<ArrayBuffer>;
}

/** Pictures by the hash of their content. They are never removed, since old rolls and undo refer to them. */
export class Pictures {
  readonly #insert: Statement<[string, string, Buffer]>;
  readonly #select: Statement<[string], Picture>;

  constructor(db: Connection) {
    this.#insert = db.prepare('INSERT OR IGNORE INTO pictures (id, type, bytes) VALUES (?, ?, ?)');
    this.#select = db.prepare('SELECT type, bytes FROM pictures WHERE id = ?');
  }

  /** Takes a `data:` URL that has passed `pictureData`, and returns the picture's id. */
  keep(dataUrl: string | null): string | null {
    if (dataUrl === null) return null;
    const [head = '', base64 = ''] = dataUrl.split(';base64,');
    const bytes = Buffer.from(base64, 'base64');
    const id = createHash('sha256').update(bytes).digest('base64url').slice(0, 22);
    this.#insert.run(id, head.replace('data:', ''), bytes);
    return id;
  }

  get(id: string): Picture | undefined {
    return this.#select.get(id);
  }

  /** For a document that must hold its pictures itself. */
  dataUrl(id: string | null): string | null {
    const picture = id === null ? undefined : this.get(id);
    return picture ? `data:${picture.type};base64,${picture.bytes.toString('base64')}` : null;
  }
}
