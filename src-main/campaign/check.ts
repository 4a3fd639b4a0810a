import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { peek, type Connection } from './file.ts';
import { Trouble, troubleOrDamage } from './trouble.ts';

/** A file up to this size is checked in less time than a thread takes to start. */
export const SMALL_FILE_BYTES = 2_000_000;

/** Tables whose rows SQLite does not read as JSON by itself, as it does those with generated columns. */
const DOCUMENT_TABLES = `SELECT name FROM sqlite_schema AS t
  WHERE type = 'table' AND name NOT LIKE 'entries%' AND name NOT LIKE '%pictures'
    AND EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'data')`;

/**
 * What is wrong with a file, or "ok". It uses nothing but its arguments, because its text also runs on a thread.
 * SQLite reads the end of a file that was cut short as zeros, so the length is checked apart.
 */
function findingOf(db: Connection, bytes: number, pragma: string, documentTables: string): unknown {
  const pages = Number(db.pragma('page_count', { simple: true }));
  if (bytes < pages * Number(db.pragma('page_size', { simple: true }))) return 'The file is cut short.';
  const finding = db.pragma(`${pragma}(1)`, { simple: true });
  if (finding !== 'ok') return finding;
  const tables = db.prepare(documentTables).pluck().all();
  const spoilt = tables.find((table) =>
    db.prepare(`SELECT 1 FROM "${table}" WHERE NOT json_valid(data)`).get(),
  );
  return spoilt ? `A row of ${spoilt} cannot be read.` : 'ok';
}

// Text and not a module, so that it runs the same from the sources, the build and the package.
const THREAD = `
  const { parentPort, workerData: { library, path, checks } } = require('node:worker_threads');
  let db;
  try {
    // Gives way to the windows. Only on Linux does this lower one thread and not the whole process.
    if (process.platform === 'linux') require('node:os').setPriority(19);
    db = new (require(library))(path, { readonly: true });
    parentPort.postMessage({ finding: (${findingOf})(db, ...checks) });
  } catch ({ code, message }) {
    parentPort.postMessage({ finding: message, code });
  } finally {
    db?.close();
  }
`;

/** Throws a `Trouble` unless the file is sound. */
export function checkNow(db: Connection): void {
  try {
    const finding = findingOf(db, statSync(db.name).size, 'integrity_check', DOCUMENT_TABLES);
    if (finding !== 'ok') throw new Trouble('damaged', db.name, finding);
  } catch (error) {
    throw troubleOrDamage(error, db.name);
  }
}

/**
 * The same without holding up the main thread. Nobody can commit to the file meanwhile, so for a large one that is
 * `inPlay` it reads every page and row but does not compare the indexes with them.
 */
export async function check(path: string, { inPlay = false } = {}): Promise<void> {
  const { size } = statSync(path);
  if (size <= SMALL_FILE_BYTES) return peek(path, checkNow);
  const library = createRequire(import.meta.url).resolve('better-sqlite3');
  const checks = [size, inPlay ? 'quick_check' : 'integrity_check', DOCUMENT_TABLES];
  const thread = new Worker(THREAD, { eval: true, execArgv: [], workerData: { library, path, checks } });
  const [[{ finding, code }]] = await Promise.all([once(thread, 'message'), once(thread, 'exit')]);
  if (finding !== 'ok') throw troubleOrDamage(Object.assign(new Error(finding), { code }), path);
}
