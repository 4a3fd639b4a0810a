import type { Statement } from 'better-sqlite3';
import { dirname } from 'node:path';
import { Refusal } from '#shared/refusal';
import type { BackupReason } from '#shared/views';
import { Backups } from './backups.ts';
import { Campaign } from './campaign.ts';
import { check, checkNow, SMALL_FILE_BYTES } from './check.ts';
import { openFile, type Connection } from './file.ts';
import { MIGRATIONS } from './format.ts';
import { formatOf, migrate } from './migrate.ts';
import { isWritable, stampOf, type Stamp } from './stamp.ts';
import { causeOf, Trouble, troubleOf, troubleOrDamage } from './trouble.ts';

/** Long enough for the windows to have finished starting. */
export const FIRST_BACKUP_MS = 2000;
export const BACKUP_EVERY_MS = 10 * 60_000;
/** A larger file waits longer in proportion, to spare the disk. */
const BACKUP_EVERY_BYTES = 200_000_000;
/** A larger file would hold up quitting. Its last changes are backed up when it is next opened. */
const CLOSING_BACKUP_BYTES = 20_000_000;

/** Differs once another connection has committed, and between two copies that have been played apart. */
const MARK = `SELECT concat_ws(' ', (SELECT data_version FROM pragma_data_version), (SELECT data FROM stage),
                               (SELECT undone || changes FROM actions ORDER BY id DESC LIMIT 1))`;

export interface Keeping {
  /** The folder that holds every campaign's backups. */
  backupsRoot: string;
  /** Called when a check in the background has ended, or a backup has found damage. */
  onNews: () => void;
  onBackupFailed: (error: unknown) => void;
  migrations?: readonly string[];
}

/** An action was taken back because the file may yet prove damaged. It can be made again after `checked`. */
export class StillChecking extends Refusal {
  readonly checked: Promise<void>;

  constructor(checked: Promise<void>) {
    super('Openroll is still checking the campaign’s file. Try again in a moment.', 'file');
    this.checked = checked;
  }
}

/**
 * Keeps an open campaign's file safe. It commits only to a file that has passed a check and that nothing else has
 * changed since, and it makes the backups.
 */
export class Keeper {
  readonly path: string;
  readonly campaign: Campaign;
  readonly backups: Backups;
  readonly #db: Connection;
  readonly #keeping: Keeping;
  /** The file as we last knew it to be. */
  #stamp: Stamp;
  #mark: string | undefined;
  readonly #readMark: Statement<[], string>;
  /** Trouble that lasts for as long as the file is open. */
  #ruin: Trouble | null = null;
  #checking: Promise<void> | null = null;
  /** Counts commits, to tell whether the newest backup holds them all. */
  #revision = 0;
  #backedUp = -1;
  #rescued = false;
  #timer: NodeJS.Timeout | undefined;

  /** Throws a `Trouble`, with the file as it was, unless it can be played. */
  constructor(path: string, keeping: Keeping) {
    const { backupsRoot, migrations = MIGRATIONS } = keeping;
    this.path = path;
    this.#keeping = keeping;
    this.backups = new Backups(backupsRoot, path);
    this.#db = openFile(path, migrations.length);
    try {
      this.#stamp = this.#restamp();
      const { left } = this.backups;
      const asLeft = left?.stamp === this.#stamp.version;
      const outdated = formatOf(this.#db) < migrations.length;
      const checkFirst = outdated || this.#stamp.bytes <= SMALL_FILE_BYTES;
      if (checkFirst) checkNow(this.#db);
      if (dirname(dirname(path)) === backupsRoot) throw new Trouble('backup', path);
      if (!isWritable(path)) throw new Trouble('readOnly', path);
      if (outdated) this.#migrate(migrations);
      else if (asLeft && left.backedUp && this.backups.all().length > 0) this.#backedUp = this.#revision;
      this.campaign = new Campaign(this.#db, (transact) => this.#guard(transact));
      this.#readMark = this.#db.prepare<[], string>(MARK).pluck();
      this.#mark = this.#readMark.get();
      if (!checkFirst && !asLeft) this.#checkInBackground();
    } catch (error) {
      this.#db.close();
      throw troubleOrDamage(error, path);
    }
    this.#backUpIn(FIRST_BACKUP_MS, 'opened');
  }

  get checking(): Promise<void> | null {
    return this.#checking;
  }

  /** Why nothing can be saved just now. It costs one `stat` while all is well. */
  trouble(): Trouble | null {
    if (this.#ruin) return this.#ruin;
    try {
      const stamp = stampOf(this.path);
      if (!stamp) return new Trouble('moved', this.path);
      if (stamp.identity !== this.#stamp.identity) return new Trouble('replaced', this.path);
      if (stamp.version === this.#stamp.version) return null;
      if (!isWritable(this.path)) return new Trouble('readOnly', this.path);
      this.#acceptTouch(stamp);
      return null;
    } catch (error) {
      return this.#note(troubleOrDamage(error, this.path));
    }
  }

  /** What an error from the open file means, if it is the file's fault. */
  explain(error: unknown): Trouble | null {
    const trouble = troubleOf(error, this.path);
    return trouble && this.#note(trouble);
  }

  /** Throws if another program holds a lock on the file. */
  tryLock(): void {
    try {
      if (!this.#checking) this.#db.exec('BEGIN EXCLUSIVE; ROLLBACK');
    } catch (error) {
      throw this.explain(error) ?? error;
    }
  }

  /** Resolves when a backup holds everything up to that moment. */
  async backUpFully(reason: BackupReason): Promise<void> {
    do await this.#backUp(reason);
    while (this.#backedUp !== this.#revision);
  }

  /** If another file has taken this one's place, keeps what was played in a backup that is not soon thinned. */
  rescue(): void {
    if (this.#rescued || this.trouble()?.kind !== 'replaced') return;
    this.backups.takeNow(this.#db, 'before-replacement');
    [this.#rescued, this.#backedUp] = [true, this.#revision];
  }

  close(): void {
    const trouble = this.trouble();
    const sound = !this.#ruin && !this.#checking;
    // A file that was deleted lives on only in this connection.
    const worthTheWait = trouble?.kind === 'moved' || this.#stamp.bytes <= CLOSING_BACKUP_BYTES;
    try {
      this.rescue();
      if (sound && worthTheWait && this.#backedUp !== this.#revision) {
        this.backups.takeNow(this.#db, 'closed');
        this.#backedUp = this.#revision;
      }
      const backedUp = this.#backedUp === this.#revision;
      this.backups.left = sound && !trouble ? { stamp: this.#stamp.version, backedUp } : null;
    } catch (error) {
      this.#keeping.onBackupFailed(error);
    } finally {
      this.abandon();
    }
  }

  /** Closes without a backup, for a file that turned out not to be playable. */
  abandon(): void {
    clearTimeout(this.#timer);
    this.#db.close();
  }

  #guard<T>(transact: (veto: () => void) => T): T {
    const trouble = this.trouble();
    let mark: string | undefined;
    try {
      const done = transact(() => {
        if (trouble) throw trouble;
        if (this.#checking) throw new StillChecking(this.#checking);
        mark = this.#readMark.get();
      });
      if (mark) [this.#mark, this.#revision] = [mark, this.#revision + 1];
      return done;
    } catch (error) {
      const found = this.explain(error);
      throw found ? (trouble ?? found) : error;
    } finally {
      // A commit that failed has touched the file too.
      if (mark) this.#ownChange();
    }
  }

  #migrate(migrations: readonly string[]): void {
    try {
      this.backups.takeNow(this.#db, 'before-migration');
      migrate(this.#db, migrations);
      this.#stamp = this.#restamp();
    } catch (error) {
      throw new Trouble(causeOf(error) === 'locked' ? 'locked' : 'unmigrated', this.path, error);
    }
  }

  #restamp(): Stamp {
    const stamp = stampOf(this.path);
    if (!stamp) throw new Trouble('missing', this.path);
    return stamp;
  }

  #ownChange(): void {
    const stamp = stampOf(this.path);
    if (stamp?.identity === this.#stamp.identity) this.#stamp = stamp;
  }

  /** Sync programs set dates and attributes, which is harmless. A change of contents is not. */
  #acceptTouch(stamp: Stamp): void {
    this.#db.pragma('shrink_memory');
    if (stamp.bytes !== this.#stamp.bytes || this.#readMark.get() !== this.#mark)
      throw new Trouble('overwritten', this.path);
    if (stamp.bytes <= SMALL_FILE_BYTES) checkNow(this.#db);
    else if (stamp.modified !== this.#stamp.modified) this.#checkInBackground();
    this.#stamp = stamp;
  }

  #checkInBackground(): void {
    this.#checking ??= check(this.path)
      .catch((error) => {
        this.#ruin = troubleOf(error, this.path) ?? new Trouble('unreachable', this.path, error);
      })
      .finally(() => {
        this.#checking = null;
        if (this.#db.open) this.#keeping.onNews();
      });
  }

  #note(trouble: Trouble): Trouble {
    if (trouble.kind === 'damaged' || trouble.kind === 'overwritten') this.#ruin ??= trouble;
    return this.#ruin ?? trouble;
  }

  async #backUp(reason: BackupReason): Promise<void> {
    await this.#checking;
    this.trouble();
    if (this.#ruin) throw this.#ruin;
    const revision = this.#revision;
    await this.backups.take(this.#db, reason);
    this.#backedUp = Math.max(this.#backedUp, revision);
  }

  #backUpIn(delay: number, reason: BackupReason): void {
    const run = async (): Promise<void> => {
      try {
        if (this.#backedUp !== this.#revision) await this.#backUp(reason);
        await this.backups.thin();
      } catch (error) {
        if (!this.#db.open) return;
        if (error instanceof Trouble) this.#note(error);
        if (this.#ruin) this.#keeping.onNews();
        else this.#keeping.onBackupFailed(error);
      }
      const wait = BACKUP_EVERY_MS * Math.max(1, this.#stamp.bytes / BACKUP_EVERY_BYTES);
      if (this.#db.open && !this.#ruin) this.#backUpIn(wait, 'playing');
    };
    this.#timer = setTimeout(run, delay).unref();
  }
}
