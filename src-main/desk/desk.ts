import { join } from 'node:path';
import type { WindowCommand } from '#shared/contract/campaigns';
import type { GmEvent } from '#shared/contract/index';
import { Refusal } from '#shared/refusal';
import type { TvMessage } from '#shared/frame';
import type { DeskView, Snapshot, Theme, TvStatus, Remedy } from '#shared/views';
import { Backups } from '../campaign/backups.ts';
import { Keeper } from '../campaign/keeper.ts';
import { realPath } from '../campaign/stamp.ts';
import type { RowChange } from '../campaign/documents.ts';
import { Trouble } from '../campaign/trouble.ts';
import { reopenCleared } from '../features/challenges/clearing.ts';
import type { Game } from '../model/game.ts';
import { tableUpdate, tableView } from '../views/table.ts';
import type { Random } from '../rules/dice/throw.ts';
import { fileRefusal } from '../campaign/refusals.ts';
import { EDITIONS } from '../systems/registry.ts';
import type { PdfJob } from '../shell/pdf.ts';
import { Broadcast } from '../players/broadcast.ts';
import { gameIn } from './opening.ts';
import { Preferences } from './preferences.ts';
import { remedies } from './remedies.ts';

const RECENT_CAMPAIGNS = 8;

/** What the desk needs from windows and the system. */
export interface Shell {
  tellGm(event: GmEvent): void;
  tellTv(message: TvMessage): void;
  chooseCampaign(folder: string): Promise<string | null>;
  /** Asks where to save a file. Null if the GM cancels. */
  chooseSavePath(suggested: string): Promise<string | null>;
  printPdf(job: PdfJob): Promise<Uint8Array>;
  /** Opens a file in the program that the system has for it. */
  openPath(path: string): Promise<void>;
  applyTheme(theme: Theme): void;
  commandWindow(command: WindowCommand): void;
  showTv(display: number | null): void;
  hideTv(): void;
  tvStatus(): TvStatus;
}

export interface Surroundings {
  /** Where new campaigns go, and where the app keeps its own files. */
  folders: { campaigns: string; data: string };
  random: Random;
  now: () => number;
  onFault: (error: unknown) => void;
  /** For the error log: something went wrong with a file, through no fault of Openroll's. */
  onTrouble?: (error: unknown) => void;
  shell: Shell;
}

/** What is not saved. `trouble` is the problem's cause, when that is a campaign's file. */
interface Transient extends Pick<DeskView, 'problem' | 'remedies' | 'testCard' | 'covered'> {
  trouble: Trouble | null;
}

const ALL_WELL = { problem: null, remedies: [], trouble: null } satisfies Partial<Transient>;

/** The GM's desk: at most one open campaign, the machine's preferences, and the two screens to keep up to date. */
export class Desk {
  readonly surroundings: Surroundings;
  readonly preferences: Preferences;
  readonly broadcast: Broadcast;
  #open: { keeper: Keeper; game: Game } | null = null;
  /** The GM window has missed an update, so the next must make it start afresh. */
  #gmIsBehind = false;
  #transient: Transient = { ...ALL_WELL, testCard: false, covered: null };

  constructor(surroundings: Surroundings) {
    const { folders, shell, onFault } = surroundings;
    this.surroundings = surroundings;
    this.preferences = new Preferences(join(folders.data, 'preferences.json'), onFault);
    this.broadcast = new Broadcast(this.preferences.values.look, (message) => {
      shell.tellTv(message);
      shell.tellGm({ type: 'tv', message });
    });
  }

  get isOpen(): boolean {
    return this.#open !== null;
  }

  get game(): Game {
    return this.#opened().game;
  }

  get keeper(): Keeper {
    return this.#opened().keeper;
  }

  /** The trouble that the GM window is showing. */
  get trouble(): Trouble | null {
    return this.#transient.trouble;
  }

  get remedies(): Remedy[] {
    return this.#transient.remedies;
  }

  keeperOf(path: string): Keeper | null {
    return this.#open?.keeper.path === path ? this.#open.keeper : null;
  }

  backupsOf(path: string): Backups {
    return new Backups(this.#backupsRoot, realPath(path));
  }

  /** Commits, and only then tells the screens: the TV first, since the whole table is watching it. */
  play<T>(work: (game: Game) => T): T {
    const { game } = this;
    const { value, changes } = game.campaign.act(() => {
      const done = work(game);
      reopenCleared(game);
      return done;
    });
    if (changes.length === 0) return value;
    if (this.#transient.problem || this.#transient.remedies.length > 0) this.dismiss();
    this.#updateTv();
    this.#tellTable(changes);
    return value;
  }

  /** If the file cannot be opened, the campaign that was open stays open. */
  open(given: string): void {
    const { random, now, shell } = this.surroundings;
    const path = realPath(given);
    if (this.keeperOf(path)?.trouble() === null) {
      this.update(ALL_WELL);
      if (this.#gmIsBehind) this.#tellTable([]);
      return;
    }
    const keeper = new Keeper(path, {
      backupsRoot: this.#backupsRoot,
      onNews: () => this.lookAtFile(),
      onBackupFailed: (error) => this.#backupFailed(error),
    });
    const { game, update } = gameIn(keeper, { random, now });
    this.release();
    [this.#open, this.#gmIsBehind] = [{ keeper, game }, false];
    this.#remember(game);
    shell.tellGm({ type: 'table', update });
    this.update(ALL_WELL);
  }

  /** Opens a file that the GM did not pick in the window, so a failure is shown there and not returned. */
  openOrExplain(path: string): void {
    try {
      this.open(path);
    } catch (error) {
      if (error instanceof Trouble) this.report(error);
      else this.#fault('The campaign could not be opened.', error);
    }
  }

  /** Closes the file if it is the open one, lets `swap` put another in its place, and opens what is there. */
  swapFile(path: string, swap: () => void): void {
    if (this.keeperOf(path)) this.release();
    try {
      swap();
    } finally {
      this.openOrExplain(path);
      if (!this.#open) this.surroundings.shell.tellGm({ type: 'table', update: null });
    }
  }

  close(): void {
    this.release();
    this.preferences.set({ lastCampaign: null });
    this.surroundings.shell.tellGm({ type: 'table', update: null });
    this.update(ALL_WELL);
  }

  /** Lets go of the file, as at quit. The next start opens it again. */
  release(): void {
    const open = this.#open;
    if (!open) return;
    this.#open = null;
    this.#remember(open.game);
    open.keeper.close();
  }

  /** Takes a campaign off the recent list. */
  forget(path: string): void {
    const { recent, lastCampaign } = this.preferences.values;
    this.preferences.set({
      recent: recent.filter((other) => other.path !== path),
      lastCampaign: lastCampaign === path ? null : lastCampaign,
    });
    this.update(ALL_WELL);
  }

  /** Tells the GM of any trouble with the open file, without waiting for a roll to run into it. */
  lookAtFile(): void {
    const trouble = this.#open?.keeper.trouble();
    if (trouble) return this.report(trouble);
    const cameBack = this.trouble?.kind === 'moved' || this.trouble?.kind === 'replaced';
    this.#tellDesk(cameBack ? ALL_WELL : {});
  }

  report(trouble: Trouble): void {
    const { path, message } = trouble;
    if (message !== this.#transient.problem) this.surroundings.onTrouble?.(trouble);
    const ways = remedies(trouble.kind, {
      open: this.keeperOf(path) !== null,
      backedUp: this.backupsOf(path).all().length > 0,
      recent: this.preferences.values.recent.some((campaign) => campaign.path === path),
    });
    this.#tellDesk({ problem: message, remedies: ways, trouble });
  }

  dismiss(): void {
    this.#tellDesk(ALL_WELL);
  }

  /** Changes what is not saved, if anything, and brings both screens up to date. */
  update(transient: Partial<Transient> = {}): void {
    this.#tellDesk(transient);
    this.#updateTv();
  }

  snapshot(): Snapshot {
    const table = this.#show(() => this.#open && tableView(this.#open.game)) ?? null;
    this.#gmIsBehind ||= this.isOpen && !table;
    return { desk: this.#view(), table, tv: this.broadcast.current };
  }

  get #backupsRoot(): string {
    return realPath(join(this.surroundings.folders.data, 'backups'));
  }

  #opened(): { keeper: Keeper; game: Game } {
    if (!this.#open) throw new Refusal('No campaign is open.', 'no-campaign');
    return this.#open;
  }

  /** What is committed stands. Were a failure to show it thrown, the GM would take it as refused and roll again. */
  #show<T>(build: () => T): T | undefined {
    try {
      return build();
    } catch (error) {
      const trouble = this.#open?.keeper.explain(error);
      if (trouble) this.report(trouble);
      else this.#fault('Everything is saved, but a screen could not be brought up to date.', error);
      return undefined;
    }
  }

  #fault(problem: string, error: unknown): void {
    this.#tellDesk({ ...ALL_WELL, problem: `${problem} The error log, under Help, says why.` });
    this.surroundings.onFault(error);
  }

  #backupFailed(error: unknown): void {
    const refusal = fileRefusal(error);
    if (!refusal) return this.#fault('The campaign could not be backed up.', error);
    this.surroundings.onTrouble?.(error);
    // Trouble with the campaign's own file matters more.
    if (!this.trouble)
      this.#tellDesk({ ...ALL_WELL, problem: `The campaign could not be backed up. ${refusal.message}` });
  }

  #tellTable(changes: RowChange[]): void {
    const update = this.#show(() => tableUpdate(this.game, this.#gmIsBehind ? [] : changes));
    this.#gmIsBehind = !update;
    if (update) this.surroundings.shell.tellGm({ type: 'table', update });
  }

  #tellDesk(transient: Partial<Transient> = {}): void {
    Object.assign(this.#transient, transient);
    this.surroundings.shell.tellGm({ type: 'desk', desk: this.#view() });
  }

  #remember({ campaign, rules }: Game): void {
    const opened = { path: campaign.db.name, name: campaign.settings.name, edition: rules.facts.title };
    const others = this.preferences.values.recent.filter(({ path }) => path !== opened.path);
    this.preferences.set({
      lastCampaign: opened.path,
      recent: [opened, ...others].slice(0, RECENT_CAMPAIGNS),
    });
  }

  #updateTv(): void {
    const { blank, look } = this.preferences.values;
    const screen = { blank, look, testCard: this.#transient.testCard };
    const shown = this.#show(() => {
      this.broadcast.update(this.#open?.game ?? null, screen);
      return true;
    });
    // The frame that is up may hold a roll that has just been made secret.
    if (!shown) this.broadcast.update(null, screen);
  }

  #view(): DeskView {
    const { recent, theme, blank, look } = this.preferences.values;
    const editions = Object.values(EDITIONS).map(({ facts: { id, title } }) => ({ id, title }));
    const { trouble, ...transient } = this.#transient;
    const [tv, checking] = [this.surroundings.shell.tvStatus(), Boolean(this.#open?.keeper.checking)];
    return { editions, recent, theme, blank, look, tv, checking, ...transient };
  }
}
