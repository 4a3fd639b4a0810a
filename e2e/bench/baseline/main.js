// The least that any such app could do: two empty windows, and one durable insert between a key and the TV.
import Database from 'better-sqlite3';
import { app, BrowserWindow, screen } from 'electron';
import { join } from 'node:path';

/**
 * @param {'gm' | 'tv'} page
 * @param {Electron.BrowserWindowConstructorOptions} options
 * @returns {BrowserWindow}
 */
function open(page, options) {
  const preload = join(import.meta.dirname, 'preload.cjs');
  const window = new BrowserWindow({ ...options, webPreferences: { preload, spellcheck: false } });
  window.loadFile(`${page}/index.html`);
  return window;
}

// The spellchecker would fetch a dictionary.
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));

app.whenReady().then(() => {
  const { id, workArea } = screen.getPrimaryDisplay();
  const other = screen.getAllDisplays().find((display) => display.id !== id);
  const gm = open('gm', {
    ...workArea,
    width: Math.min(workArea.width, 1440),
    height: Math.min(workArea.height, 900),
  });

  const db = new Database(join(app.getPath('userData'), 'rolls.sqlite'));
  db.exec(`
    PRAGMA synchronous = EXTRA;
    PRAGMA fullfsync = ON;
    CREATE TABLE IF NOT EXISTS rolls (line TEXT);
  `);
  const insert = db.prepare('INSERT INTO rolls VALUES (?)');

  const place = other ? { ...other.bounds, frame: false, focusable: false } : { width: 800, height: 450 };
  const tv = open('tv', { ...place, show: false });
  tv.showInactive();
  gm.webContents.ipc.on('roll', (_event, line) => {
    insert.run(line);
    tv.webContents.send('roll', line);
  });
});
