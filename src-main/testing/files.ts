import Database from 'better-sqlite3';
import { closeSync, openSync, writeSync } from 'node:fs';
import { expect } from 'vitest';
import { Campaign } from '../campaign/campaign.ts';
import { peek } from '../campaign/file.ts';
import { liveFrame } from '../players/frame.ts';
import { EDITIONS } from '../systems/registry.ts';
import { tableView } from '../views/table.ts';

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
  withSqlite(path, (db) => db.exec("INSERT INTO pictures VALUES ('large', 'image/png', zeroblob(3000000))"));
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

const VALID = new Set();

/** Every document in the file passes its schema, and both screens can be drawn from a fresh connection. */
export function expectSound(path) {
  peek(path, (db) => {
    const campaign = new Campaign(db);
    for (const { name, schema } of campaign.tables) {
      for (const data of db.prepare(`SELECT data FROM ${name}`).pluck().all()) {
        if (VALID.has(name + data)) continue;
        const { error, data: parsed } = schema.safeParse(JSON.parse(data));
        if (error) expect.fail(`${name}: ${error.message}`);
        // Not every table is parsed when it is read, so none may count on a default.
        expect(JSON.parse(data), name).toEqual(parsed);
        VALID.add(name + data);
      }
    }
    const game = {
      campaign,
      rules: EDITIONS[campaign.settings.edition],
      onFault: (error) => expect.fail(error.stack),
    };
    tableView(game, false);
    liveFrame(game);
  });
}
