import { BrowserWindow, nativeTheme, screen } from 'electron';
import type { WindowCommand } from '#shared/contract/campaigns';
import icon from './window-icon.png?asset';
import type { Desk } from '../desk/desk.ts';
import { dispatch } from '../desk/dispatch.ts';
import { chooseGmDisplay, type Rectangle } from '../desk/displays.ts';
import { loadPage, tellPage, webPreferences } from './pages.ts';

const USUAL_SIZE = { width: 1440, height: 900 };

const RELOAD_DELAY_MS = { first: 100, longest: 10_000 };

/** A page that crashes again soon after is given longer each time, and not restarted in a tight loop. */
function reloadAfterCrashes(window: BrowserWindow): void {
  const { first, longest } = RELOAD_DELAY_MS;
  let delay = first;
  let reloadedAt = -Infinity;
  window.webContents.on('render-process-gone', () => {
    delay = performance.now() - reloadedAt > longest ? first : Math.min(2 * delay, longest);
    setTimeout(() => {
      reloadedAt = performance.now();
      if (!window.isDestroyed()) loadPage(window, 'gm');
    }, delay);
  });
}

function fitted(wanted: Rectangle | null, area: Rectangle): Rectangle {
  const width = Math.min((wanted ?? USUAL_SIZE).width, area.width);
  const height = Math.min((wanted ?? USUAL_SIZE).height, area.height);
  const within = (start: number | undefined, from: number, room: number): number =>
    Math.round(start === undefined ? from + room / 2 : Math.min(Math.max(start, from), from + room));
  return {
    x: within(wanted?.x, area.x, area.width - width),
    y: within(wanted?.y, area.y, area.height - height),
    width,
    height,
  };
}

/** The same steps as the menu's own items take. */
export const WINDOW_COMMANDS: Record<WindowCommand, (window: BrowserWindow) => void> = {
  quit: (window) => window.close(),
  zoomIn: ({ webContents }) => void (webContents.zoomLevel += 0.5),
  zoomOut: ({ webContents }) => void (webContents.zoomLevel -= 0.5),
  actualSize: ({ webContents }) => void (webContents.zoomLevel = 0),
  fullScreen: (window) => window.setFullScreen(!window.isFullScreen()),
};

export function openGmWindow(desk: Desk): BrowserWindow {
  const { window: saved, tvDisplay } = desk.preferences.values;
  const display = chooseGmDisplay(
    screen.getAllDisplays(),
    screen.getPrimaryDisplay(),
    saved?.bounds ?? null,
    tvDisplay,
  );
  const { workArea } = screen.getDisplayMatching(display.bounds);
  const window = new BrowserWindow({
    ...fitted(saved?.bounds ?? null, workArea),
    minWidth: 860,
    minHeight: 500,
    title: 'Openroll',
    // Elsewhere the icon comes with the program's file.
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15161b' : '#f4f1ea',
    webPreferences: webPreferences('gm'),
  });
  if (saved ? saved.maximized : workArea.height <= USUAL_SIZE.height) window.maximize();

  // On this window's own channel and not on ipcMain, so that the TV's page has nothing to call.
  window.webContents.ipc.handle('call', async (event, name: unknown, input: unknown, id: string) => {
    if (event.senderFrame !== window.webContents.mainFrame) throw new Error('Only the GM’s page may call.');
    tellPage(window, `answer ${id}`, await dispatch(desk, name, input));
  });
  window.on('close', () => {
    desk.preferences.set({ window: { bounds: window.getNormalBounds(), maximized: window.isMaximized() } });
  });
  window.on('focus', () => desk.lookAtFile());
  reloadAfterCrashes(window);
  loadPage(window, 'gm');
  return window;
}
