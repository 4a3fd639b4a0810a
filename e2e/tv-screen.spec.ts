import { expect, needsTwoScreens, test } from './support/app.ts';
import { focusedTitle, plug, pressForReal, pull, typeForReal } from './support/screens.ts';
import { tvParts } from './support/tv-window.ts';

needsTwoScreens();

const ON_THE_TV = { x: 1366, y: 0, width: 1920 };
const tvStatus = (gm) => gm.page.getByRole('region', { name: 'TV' }).getByRole('heading', { level: 2 });
const cover = (gm) => gm.page.getByRole('button', { name: 'Lift the cover' });
const expectTvAt = (openroll, bounds) => expect.poll(() => openroll.tvWindow()).toMatchObject(bounds);

test('the TV fills its display without the keyboard, goes with its cable, and comes back as it was', async ({
  openroll,
}) => {
  const gm = await openroll.sample('AGE');
  await expect.poll(focusedTitle).toBe('Openroll');
  pressForReal('F5');
  let tv = tvParts(await openroll.page('tv'));
  await expectTvAt(openroll, ON_THE_TV);
  expect((await openroll.tvWindow()).height).toBeGreaterThanOrEqual(1080);
  await expect(tvStatus(gm)).toContainText('TV live');
  expect(await openroll.app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0))).toBe(true);

  typeForReal('tam might = 352');
  pressForReal('Return');
  typeForReal('mira ste');
  await expect(tv.roll).toContainText('15');
  await expect(gm.command).toHaveValue('mira ste');

  pull();
  await expect.poll(() => openroll.tvWindow()).toBeNull();
  await expect(cover(gm)).toBeVisible();
  await expect(gm.page.getByText('Vessa Thorn')).toBeHidden();
  expect(focusedTitle()).toBe('Openroll');
  pressForReal('Escape');
  await expect(tvStatus(gm)).toContainText('TV disconnected');
  await expect(gm.command).toBeFocused();

  // Another output, size and place.
  plug({ output: 'DUMMY2', mode: 'smallTv', place: '--pos 1500x100' });
  tv = tvParts(await openroll.page('tv'));
  await expect(tv.roll).toContainText('15');
  await expectTvAt(openroll, { x: 1500, y: 100, width: 1280 });
  await expect(tv.page.locator('.fresh')).toHaveCount(0);
  typeForReal('alth');
  await expect(gm.command).toHaveValue('mira stealth');
});

test('a crashed TV page restores itself', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  const tv = tvParts(await openroll.showTv());
  await gm.type('d20 = 17');
  await expect(tv.roll).toContainText('17');
  const onTv = (script) =>
    openroll.app.evaluate(({ webContents }, code) => {
      const contents = webContents.getAllWebContents().find((one) => one.getURL().endsWith('/tv/index.html'));
      if (!code) return void process.kill(contents.getOSProcessId(), 'SIGKILL');
      return contents.isCrashed() || contents.isLoading() ? null : contents.executeJavaScript(code);
    }, script);
  await onTv('window.beforeCrash = true');
  const crashed = tv.page.waitForEvent('crash');
  await onTv(null);
  await crashed;
  await expect.poll(() => onTv('window.beforeCrash ?? document.body.textContent')).toContain('17');
});

test('the TV, a hold and a blank outlive a crash, and a missing display brings the cover', async ({
  openroll,
}) => {
  let gm = await openroll.sample('AGE');
  await openroll.showTv();
  await gm.type('d20 = 17', 'hold');
  await expect(tvStatus(gm)).toContainText('TV held');
  await gm.type('d20 = 13', 'blank');
  await expect(tvStatus(gm)).toContainText('TV blank');

  await openroll.kill();
  gm = await openroll.start();
  const tv = tvParts(await openroll.page('tv'));
  await expectTvAt(openroll, ON_THE_TV);
  await expect(tvStatus(gm)).toContainText('TV blank');
  await expect(tv.all).toHaveText('');
  await gm.page.keyboard.press('F6');
  await expect(tv.roll).toContainText('17');
  await gm.button('Release 1 held').click();
  await expect(tv.roll).toContainText('13');

  await openroll.quit();
  pull();
  gm = await openroll.start();
  await expect(cover(gm)).toBeVisible();
  expect(await openroll.tvWindow()).toBeNull();
});

test('among several displays the GM picks, and the choice and the look are remembered', async ({
  openroll,
}) => {
  plug({ output: 'DUMMY2', mode: 'smallTv', place: '--right-of DUMMY1' });
  const gm = await openroll.sample('AGE');
  await gm.page.keyboard.press('F5');
  await gm.dialog.getByRole('button', { name: /1280×720/ }).click();
  await expect(tvParts(await openroll.page('tv')).all).toContainText('Test card');
  await gm.dialog.getByRole('slider', { name: 'Margin' }).fill('10');

  await openroll.restart();
  await expectTvAt(openroll, { x: 3286, width: 1280 });
  const { roll } = tvParts(await openroll.page('tv'));
  await expect(roll).toContainText('The Hoop and the Cliff');
  expect((await roll.boundingBox()).x).toBeCloseTo(128, 0);
});

test('a second display stands in for the chosen one, which takes the TV back when it returns', async ({
  openroll,
}) => {
  const third = { output: 'DUMMY2', mode: 'smallTv', place: '--right-of DUMMY1' };
  plug(third);
  const gm = await openroll.sample('AGE');
  await gm.page.keyboard.press('F5');
  await gm.dialog.getByRole('button', { name: /1280×720/ }).click();
  await expectTvAt(openroll, { x: 3286, width: 1280 });

  pull('DUMMY2');
  await expect(cover(gm)).toBeVisible();
  await expectTvAt(openroll, ON_THE_TV);
  plug(third);
  await expectTvAt(openroll, { x: 3286, width: 1280 });
});

test('the GM window is covered when it lands on the TV, and never opens there', async ({ openroll }) => {
  let gm = await openroll.sample('AGE');
  await openroll.showTv();
  const gmWindow = (bounds) =>
    openroll.app.evaluate(({ BrowserWindow }, to) => {
      const window = BrowserWindow.getAllWindows().find((one) => one.getTitle() === 'Openroll');
      if (to) window.unmaximize();
      if (to) window.setBounds(to);
      return window.getBounds();
    }, bounds);
  await expect(async () => {
    await gmWindow({ x: 1600, y: 100, width: 1000, height: 600 });
    await expect(cover(gm)).toBeVisible({ timeout: 500 });
  }).toPass();
  expect(await openroll.tvWindow()).toBeNull();

  gm = await openroll.restart();
  await expect(gm.command).toBeVisible();
  expect((await gmWindow()).x).toBeLessThan(400);
  await expectTvAt(openroll, ON_THE_TV);
});

test('with one display the TV is a window to drag, and it fills a second once there is one', async ({
  openroll,
}) => {
  pull();
  const gm = await openroll.sample('AGE');
  const tv = await openroll.showTv();
  await expect(gm.page.getByRole('region', { name: 'TV' })).toContainText(/Extend.*Mirror.*F11/s);
  await expectTvAt(openroll, { width: 800 });
  await tv.waitForLoadState();
  await openroll.app.evaluate(({ webContents }) => {
    const contents = webContents.getAllWebContents().find((one) => one.getURL().endsWith('/tv/index.html'));
    contents.sendInputEvent({ type: 'keyDown', keyCode: 'F11' });
  });
  await expectTvAt(openroll, { width: 1366, height: 768 });
  plug();
  await expectTvAt(openroll, ON_THE_TV);
});
