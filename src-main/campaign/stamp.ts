import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** What the system says of a file without opening it. */
export interface Stamp {
  /** Stays through a rename, and differs for a file put in its place. */
  identity: string;
  bytes: number;
  modified: bigint;
  /** Differs after any change, also of an attribute or by a program that sets the date back. */
  version: string;
}

/** Null if the file is not there, or its drive does not answer. */
export function stampOf(path: string): Stamp | null {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    const version = `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
    return { identity: `${ino}`, bytes: Number(size), modified: mtimeNs, version };
  } catch {
    return null;
  }
}

/** One name for a file however it is reached, also while it does not exist. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The folder counts too, since each commit makes a journal beside the file. */
export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    accessSync(dirname(path), constants.W_OK);
    // An administrator could write to a file that is marked read-only, and should not.
    return (statSync(path).mode & 0o222) !== 0;
  } catch {
    return false;
  }
}
