import Database from 'better-sqlite3';
import { closeSync, openSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal';
import { APPLICATION_ID, MIGRATIONS } from './format.ts';

export type Connection = Database.Database;

function connect(path: string): Connection {
  // The default wait for a lock, 5 s, would freeze both windows.
  return new Database(path, { fileMustExist: true, timeout: 200 });
}

function configure(db: Connection): void {
  // No write-ahead log: a copy of the one file must hold the whole campaign.
  db.exec(`
    PRAGMA journal_mode = DELETE;
    PRAGMA synchronous = EXTRA;
    PRAGMA fullfsync = ON;
    PRAGMA trusted_schema = OFF;
    PRAGMA cell_size_check = ON;
  `);
}

/** Makes a new file, and fails with EEXIST rather than touch one that is there. */
export function createFile(path: string, fill: (db: Connection) => void): void {
  closeSync(openSync(path, 'wx'));
  const db = connect(path);
  try {
    configure(db);
    db.transaction(() => {
      db.exec(MIGRATIONS.join(''));
      db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
      fill(db);
    })();
  } finally {
    db.close();
  }
}

export function openFile(path: string): Connection {
  const name = basename(path);
  const notACampaign = new Refusal(`${name} is not an Openroll campaign.`, 'file');
  let db: Connection | undefined;
  try {
    db = connect(path);
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw notACampaign;
    if (Number(db.pragma('user_version', { simple: true })) > MIGRATIONS.length) {
      throw new Refusal(`${name} was saved by a newer Openroll. Update Openroll to open it.`, 'file');
    }
    configure(db);
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof Refusal) throw error;
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_NOTADB') throw notACampaign;
    throw new Refusal(
      `${name} could not be opened: ${error instanceof Error ? error.message : error}.`,
      'file',
    );
  }
}
