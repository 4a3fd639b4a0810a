import { app, dialog, nativeTheme, type BrowserWindow } from 'electron';
import { extname, join, resolve } from 'node:path';
import type { MenuId } from '#shared/menu';
import { Desk, type Shell, type Surroundings } from '../desk/desk.ts';
import { openGmWindow } from './gm-window.ts';
import { setMenu } from './menu.ts';
import { printPdf } from './pdf.ts';
import { lockDown } from './security.ts';
import { TvScreen } from './tv-screen.ts';

function campaignsFolder(): string {
  if (process.env.OPENROLL_CAMPAIGNS) return resolve(process.env.OPENROLL_CAMPAIGNS);
  const documents = app.getPath('documents');
  // A Linux account with no folders set up reports its home as Documents.
  return join(documents, documents === app.getPath('home') ? 'Documents' : '', 'Openroll');
}

/** The last argument that is neither a switch nor the app itself. */
function campaignArgument(argv: string[], cwd: string): string | undefined {
  const paths = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  return paths
    .map((path) => resolve(cwd, path))
    .findLast((path) => path !== app.getAppPath() && !/\.[cm]?js$/.test(path));
}

function openDesk(given: Pick<Surroundings, 'random' | 'now'>): void {
  let windows: { gm: BrowserWindow; tv: TvScreen } | undefined = undefined;
  const runMenu = (id: MenuId): void => shell.tellGm({ type: 'menu', id });
  let menuHasCampaign = false;

  const shell: Shell = {
    tellGm(event) {
      if (!windows || windows.gm.isDestroyed()) return;
      windows.gm.webContents.send('event', event);
      if (menuHasCampaign !== desk.isOpen) setMenu((menuHasCampaign = desk.isOpen), runMenu);
    },
    tellTv: (message) => windows?.tv.send(message),
    async chooseCampaign(defaultPath) {
      const filters = [{ name: 'Openroll campaigns', extensions: ['openroll'] }];
      const chosen =
        windows &&
        (await dialog.showOpenDialog(windows.gm, { defaultPath, filters, properties: ['openFile'] }));
      return chosen?.filePaths[0] ?? null;
    },
    async chooseSavePath(defaultPath) {
      const extension = extname(defaultPath).slice(1);
      const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
      const chosen = windows && (await dialog.showSaveDialog(windows.gm, { defaultPath, filters }));
      return chosen && !chosen.canceled ? chosen.filePath : null;
    },
    printPdf,
    applyTheme: (theme) => void (nativeTheme.themeSource = theme),
    showTv: (display) => windows?.tv.show(display),
    hideTv: () => windows?.tv.hide(),
    tvStatus: () => windows?.tv.status() ?? { state: 'off', display: null, aspect: 16 / 9, displays: [] },
  };
  const folders = { campaigns: campaignsFolder(), data: app.getPath('userData') };
  const desk = new Desk({ ...given, folders, shell, onFault: console.error });

  shell.applyTheme(desk.preferences.values.theme);
  setMenu(false, runMenu);
  // The window first, so that its page loads while the campaign opens.
  const gm = openGmWindow(desk);
  windows = { gm, tv: new TvScreen(desk, gm) };
  const path = campaignArgument(process.argv, process.cwd()) ?? desk.preferences.values.lastCampaign;
  if (path) desk.openOrExplain(path);
  windows.tv.restore();

  gm.on('closed', () => app.quit());
  app.on('before-quit', () => windows?.tv.letGo());
  app.on('will-quit', () => desk.release());
}

export function startApp(given: Pick<Surroundings, 'random' | 'now'>): void {
  lockDown();
  void app.whenReady().then(() => openDesk(given));
}
