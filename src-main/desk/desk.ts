import { join } from 'node:path';
import type { GmEvent } from '#shared/contract/index';
import { Refusal } from '#shared/refusal';
import type { TvMessage } from '#shared/scene';
import type { DeskView, Snapshot, Theme, TvStatus } from '#shared/views';
import { Campaign } from '../campaign/campaign.ts';
import { openFile } from '../campaign/file.ts';
import type { Game } from '../features/game.ts';
import { tableUpdate, tableView } from '../features/table-view.ts';
import type { Random } from '../rules/dice/throw.ts';
import { EDITIONS } from '../rules/registry.ts';
import type { PdfJob } from '../shell/pdf.ts';
import { Broadcast } from '../tv/broadcast.ts';
import { Preferences } from './preferences.ts';

const RECENT_CAMPAIGNS = 8;

/** What the desk needs from windows and the system. */
export interface Shell {
  tellGm(event: GmEvent): void;
  tellTv(message: TvMessage): void;
  chooseCampaign(folder: string): Promise<string | null>;
  /** Asks where to save a file. Null if the GM cancels. */
  chooseSavePath(suggested: string): Promise<string | null>;
  printPdf(job: PdfJob): Promise<Uint8Array>;
  applyTheme(theme: Theme): void;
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
  shell: Shell;
}

/** The GM's desk: at most one open campaign, the machine's preferences, and the two screens to keep up to date. */
export class Desk {
  readonly surroundings: Surroundings;
  readonly preferences: Preferences;
  readonly broadcast: Broadcast;
  #game: Game | null = null;
  #passing: Pick<DeskView, 'problem' | 'testCard' | 'covered'> = {
    problem: null,
    testCard: false,
    covered: null,
  };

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
    return this.#game !== null;
  }

  get game(): Game {
    if (!this.#game) throw new Refusal('No campaign is open.', 'no-campaign');
    return this.#game;
  }

  /** Commits, then tells the GM window, then the TV. */
  play<T>(work: (game: Game) => T): T {
    const { game } = this;
    const { value, changes } = game.campaign.act(() => work(game));
    if (changes.length === 0) return value;
    this.surroundings.shell.tellGm({ type: 'table', update: tableUpdate(game, changes) });
    this.#updateTv();
    return value;
  }

  /** If the file cannot be opened, the campaign that was open stays open. */
  open(path: string): void {
    const { random, now, shell } = this.surroundings;
    const campaign = new Campaign(openFile(path));
    const game = { campaign, rules: EDITIONS[campaign.settings.edition], random, now };
    this.release();
    this.#game = game;
    this.#remember(game);
    shell.tellGm({ type: 'table', update: tableUpdate(game, []) });
    this.update({ problem: null });
  }

  /** Opens a file that the GM did not pick in the window, so a failure is shown there and not returned. */
  openOrExplain(path: string): void {
    try {
      this.open(path);
    } catch (error) {
      if (!(error instanceof Refusal)) this.surroundings.onFault(error);
      this.update({ problem: error instanceof Error ? error.message : String(error) });
    }
  }

  close(): void {
    this.release();
    this.preferences.set({ lastCampaign: null });
    this.surroundings.shell.tellGm({ type: 'table', update: null });
    this.update();
  }

  /** Lets go of the file, as at quit. The next start opens it again. */
  release(): void {
    if (this.#game) this.#remember(this.#game);
    this.#game?.campaign.close();
    this.#game = null;
  }

  /** Changes what is not saved, if anything, and brings both screens up to date. */
  update(passing: Partial<Pick<DeskView, 'problem' | 'testCard' | 'covered'>> = {}): void {
    Object.assign(this.#passing, passing);
    this.surroundings.shell.tellGm({ type: 'desk', desk: this.#view() });
    this.#updateTv();
  }

  snapshot(): Snapshot {
    return { desk: this.#view(), table: this.#game && tableView(this.#game), tv: this.broadcast.current };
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
    this.broadcast.update(this.#game, { blank, look, testCard: this.#passing.testCard });
  }

  #view(): DeskView {
    const { recent, theme, blank, look } = this.preferences.values;
    const editions = Object.values(EDITIONS).map(({ facts: { id, title } }) => ({ id, title }));
    return { editions, recent, theme, blank, look, tv: this.surroundings.shell.tvStatus(), ...this.#passing };
  }
}
