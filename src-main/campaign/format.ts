import type { Database } from 'better-sqlite3';
import { toFormat1 } from './migrations/format-1.ts';
import { toFormat2 } from './migrations/format-2.ts';

/** "ORol", in the file's header. */
export const APPLICATION_ID = 0x4f526f6c;

export type Migration = (db: Database) => void;

/** Each step takes a file from the format of its index to the next. The first makes format 1 from nothing. */
export const MIGRATIONS: readonly Migration[] = [toFormat1, toFormat2];
