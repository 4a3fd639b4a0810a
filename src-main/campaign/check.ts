import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { peek, type Connection } from './file.ts';
import { Trouble, troubleOrDamage } from './trouble.ts';

/** A file up to this size is checked in less time than a thread takes to start. */
export const SMALL_FILE_BYTES = 2_000_000;

// Text and not a module, so that it runs the same from the sources, the build and the package.
const THREAD = `
  const { parentPort, workerData: { library, path } } = require('node:worker_threads');
  let db;
  try {
    // Gives way to the windows. Only on Linux does this lower one thread and not the whole process.
    if (process.platform === 'linux') require('node:os').setPriority(19);
    db = new (require(library))(path, { readonly: true });
    parentPort.postMessage({ finding: db.pragma('quick_check(1)', { simple: true }) });
  } catch ({ code, message }) {
    parentPort.postMessage({ finding: message, code });
  } finally {
    db?.close();
  }
`;

/** Throws a `Trouble` unless the file is sound. */
export function checkNow(db: Connection): void {
  try {
    const finding = db.pragma('integrity_check(1)', { simple: true });
    if (finding !== 'ok') throw new Trouble('damaged', db.name, finding);
  } catch (error) {
    throw troubleOrDamage(error, db.name);
  }
}

/**
 * The same without holding up the main thread. Nobody can commit to the file meanwhile, so for a large one it
 * reads every page and row but does not compare the indexes with them.
 */
export async function check(path: string): Promise<void> {
  if (statSync(path).size <= SMALL_FILE_BYTES) return peek(path, checkNow);
  const library = createRequire(import.meta.url).resolve('better-sqlite3');
  const thread = new Worker(THREAD, { eval: true, execArgv: [], workerData: { library, path } });
  const [[{ finding, code }]] = await Promise.all([once(thread, 'message'), once(thread, 'exit')]);
  if (finding !== 'ok') throw troubleOrDamage(Object.assign(new Error(finding), { code }), path);
}
