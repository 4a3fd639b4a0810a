import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { BACKUP_REASONS, type BackupReason, type BackupView } from '#shared/views';
import { check } from './check.ts';
import { copyInSteps, copyNow, UNFINISHED } from './copy.ts';
import { peek, type Connection } from './file.ts';
import { expired } from './retention.ts';

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) ([a-z-]+)\.openroll$/;
/** A copy that has not grown for so long was cut off. */
const ABANDONED_MS = 3_600_000;

/** How Openroll last left the campaign's file, and whether the newest backup holds all of it. */
const leftSchema = z.object({ stamp: z.string(), backedUp: z.boolean() });
type Left = z.output<typeof leftSchema>;

type Backup = Omit<BackupView, 'holds'>;

/** The backups of the campaign at one path. They go by the path, because a damaged file cannot say what it is. */
export class Backups {
  readonly folder: string;

  constructor(root: string, campaignPath: string) {
    const hash = createHash('sha256').update(campaignPath).digest('hex').slice(0, 8);
    this.folder = join(root, `${[...parse(campaignPath).name].slice(0, 50).join('')} ${hash}`);
  }

  /** Newest first. */
  all(): Backup[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const backups = names.flatMap((id) => {
      const [, hour, minute, second, why] = NAME.exec(id) ?? [];
      const at = Date.parse(`${hour}:${minute}:${second}`);
      const reason = BACKUP_REASONS.find((known) => known === why);
      const stats = statSync(this.pathOf(id), { throwIfNoEntry: false });
      return at && reason && stats ? { id, at, reason, bytes: stats.size } : [];
    });
    return backups.sort((a, b) => b.at - a.at);
  }

  pathOf(id: string): string {
    return join(this.folder, id);
  }

  viewOf(backup: Backup): BackupView {
    const counts = `SELECT (SELECT coalesce(max(id), 0) FROM entries) AS entries,
                           (SELECT count(*) FROM sessions) AS sessions`;
    try {
      const holds = peek(this.pathOf(backup.id), (db) => db.prepare<[], BackupView['holds']>(counts).get());
      return { ...backup, holds: holds ?? null };
    } catch {
      return { ...backup, holds: null };
    }
  }

  async latestGood(): Promise<BackupView | null> {
    for (const backup of this.all()) {
      const view = this.viewOf(backup);
      const sound = (): Promise<boolean> =>
        check(this.pathOf(backup.id)).then(
          () => true,
          () => false,
        );
      if (view.holds && (await sound())) return view;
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
        name.includes(UNFINISHED) && (await stat(this.pathOf(name))).mtimeMs < Date.now() - ABANDONED_MS;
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

  #nextPath(reason: BackupReason): string {
    mkdirSync(this.folder, { recursive: true });
    // After the newest even if the clock has been set back, so that the order of the list is true.
    const at = Math.max(Date.now(), (this.all()[0]?.at ?? 0) + 1);
    return this.pathOf(`${new Date(at).toISOString().replaceAll(':', '-')} ${reason}.openroll`);
  }
}
