import type { Statement } from 'better-sqlite3';
import { dirname } from 'node:path';
import { Refusal } from '#shared/refusal';
import type { BackupReason } from '#shared/views';
import { EDITIONS } from '../systems/registry.ts';
import { identityOf } from './backup-folders.ts';
import { Backups } from './backups.ts';
import { Campaign } from './campaign.ts';
import { check, checkNow, SMALL_FILE_BYTES } from './check.ts';
import { openFile, peek, type Connection } from './file.ts';
import { MIGRATIONS, type Migration } from './format.ts';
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

/** `contents` differs between two copies that have been played apart, and `commits` once another connection has committed. */
const MARK = `SELECT (SELECT data_version FROM pragma_data_version) AS commits,
                     concat_ws(' ', (SELECT data FROM stage),
                               (SELECT undone || changes FROM actions ORDER BY id DESC LIMIT 1)) AS contents`;
interface Mark {
  commits: number;
  contents: string;
}

export interface Keeping {
  /** The folder that holds every campaign's backups. */
  backupsRoot: string;
  /** Called when a check in the background has ended, or a backup has found damage. */
  onNews: () => void;
  onBackupFailed: (error: unknown) => void;
  migrations?: readonly Migration[];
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
  /** The same for a campaign wherever it is moved or copied. */
  readonly identity: string;
  readonly campaign: Campaign;
  readonly backups: Backups;
  readonly #db: Connection;
  readonly #keeping: Keeping;
  /** The file as we last knew it to be. */
  #stamp: Stamp;
  #mark: Mark | undefined;
  readonly #readMark: Statement<[], Mark>;
  /** After an I/O error of its own, SQLite rolls the file back and counts that as another's commit. */
  #failedItself = false;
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
    this.#db = openFile(path, migrations.length);
    try {
      this.#stamp = this.#restamp();
      this.backups = new Backups(backupsRoot, path);
      const { left } = this.backups;
      const asLeft = left?.stamp === this.#stamp.version;
      const outdated = formatOf(this.#db) < migrations.length;
      const checkFirst = outdated || this.#stamp.bytes <= SMALL_FILE_BYTES;
      if (checkFirst) checkNow(this.#db);
      if (dirname(dirname(path)) === backupsRoot) throw new Trouble('backup', path);
      if (!isWritable(path)) throw new Trouble('readOnly', path);
      this.#refuseUnknownEdition();
      if (outdated) this.#migrate(migrations);
      else if (asLeft && left.backedUp && this.backups.all().length > 0) this.#backedUp = this.#revision;
      this.campaign = new Campaign(this.#db, (transact) => this.#guard(transact));

      this.identity = identityOf(this.#db);
      this.#readMark = this.#db.prepare<[], Mark>(MARK);
      this.#mark = this.#readMark.get();
      if (!checkFirst && !asLeft) this.#checkInBackground();
    } catch (error) {
      this.#db.close();
      throw troubleOrDamage(error, path);
    }
    this.#claimBackups();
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
      if (stamp.identity !== this.#stamp.identity)
        return new Trouble(this.isCutOff() ? 'unreachable' : 'replaced', this.path);
      if (stamp.version === this.#stamp.version) return null;
      if (!isWritable(this.path)) return new Trouble('readOnly', this.path);
      this.#acceptTouch(stamp);
      return null;
    } catch (error) {
      return this.#note(troubleOrDamage(error, this.path));
    }
  }

  /** Whether the connection can read nothing any more, as after its drive was pulled, though the file may be sound. */
  isCutOff(): boolean {
    const readHeader = (db: Connection): unknown => {
      db.pragma('shrink_memory');
      return formatOf(db);
    };
    try {
      readHeader(this.#db);
      return false;
    } catch (error) {
      if (causeOf(error) !== 'damaged') return causeOf(error) === 'unreachable';
    }
    // SQLite reports a drive that does not answer as damage. A fresh connection can tell the two apart.
    try {
      peek(this.path, readHeader);
      return true;
    } catch (error) {
      return causeOf(error) !== 'damaged';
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

  /** Backs up in steps, and returns the function that makes that backup hold whatever has been played since. */
  async backUpFully(reason: BackupReason): Promise<() => void> {
    await this.#backUp(reason);
    return () => {
      if (this.#backedUp === this.#revision) return;
      this.backups.takeNow(this.#db, reason);
      this.#backedUp = this.#revision;
    };
  }

  /** If another file has taken this one's place, keeps what was played in a backup that is not soon thinned. */
  rescue(): void {
    if (this.#rescued || this.trouble()?.kind !== 'replaced') return;
    this.backups.takeNow(this.#db, 'before-replacement');
    this.#rescued = true;
    this.#backedUp = this.#revision;
  }

  close(): void {
    const trouble = this.trouble();
    const sound = !this.#ruin && !this.#checking && !this.isCutOff();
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
    let mark: Mark | undefined;
    try {
      const done = transact(() => {
        if (trouble) throw trouble;
        if (this.#checking) throw new StillChecking(this.#checking);
        mark = this.#readMark.get();
      });
      if (mark) {
        this.#mark = mark;
        this.#revision++;
        this.#failedItself = false;
      }
      return done;
    } catch (error) {
      const found = this.explain(error);
      this.#failedItself ||= mark !== undefined;
      throw found ? (trouble ?? found) : error;
    } finally {
      // A commit that failed has touched the file too.
      if (mark) this.#ownChange();
    }
  }

  #refuseUnknownEdition(): void {
    const edition = this.#db.prepare("SELECT data ->> '$.edition' FROM settings").pluck().get();
    if (typeof edition !== 'string') throw new Trouble('damaged', this.path);
    if (!Object.hasOwn(EDITIONS, edition)) throw new Trouble('unknownEdition', this.path);
  }

  #claimBackups(): void {
    try {
      this.backups.claim(this.identity);
    } catch {
      // The first backup fails for the same reason, and says so.
    }
  }

  #migrate(migrations: readonly Migration[]): void {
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
    const mark = this.#readMark.get();
    const written = stamp.bytes !== this.#stamp.bytes || mark?.commits !== this.#mark?.commits;
    if (mark?.contents !== this.#mark?.contents || (written && !this.#failedItself))
      throw new Trouble('overwritten', this.path);
    this.#mark = mark;
    if (stamp.bytes <= SMALL_FILE_BYTES) checkNow(this.#db);
    else if (stamp.modified !== this.#stamp.modified) this.#checkInBackground();
    this.#stamp = this.#restamp();
  }

  #checkInBackground(): void {
    this.#checking ??= check(this.path, { inPlay: true })
      .catch((error) => {
        this.#ruin = troubleOf(error, this.path) ?? new Trouble('unreachable', this.path, error);
      })
      .finally(() => {
        this.#checking = null;
        if (this.#db.open) this.#keeping.onNews();
      });
  }

  #note(trouble: Trouble): Trouble {
    if (!this.#ruin && trouble.kind === 'damaged' && this.isCutOff())
      return new Trouble('unreachable', this.path, trouble.cause);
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
