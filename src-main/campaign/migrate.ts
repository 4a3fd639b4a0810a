import type { Database } from 'better-sqlite3';

export function formatOf(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Runs every step that the file has not had, in one transaction: it ends in the last format or as it was. */
export function migrate(db: Database, steps: readonly string[]): void {
  db.transaction(() => {
    for (const step of steps.slice(formatOf(db))) db.exec(step);
    db.pragma(`user_version = ${steps.length}`);
  })();
}
