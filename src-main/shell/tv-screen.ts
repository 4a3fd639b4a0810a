import { screen, type BrowserWindow } from 'electron';
import type { TvMessage } from '#shared/frame';
import { refuse } from '#shared/refusal';
import type { TvStatus } from '#shared/views';
import type { Desk } from '../desk/desk.ts';
import {
  choiceOf,
  chooseTvDisplay,
  describeDisplay,
  displayHolding,
  recognise,
  type Display,
} from '../desk/displays.ts';
import { tellPage } from './pages.ts';
import { canPlaceWindows } from './platform.ts';
import { openTvWindow } from './tv-window.ts';

/** A page that crashes as it loads must not be restarted in a tight loop. */
const RESTART_DELAY_MS = 300;
const GM_HEAD_START_MS = 250;

/** Keeps the TV window on the right display, through plugs, pulls and crashes. */
export class TvScreen {
  readonly #desk: Desk;
  readonly #gm: BrowserWindow;
  #open: { window: BrowserWindow; display: Display | null } | null = null;
  #gmWasOnTv = false;

  constructor(desk: Desk, gm: BrowserWindow) {
    this.#desk = desk;
    this.#gm = gm;
    screen.on('display-added', () => this.#follow());
    screen.on('display-removed', () => {
      // Nothing tells where a window that the GM has dragged was, or where it has landed.
      if (this.#open && !this.#open.display) desk.update({ covered: 'tv-lost' });
      this.#follow();
    });
    screen.on('display-metrics-changed', () => this.#follow());
    gm.on('move', () => {
      if (this.#gmIsOnTv() !== this.#gmWasOnTv) this.#follow();
    });
    gm.on('closed', () => this.#close());
  }

  /** Brings the TV back as it was at the last quit. A missing display may be a mirrored one. */
  restore(): void {
    // It would open over the GM's window, and take the keyboard.
    if (!canPlaceWindows(process)) return this.hide();
    const { tvMode, tvDisplay } = this.#desk.preferences.values;
    const missing = !chooseTvDisplay(screen.getAllDisplays(), this.#gmDisplay(), tvDisplay);
    if (tvMode === 'fullscreen' && missing) this.#desk.update({ covered: 'tv-lost' });
    // After the GM's own page, which would otherwise share the processor with it.
    this.#gm.once('ready-to-show', () => setTimeout(() => this.#follow(), GM_HEAD_START_MS));
  }

  show(displayId: number | null): void {
    const { preferences, surroundings } = this.#desk;
    const { tvDisplay } = preferences.values;
    const others = this.#otherDisplays();
    const picked = others.find(({ id }) => id === displayId);
    if (displayId !== null && !picked) refuse('That display is gone, or has your own window on it.');
    const display = picked ?? chooseTvDisplay(screen.getAllDisplays(), this.#gmDisplay(), tvDisplay);
    if (!display && others.length > 1) return surroundings.shell.tellGm({ type: 'menu', id: 'tvSetup' });

    const fills = display !== undefined && others.length > 0;
    // A display that only stands in for a missing one does not become the choice.
    const chosen = picked ?? (fills && (!tvDisplay || this.#gmIsOn(tvDisplay)) ? display : undefined);
    preferences.set({
      tvMode: fills ? 'fullscreen' : 'windowed',
      tvDisplay: chosen ? choiceOf(chosen) : tvDisplay,
    });
    this.#place(fills ? display : null);
    this.#desk.update();
  }

  hide(): void {
    this.#desk.preferences.set({ tvMode: 'off' });
    this.#close();
    this.#desk.update({ testCard: false });
  }

  /** Closes the window at quit, without taking that for the GM's wish to have the TV off. */
  letGo(): void {
    this.#close();
  }

  send(message: TvMessage): void {
    if (this.#open) tellPage(this.#open.window, 'frame', message);
  }

  status(): TvStatus {
    const { tvMode } = this.#desk.preferences.values;
    const display = this.#open?.display;
    return {
      state: tvMode === 'fullscreen' && !display ? 'disconnected' : tvMode,
      display: display ? describeDisplay(display) : null,
      aspect: display ? display.bounds.width / display.bounds.height : 16 / 9,
      displays: this.#otherDisplays().map((other) => ({
        id: other.id,
        label: describeDisplay(other),
        chosen: other.id === display?.id,
      })),
    };
  }

  #follow(): void {
    if (this.#gm.isDestroyed()) return;
    const { tvMode, tvDisplay } = this.#desk.preferences.values;
    const displays = screen.getAllDisplays();
    const was = this.#open?.display;
    const still = displays.length > 1 ? displays.find(({ id }) => id === was?.id) : undefined;
    const gmOnTv = this.#gmIsOnTv();
    const landed = gmOnTv && !this.#gmWasOnTv;
    this.#gmWasOnTv = gmOnTv;

    if (tvMode === 'windowed' && this.#otherDisplays().length === 1) return this.show(null);
    if (tvMode === 'windowed') this.#place(null);
    if (tvMode === 'fullscreen') {
      // While the GM's window is on the TV, "the other display" is the laptop.
      const display = gmOnTv ? undefined : (chooseTvDisplay(displays, this.#gmDisplay(), tvDisplay) ?? still);
      if (display) this.#place(display);
      else this.#close();
    }
    this.#desk.update(landed ? { covered: 'on-tv' } : was && !still ? { covered: 'tv-lost' } : {});
  }

  /** A new window for each new place, since moving one is unreliable on every system. */
  #place(display: Display | null): void {
    const where = (one: Display | null): string =>
      JSON.stringify(one && [one.id, one.bounds, one.scaleFactor]);
    if (this.#open && where(this.#open.display) === where(display)) return;
    this.#close();
    const window = openTvWindow(display?.bounds ?? null, () => this.#desk.broadcast.current);
    this.#open = { window, display };
    window.on('closed', () => {
      if (this.#open?.window !== window) return;
      this.#open = null;
      this.hide();
    });
    window.webContents.on('render-process-gone', () => {
      setTimeout(() => window.isDestroyed() || window.reload(), RESTART_DELAY_MS);
    });
  }

  #close(): void {
    const window = this.#open?.window;
    this.#open = null;
    window?.destroy();
  }

  #gmDisplay(): Display | undefined {
    return this.#gm.isDestroyed() ? undefined : displayHolding(screen.getAllDisplays(), this.#gm.getBounds());
  }

  #gmIsOn(choice: Parameters<typeof recognise>[1]): boolean {
    const display = recognise(screen.getAllDisplays(), choice);
    return display !== undefined && display.id === this.#gmDisplay()?.id;
  }

  #gmIsOnTv(): boolean {
    const { tvMode, tvDisplay } = this.#desk.preferences.values;
    const filled = this.#open?.display;
    return tvMode === 'fullscreen' && this.#gmIsOn(filled ? choiceOf(filled) : tvDisplay);
  }

  #otherDisplays(): Display[] {
    const own = this.#gmDisplay() ?? screen.getPrimaryDisplay();
    return canPlaceWindows(process) ? screen.getAllDisplays().filter(({ id }) => id !== own.id) : [];
  }
}
