import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { BACKUP_REASONS, type BackupReason, type BackupView } from '#shared/views';
import { backupFolder, formerPaths, identityAt, isMarked, mark } from './backup-folders.ts';
import { check } from './check.ts';
import { copyInSteps, copyNow, isUnfinished } from './copy.ts';
import { peek, type Connection } from './file.ts';
import { expired } from './retention.ts';
import { stampOf } from './stamp.ts';

/** The number gives the order, which the clock cannot be trusted with. Backups by 0.1.0 have none. */
const NAME = /^(?:(\d+) )?(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) ([a-z-]+)\.openroll$/;
/** A copy that has not grown for so long was cut off. */
const ABANDONED_MS = 3_600_000;

/** How Openroll last left the campaign's file, and whether the newest backup holds all of it. */
const leftSchema = z.object({ stamp: z.string(), backedUp: z.boolean() });
type Left = z.output<typeof leftSchema>;

type Backup = Omit<BackupView, 'holds'> & { number: number };

/** The backups that have passed a check, each as it was then. */
const SOUND = new Set<string>();

/** The backups of the campaign at one path. */
export class Backups {
  readonly folder: string;
  readonly #root: string;
  readonly #path: string;

  constructor(root: string, path: string) {
    this.folder = backupFolder(root, path);
    this.#root = root;
    this.#path = path;
  }

  /**
   * Brings a campaign's backups from where it used to be. They are linked and not moved, because this may be a copy
   * whose original is only damaged, or on a drive that is unplugged.
   */
  claim(identity: string): void {
    const isNewHere = !isMarked(this.folder, identity);
    const since = isNewHere ? 0 : (this.all()[0]?.at ?? 0);
    for (const path of formerPaths(this.#root, identity)) {
      const former = new Backups(this.#root, path);
      const had = new Set(this.all().map(({ at }) => at));
      for (const { id, at, reason } of former.all().reverse()) {
        const source = former.pathOf(id);
        if (at > since && !had.has(at) && [identity, null].includes(identityAt(source)))
          linkSync(source, this.#nextPath(reason, at));
      }
    }
    if (isNewHere) mark(this.folder, identity, this.#path);
  }

  /** Newest first. */
  all(): Backup[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const backups = names.flatMap((id) => {
      const [, number = 0, hour, minute, second, why] = NAME.exec(id) ?? [];
      const at = Date.parse(`${hour}:${minute}:${second}`);
      const reason = BACKUP_REASONS.find((known) => known === why);
      const stats = statSync(this.pathOf(id), { throwIfNoEntry: false });
      return at && reason && stats ? { id, number: Number(number), at, reason, bytes: stats.size } : [];
    });
    return backups.sort((a, b) => b.number - a.number || b.at - a.at);
  }

  pathOf(id: string): string {
    return join(this.folder, id);
  }

  /** Only a backup that passes a whole check says what it holds. */
  async viewOf({ id, at, reason, bytes }: Backup): Promise<BackupView> {
    const path = this.pathOf(id);
    const counts = `SELECT (SELECT coalesce(max(id), 0) FROM entries) AS entries,
                           (SELECT count(*) FROM sessions) AS sessions`;
    try {
      const version = `${path} ${stampOf(path)?.version}`;
      if (!SOUND.has(version)) await check(path);
      SOUND.add(version);
      const holds = peek(path, (db) => db.prepare<[], BackupView['holds']>(counts).get());
      return { id, at, reason, bytes, holds: holds ?? null };
    } catch {
      return { id, at, reason, bytes, holds: null };
    }
  }

  async latestGood(): Promise<BackupView | null> {
    for (const backup of this.all()) {
      const view = await this.viewOf(backup);
      if (view.holds) return view;
    }
    return null;
  }

  async take(db: Connection, reason: BackupReason): Promise<void> {
    await copyInSteps(db, this.#nextPath(reason));
  }

  takeNow(db: Connection, reason: BackupReason): void {
    copyNow(db, this.#nextPath(reason));
  }

  async thin(): Promise<void> {
    for (const { id } of expired(this.all(), Date.now())) await rm(this.pathOf(id), { force: true });
    for (const name of await readdir(this.folder)) {
      const abandoned =
        isUnfinished(name) && (await stat(this.pathOf(name))).mtimeMs < Date.now() - ABANDONED_MS;
      if (abandoned) await rm(this.pathOf(name), { force: true });
    }
  }

  get left(): Left | null {
    try {
      return leftSchema.parse(JSON.parse(readFileSync(this.pathOf('left.json'), 'utf8')));
    } catch {
      return null;
    }
  }

  set left(left: Left | null) {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(this.pathOf('left.json'), JSON.stringify(left));
  }

  #nextPath(reason: BackupReason, at = Date.now()): string {
    mkdirSync(this.folder, { recursive: true });
    const number = String((this.all()[0]?.number ?? 0) + 1).padStart(5, '0');
    return this.pathOf(`${number} ${new Date(at).toISOString().replaceAll(':', '-')} ${reason}.openroll`);
  }
}
