import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { peek, type Connection } from './file.ts';

// A folder of backups belongs to a path, since a damaged file cannot say who it is. It has a marker for each campaign
// that has been opened there, which is named by the campaign's identity and holds the path.

export function identityOf(db: Connection): string {
  return String(db.prepare('SELECT id FROM identity').pluck().get());
}

/** Null for a file of format 1, and for one that cannot be read. */
export function identityAt(path: string): string | null {
  try {
    return peek(path, identityOf);
  } catch {
    return null;
  }
}

export function backupFolder(root: string, path: string): string {
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 8);
  return join(root, `${[...parse(path).name].slice(0, 50).join('')} ${hash}`);
}

function markerOf(folder: string, identity: string): string {
  return join(folder, `${encodeURIComponent(identity)}.campaign`);
}

export function isMarked(folder: string, identity: string): boolean {
  return existsSync(markerOf(folder, identity));
}

export function mark(folder: string, identity: string, path: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(markerOf(folder, identity), path);
}

/** Where a campaign has been opened, and is not to be found now. */
export function formerPaths(root: string, identity: string): string[] {
  return (existsSync(root) ? readdirSync(root) : [])
    .map((name) => markerOf(join(root, name), identity))
    .filter((marker) => existsSync(marker))
    .map((marker) => readFileSync(marker, 'utf8'))
    .filter((path) => identityAt(path) !== identity);
}
