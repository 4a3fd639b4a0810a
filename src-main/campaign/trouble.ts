import { basename, dirname } from 'node:path';
import { Refusal } from '#shared/refusal';

const MESSAGES = {
  damaged: (name) => `${name} is damaged, so Openroll will not write to it.`,
  foreign: (name) => `${name} is not an Openroll campaign.`,
  newer: (name) => `${name} was saved by a newer Openroll. Update Openroll to open it.`,
  unknownEdition: (name) =>
    `${name} uses rules that this Openroll does not have. Update Openroll to open it.`,
  unmigrated: (name) => `${name} could not be brought up to this Openroll’s format, and was left as it was.`,
  backup: (name) =>
    `${name} is one of Openroll’s backups, which are deleted as they age. Play in a copy of it.`,
  readOnly: (name) => `${name} or its folder is read-only, so nothing can be saved in it.`,
  locked: (name) => `${name} is locked by another program. Close it there, then try again.`,
  full: (name) => `The disk is full, so nothing can be saved in ${name}. Free some space, then try again.`,
  unreachable: (name) => `${name} could not be read or written. Check its drive and that you may use it.`,
  missing: (name, folder) => `${name} is missing from ${folder}. It may have been moved, renamed or deleted.`,
  moved: (name) => `${name} was moved, renamed or deleted while it was open, so nothing can be saved in it.`,
  replaced: (name) => `${name} was replaced with another file while it was open, perhaps by a sync program.`,
  overwritten: (name) => `${name} was changed by another program while it was open.`,
} satisfies Record<string, (name: string, folder: string) => string>;

export type TroubleKind = keyof typeof MESSAGES;

/** Something wrong with a campaign's file, and not with Openroll or with what the GM asked for. */
export class Trouble extends Refusal {
  readonly kind: TroubleKind;
  readonly path: string;

  constructor(kind: TroubleKind, path: string, cause?: unknown) {
    super(MESSAGES[kind](basename(path), dirname(path)), 'file');
    this.kind = kind;
    this.path = path;
    this.cause = cause;
  }
}

/** The codes of SQLite and of the system. The first that matches counts. */
const CAUSES: [RegExp, TroubleKind][] = [
  [/^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/, 'damaged'],
  [/^SQLITE_READONLY_DBMOVED/, 'moved'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'readOnly'],
  [/^(SQLITE_BUSY|EBUSY)/, 'locked'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'full'],
  [/^(ENOENT|ENOTDIR)/, 'missing'],
  [/^(SQLITE_IOERR|SQLITE_CANTOPEN|EIO|ESTALE|ENODEV)/, 'unreachable'],
];

export function causeOf(error: unknown): TroubleKind | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return CAUSES.find(([codes]) => codes.test(code))?.[1];
}

/** What an error says about the file at `path`, if it is about a file at all. */
export function troubleOf(error: unknown, path: string): Trouble | null {
  if (error instanceof Trouble) return error;
  const kind = causeOf(error);
  return kind ? new Trouble(kind, path, error) : null;
}

/** For SQLite's errors in a file that is new to us, where one with no other cause means that its contents are wrong. */
export function troubleOrDamage(error: unknown, path: string): Trouble {
  return troubleOf(error, path) ?? new Trouble('damaged', path, error);
}
