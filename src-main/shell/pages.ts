import type { BrowserWindow, WebPreferences } from 'electron';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GmEvent, Result } from '#shared/contract/index';
import type { TvMessage } from '#shared/frame';

export type Page = 'gm' | 'tv' | 'print';

interface Channels {
  frame: TvMessage;
  event: GmEvent;
  [answer: `answer ${string}`]: Result<unknown>;
}

const OUT = join(import.meta.dirname, '..');

/** Set by `npm run dev`, for hot reload. */
export const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

/** Where everything that a window may load lives. */
export const PAGES_URL = `${DEV_SERVER ?? pathToFileURL(join(OUT, 'renderer')).href}/`;

export function webPreferences(page: Page): WebPreferences {
  return {
    preload: page === 'print' ? undefined : join(OUT, 'preload', `${page}.cjs`),
    partition: page,
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
    webgl: false,
  };
}

export function pageUrl(page: Page): string {
  return `${PAGES_URL}${page}/index.html`;
}

export function loadPage(window: BrowserWindow, page: Page): void {
  // A window that is destroyed while it loads rejects, and that is no fault.
  window.loadURL(pageUrl(page)).catch(() => {});
}

export function tellPage<Name extends keyof Channels>(
  window: BrowserWindow,
  channel: Name,
  value: Channels[Name],
): void {
  if (window.isDestroyed() || window.webContents.isCrashed()) return;
  window.webContents.send(channel, JSON.stringify(value));
}
