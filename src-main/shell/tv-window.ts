import { BrowserWindow, powerSaveBlocker } from 'electron';
import type { TvMessage } from '#shared/frame';
import type { Rectangle } from '../desk/displays.ts';
import { loadPage, tellPage, webPreferences } from './pages.ts';
import { togglesFullScreen, tvBounds } from './platform.ts';

function filling(bounds: Rectangle): Electron.BrowserWindowConstructorOptions {
  // Not fullscreen, which would take the keyboard from the GM, and which a window manager
  // drops onto the laptop when the cable is pulled.
  return {
    ...bounds,
    frame: false,
    focusable: false,
    resizable: false,
    skipTaskbar: true,
    roundedCorners: false,
    enableLargerThanScreen: true,
  };
}

/** Also on macOS, whose own full screen would hide the GM's menu bar and Dock. */
function fill(window: BrowserWindow, bounds: Rectangle): void {
  window.setAlwaysOnTop(true, 'screen-saver');
  // With mixed scales the first bounds can be wrong.
  window.setBounds(tvBounds(process.platform, bounds));
}

function allowFullScreen(window: BrowserWindow): void {
  window.webContents.on('before-input-event', (event, input) => {
    const leaves = input.key === 'Escape' && window.isFullScreen();
    if (input.type !== 'keyDown' || !(leaves || togglesFullScreen(process.platform, input))) return;
    event.preventDefault();
    window.setFullScreen(!window.isFullScreen());
  });
}

/** A window that fills `bounds`, or with null an ordinary one to drag. `current` is what a loaded page gets. */
export function openTvWindow(bounds: Rectangle | null, current: () => TvMessage): BrowserWindow {
  const window = new BrowserWindow({
    ...(bounds ? filling(bounds) : { width: 800, height: 450, useContentSize: true }),
    show: false,
    title: 'Openroll TV',
    backgroundColor: '#000000',
    webPreferences: { ...webPreferences('tv'), backgroundThrottling: false },
  });
  window.removeMenu();
  window.showInactive();
  if (bounds) fill(window, bounds);
  else allowFullScreen(window);

  const awake = powerSaveBlocker.start('prevent-display-sleep');
  window.on('closed', () => powerSaveBlocker.stop(awake));
  window.webContents.on('did-finish-load', () => tellPage(window, 'frame', current()));
  loadPage(window, 'tv');
  return window;
}
