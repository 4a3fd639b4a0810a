import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { peek, type Connection } from './file.ts';

/** Whose backups a folder holds, and where that campaign was last opened. */
const ownerSchema = z.object({ identity: z.string(), path: z.string() });
type Owner = z.output<typeof ownerSchema>;

const OWNER_FILE = 'campaign.json';

/** Null for a file of format 1, and for one that cannot be read. */
export function identityOf(db: Connection): string | null {
  try {
    return db.prepare<[], string>('SELECT id FROM identity').pluck().get() ?? null;
  } catch {
    return null;
  }
}

export function identityAt(path: string): string | null {
  try {
    return peek(path, identityOf);
  } catch {
    return null;
  }
}

function ownerOf(folder: string): Owner | null {
  try {
    return ownerSchema.parse(JSON.parse(readFileSync(join(folder, OWNER_FILE), 'utf8')));
  } catch {
    return null;
  }
}

function folderNamedFor(root: string, path: string, more = ''): string {
  const hash = createHash('sha256')
    .update(path + more)
    .digest('hex')
    .slice(0, 8);
  return join(root, `${[...parse(path).name].slice(0, 50).join('')} ${hash}`);
}

/**
 * The folder for the backups of the campaign at `path`. A campaign that has been moved keeps its folder, and a copy
 * gets one of its own. A file that cannot say who it is goes by its path.
 */
export function backupFolder(root: string, path: string, identity: string | null): string {
  const byPath = folderNamedFor(root, path);
  const names = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(root) : [];
  const owned = names.flatMap((name) => {
    const owner = ownerOf(join(root, name));
    return owner && (identity === null || owner.identity === identity)
      ? { ...owner, folder: join(root, name) }
      : [];
  });
  const here = owned.find((owner) => owner.path === path);
  const movedFrom =
    identity === null
      ? undefined
      : owned.find((owner) => owner.path !== path && identityAt(owner.path) !== identity);
  return (
    (here ?? movedFrom)?.folder ?? (ownerOf(byPath) ? folderNamedFor(root, path, identity ?? ' ') : byPath)
  );
}

export function claimFolder(folder: string, owner: Owner): void {
  if (JSON.stringify(ownerOf(folder)) === JSON.stringify(owner)) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, OWNER_FILE), JSON.stringify(owner));
}
