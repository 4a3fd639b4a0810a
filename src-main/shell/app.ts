import {
  app,
  dialog,
  Menu,
  nativeTheme,
  shell as system,
  type BrowserWindow,
  type SaveDialogOptions,
} from 'electron';
import { basename, extname } from 'node:path';
import { refuse } from '#shared/refusal';
import { Desk } from '../desk/desk.ts';
import { ErrorLog } from '../desk/error-log.ts';
import type { Shell, Surroundings } from '../desk/shell.ts';
import { openGmWindow, WINDOW_COMMANDS } from './gm-window.ts';
import { menuTemplate } from './menu.ts';
import { tellPage } from './pages.ts';
import { printPdf } from './pdf.ts';
import { servePictures } from './pictures.ts';
import { campaignArgument, campaignsFolder } from './platform.ts';
import { lockDown } from './security.ts';
import { solveOdds, startReader } from './threads/index.ts';
import { TvScreen } from './tv-screen.ts';

function documentsFolder(): string | null {
  try {
    return app.getPath('documents');
  } catch {
    return null;
  }
}

/** No error: a virtual list that has room for more rows adds them, and measures them a frame later. */
const MEASURED_NEXT_FRAME = 'ResizeObserver loop';

/** Errors that nothing caught, in this process or a page. Left alone, Electron would stop play with a message box. */
function logStrayErrors(log: ErrorLog): void {
  process.on('uncaughtException', (error) => log.add('main', error));
  process.on('unhandledRejection', (error) => log.add('main', error));
  app.on('render-process-gone', (_event, _contents, { reason, exitCode }) => {
    log.add('window', `A page ended: ${reason}, code ${exitCode}`);
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error' && !message.startsWith(MEASURED_NEXT_FRAME))
        log.add('window', `${message} (${basename(sourceId)}:${lineNumber})`);
    });
  });
}

/** Opens the windows, and returns what to do when the app is asked for again. */
function openDesk(
  given: Pick<Surroundings, 'random' | 'now' | 'onFault' | 'onTrouble'>,
  asked?: string,
): (path?: string) => void {
  let windows: { gm: BrowserWindow; tv: TvScreen } | undefined = undefined;
  const setMenu = (campaignIsOpen: boolean): void => {
    const template = menuTemplate(process.platform, campaignIsOpen, (id) =>
      shell.tellGm({ type: 'menu', id }),
    );
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };
  let menuHasCampaign = false;

  const shell: Shell = {
    tellGm(event) {
      if (!windows || windows.gm.isDestroyed()) return;
      tellPage(windows.gm, 'event', event);
      if (menuHasCampaign !== desk.isOpen) setMenu(desk.isOpen);
      menuHasCampaign = desk.isOpen;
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
      // Linux replaces a file without a word, unless it is told to ask.
      const options: SaveDialogOptions = { defaultPath, filters, properties: ['showOverwriteConfirmation'] };
      const chosen = windows && (await dialog.showSaveDialog(windows.gm, options));
      return chosen && !chosen.canceled ? chosen.filePath : null;
    },
    printPdf,
    solveOdds,
    startReader,
    async openPath(path) {
      if (await system.openPath(path)) refuse(`No program could be found to open ${path}.`);
    },
    applyTheme: (theme) => void (nativeTheme.themeSource = theme),
    commandWindow: (command) => windows && WINDOW_COMMANDS[command](windows.gm),
    showTv: (display) => windows?.tv.show(display),
    hideTv: () => windows?.tv.hide(),
    tvStatus: () => windows?.tv.status() ?? { state: 'off', display: null, aspect: 16 / 9, displays: [] },
  };
  const folders = {
    campaigns: campaignsFolder(process, app.getPath('home'), documentsFolder()),
    data: app.getPath('userData'),
  };
  const desk = new Desk({ ...given, folders, shell });

  shell.applyTheme(desk.preferences.values.theme);
  setMenu(false);
  servePictures(desk);
  // The window first, so that its page loads while the campaign opens.
  const gm = openGmWindow(desk);
  windows = { gm, tv: new TvScreen(desk, gm) };
  const path = asked ?? desk.preferences.values.lastCampaign;
  if (path) desk.openOrExplain(path);
  windows.tv.restore();

  gm.on('closed', () => app.quit());
  // Windows ends an app at shutdown without letting it quit.
  gm.on('session-end', () => desk.release());
  app.on('before-quit', () => windows?.tv.letGo());
  app.on('will-quit', (event) => {
    const checking = desk.isOpen && desk.keeper.checking;
    if (!checking) return desk.release();
    // Changes that are waiting for the check commit as it ends.
    event.preventDefault();
    void checking.then(() => setImmediate(() => app.quit()));
  });

  return (path) => {
    if (gm.isDestroyed()) return app.relaunch({ args: [...process.argv.slice(1), ...(path ? [path] : [])] });
    if (path) desk.openOrExplain(path);
    if (gm.isMinimized()) gm.restore();
    gm.show();
  };
}

export async function startApp(given: Pick<Surroundings, 'random' | 'now'>): Promise<void> {
  let asked = campaignArgument(process, process.cwd(), app.getAppPath());
  // The path goes as data, since Chromium reorders and adds to the arguments that it passes on.
  if (!app.requestSingleInstanceLock({ path: asked })) return app.exit();

  const log = new ErrorLog(app.getPath('userData'));
  logStrayErrors(log);
  lockDown();

  let ask = (path?: string): void => void (asked = path ?? asked);
  app.on('second-instance', (_event, _argv, _cwd, data) =>
    ask((data as { path?: string } | null)?.path ?? undefined),
  );
  // On macOS, and perhaps before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    ask(path);
  });
  const onFault = (error: unknown): void => log.add('main', error);
  const onTrouble = (error: unknown): void => log.add('file', error);
  await app.whenReady();
  ask = openDesk({ ...given, onFault, onTrouble }, asked);
}
