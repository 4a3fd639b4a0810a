import Database from 'better-sqlite3';
import { closeSync, openSync, writeSync } from 'node:fs';

/** Works on a file as another program would. */
export function withSqlite(path, work) {
  const db = new Database(path);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Makes a file too large to be checked on the main thread. */
export function enlarge(path) {
  withSqlite(path, (db) => db.exec("INSERT INTO pictures VALUES ('large', hex(zeroblob(1500000)))"));
}

/** Scribbles over the first page of a table or an index. By default it is one that opening does not read. */
export function damage(path, tree = 'entries_secrets') {
  const [page, size] = withSqlite(path, (db) => [
    db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(tree),
    db.pragma('page_size', { simple: true }),
  ]);
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(size, 0xa5), 0, size, (page - 1) * size);
  closeSync(file);
}
