import { AxeBuilder } from '@axe-core/playwright';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from './support/app.ts';

const SAMPLE = 'The Hoop and the Cliff.openroll';

const troubleIn = (gm) => gm.page.getByRole('region', { name: 'Campaign file' });

async function expectAccessible({ page }) {
  // Legacy mode, because Electron cannot open the blank page that the other needs.
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test('a backup is restored from the list and reverted, and a copy is saved in play', async ({ openroll }) => {
  let gm = await openroll.sample('AGE');
  await gm.type('d6 "first"');
  gm = await openroll.restart();
  await gm.type('d6 "second"');

  const copy = join(openroll.folder, 'Copy.openroll');
  await openroll.answerSaveDialog(copy);
  await openroll.menu('saveCopy');
  await expect(gm.alert).toHaveText('Saved a copy as Copy.openroll.');

  await openroll.menu('backups');
  const closing = gm.dialog.getByRole('listitem').filter({ hasText: '1 log entry' }).first();
  await expect(closing).toBeVisible();
  await expectAccessible(gm);
  await closing.getByRole('button').click();
  await expect(gm.entries).toHaveText([/first/]);
  await expect(gm.command).toBeFocused();
  await gm.button('Revert the restore').click();
  await expect(gm.entries).toHaveText([/first/, /second/]);
  await expect(troubleIn(gm)).toBeHidden();

  await openroll.startAgain([basename(copy)], openroll.folder);
  await expect(gm.page.getByRole('heading', { level: 1 })).toHaveAttribute('title', fs.realpathSync(copy));
  await expect(gm.entries).toHaveText([/first/, /second/]);
});

test('a roll that cannot be saved is not shown, and its line is kept', async ({ openroll }) => {
  test.skip(process.platform === 'win32', 'Windows lets nobody delete a file that is open.');
  const gm = await openroll.sample('AGE');
  const tv = await openroll.showTv();
  await gm.type('d6 "first"');
  fs.rmSync(join(openroll.campaigns, SAMPLE));

  await gm.command.fill('d20 "second"');
  await gm.command.press('Enter');
  await expect(gm.alert).toHaveText(/was moved, renamed or deleted while it was open/);
  await expect(gm.command).toHaveValue('d20 "second"');
  await expect(gm.entries).toHaveText([/first/]);
  await expect(tv.locator('body')).toContainText('first');
  await expect(tv.locator('body')).not.toContainText('second');
  await expectAccessible(gm);

  await openroll.answerSaveDialog(join(openroll.folder, 'Rescued.openroll'));
  await gm.button('Play on in a copy…').click();
  await expect(troubleIn(gm)).toBeHidden();
  await expect(gm.command).toBeFocused();
  await gm.page.keyboard.press('Enter');
  await expect(gm.entries).toHaveText([/first/, /second/]);
  await expect(tv.locator('body')).toContainText('second');
});

test('a damaged campaign offers its backup, and later starts go to the running app', async ({ openroll }) => {
  let gm = await openroll.sample('AGE');
  await gm.type('d6 "first"');
  await openroll.quit();
  fs.truncateSync(join(openroll.campaigns, SAMPLE), 20_000);

  gm = await openroll.start();
  await expect(gm.alert).toHaveText(`${SAMPLE} is damaged, so Openroll will not write to it.`);
  await expect(troubleIn(gm).getByRole('button', { name: /^Restore the backup of/ })).toBeVisible();
  await expectAccessible(gm);
  // Past Dismiss, by keyboard alone.
  for (const key of ['Tab', 'Tab', 'Enter']) await gm.page.keyboard.press(key);
  await expect(gm.entries).toHaveText([/first/]);
  await expect(gm.alert).toContainText('kept beside it as “Set aside - The Hoop');

  const notes = join(openroll.folder, 'Notes für später.openroll');
  fs.writeFileSync(notes, 'Not a campaign');
  await openroll.startAgain([notes]);
  await expect(troubleIn(gm)).toContainText('Notes für später.openroll is not an Openroll campaign.');
  await gm.type('d6 "second"');
  await expect(troubleIn(gm)).toBeHidden();

  // As macOS hands over a file that was double-clicked.
  await openroll.app.evaluate(
    ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
    `${notes}2`,
  );
  await expect(troubleIn(gm)).toContainText('Notes für später.openroll2 is missing');
  expect(openroll.app.windows()).toHaveLength(1);
});

test('text being edited is saved when the window is closed, and at Quit', async ({ openroll }) => {
  const leaves = {
    closing: ({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0].close()),
    quitting: ({ app }) => void setTimeout(() => app.quit()),
  };
  let gm = await openroll.sample('AGE');
  const notes = async () => {
    await gm.go('Characters');
    return gm.page.getByRole('textbox', { name: /notes/i }).last();
  };
  for (const [text, leave] of Object.entries(leaves)) {
    await (await notes()).fill(`Typed just before ${text}`);
    const closed = openroll.app.waitForEvent('close');
    await openroll.app.evaluate(leave);
    await closed;
    gm = await openroll.start();
    await expect(await notes()).toHaveValue(`Typed just before ${text}`);
  }
});

test('errors go to the log that Help opens, and a crashed window comes back', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  await gm.type('d6 "first"');
  await gm.page.evaluate(() => void Promise.reject(new Error('Thrown in the window')));
  await expect.poll(() => openroll.errors.splice(0).join()).toContain('Thrown in the window');
  await openroll.app.evaluate(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.opened = path), '');
    setTimeout(() => {
      throw new Error('Thrown in the main process');
    });
  });
  await openroll.menu('errorLog');
  const opened = () => openroll.app.evaluate(() => globalThis.opened);
  await expect.poll(opened).toBeTruthy();

  // Playwright does not follow a page through a crash, so the main process looks at it.
  const reloaded = await openroll.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const loaded = new Promise((done) => webContents.once('did-finish-load', done));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await loaded;
    for (;;) {
      const text = await webContents.executeJavaScript(
        'document.querySelector("[role=log] article")?.textContent',
      );
      if (text) return [text, await webContents.executeJavaScript('document.activeElement.ariaLabel')];
    }
  });
  expect(reloaded).toEqual([expect.stringContaining('first'), 'Command']);

  const log = fs.readFileSync(await opened(), 'utf8');
  expect(log).toMatch(/window: .*Thrown in the window/);
  expect(log).toMatch(/main: Error: Thrown in the main process\n +at /);
  expect(log).toMatch(/window: A page ended: (killed|crashed)/);
});
