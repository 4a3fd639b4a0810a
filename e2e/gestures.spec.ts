import { expect, test } from './support/app.ts';

/** Clicks twice where the control is now, with time in between for something else to take its place. */
async function doubleClick(control, done) {
  const { mouse } = control.page();
  await control.hover();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await done();
  }
}

/** Waits until every call made so far has been answered and drawn. */
async function settled(gm) {
  await gm.type('note settled');
  await expect(gm.latest).toContainText('settled');
}

test('a double click acts once, though another control comes under the pointer', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  await gm.type('tam attack goalie = 5 5 4');
  await doubleClick(gm.button('Damage', gm.latest), () => expect(gm.latest).toContainText('If applied'));
  await settled(gm);
  await expect(gm.field('Health of Goalie')).toHaveValue('18');

  await gm.button('Tools for Goalie').click();
  await doubleClick(gm.button('Take Goalie out of the scene'), () =>
    expect(gm.card('Goalie')).toHaveCount(0),
  );
  await settled(gm);
  await expect(gm.log.getByText(/leaves the scene/)).toHaveCount(1);

  const hold = gm.page.getByRole('button', { name: /^Hold(ing| the TV)/ });
  await doubleClick(hold, () => expect(hold).toContainText('Holding'));
  await settled(gm);
  await expect(hold).toContainText('Holding');
});

test('a double click on Next turn, or Enter held on it, is one turn', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  await gm.type(...['petra', 'vessa', 'lurker', 'goalie'].map((name) => `remove ${name}`));
  await gm.type('fight', 'init tam = 666', 'init oswin = 444', 'init mira = 111');
  const next = gm.page.getByRole('button', { name: /^Next turn/ });
  await expect(gm.current).toContainText('Tam');
  await doubleClick(next, () => expect(gm.current).toContainText('Oswin'));
  await settled(gm);
  await expect(gm.current).toContainText('Oswin');

  await next.focus();
  for (let repeats = 0; repeats < 20; repeats++) await gm.page.keyboard.down('Enter');
  await gm.page.keyboard.up('Enter');
  await settled(gm);
  await expect(gm.current).toContainText('Mira');
  await expect(gm.roster).toContainText('Round 1');
});

test('every click counts on a Benny, on Undo and on a stepper', async ({ openroll }) => {
  const gm = await openroll.sample('Savage Worlds');
  await gm.button('Give Byrd a Benny').click({ clickCount: 3 });
  await expect(gm.field('Bennies of Byrd')).toHaveValue('6');
  await gm.page.getByRole('button', { name: /^Undo/ }).click({ clickCount: 2 });
  await expect(gm.field('Bennies of Byrd')).toHaveValue('4');
  await gm.compose('Byrd', 'Notice');
  await gm.button('Raise the modifier').click({ clickCount: 3 });
  await expect(gm.command).toHaveValue('Byrd Notice +3 ');
});

test('Enter takes the line as it was when pressed, though the answer is slow', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  await openroll.app.evaluate(({ webContents }) => {
    const { ipc } = webContents.getAllWebContents().find((one) => one.getURL().endsWith('/gm/index.html'));
    const answer = ipc._invokeHandlers.get('call');
    const allowed = new Promise((allow) => (globalThis.allowLines = allow));
    ipc._invokeHandlers.set('call', async (event, name, ...rest) => {
      if (name === 'line.run') await allowed;
      return answer(event, name, ...rest);
    });
  });
  await gm.page.keyboard.type('tam might\n\noswin hearing');
  await openroll.app.evaluate(() => globalThis.allowLines());
  await expect(gm.latest).toContainText('Might');
  await expect(gm.command).toHaveValue('oswin hearing');

  await gm.page.keyboard.type(' secret\n');
  await expect(gm.latest).toContainText(/Oswin.*Secret/is);
  await expect(gm.entries.filter({ hasText: 'Hearing' })).toHaveCount(1);
});

test('an answer never overtakes the news of what its call did', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  const heard = await gm.page.evaluate(async () => {
    const order = [];
    window.openroll.listen((json) => JSON.parse(json).type === 'table' && order.push('news'));
    for (let roll = 0; roll < 30; roll++) {
      await window.openroll.call('line.run', { line: 'd6' });
      order.push('answer');
    }
    return order;
  });
  expect(heard).toEqual(Array(30).fill(['news', 'answer']).flat());
});

test('the log takes a click while it is still following a roll', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  await gm.type(...Array(12).fill('d6'));
  const takesClicks = await gm.log.evaluate(async (log) => {
    void window.openroll.call('line.run', { line: 'mira dex secret' });
    await new Promise((scrolled) => log.addEventListener('scroll', () => requestAnimationFrame(scrolled)));
    return getComputedStyle(log.querySelector('article')).pointerEvents;
  });
  expect(takesClicks).toBe('auto');
});

test('the list of characters takes a click while it is still scrolling', async ({ openroll }) => {
  const gm = await openroll.sample('Adventure Edition');
  await gm.go('Characters');
  const takesClicks = await gm.page.getByRole('button', { name: /^Juno / }).evaluate(async (row) => {
    const list = row.closest('.people').firstElementChild;
    list.scrollTop = 20;
    await new Promise((scrolled) => list.addEventListener('scroll', () => requestAnimationFrame(scrolled)));
    return getComputedStyle(row).pointerEvents;
  });
  expect(takesClicks).toBe('auto');
});

test('a line that was rolled in secret by its key is recalled as a secret one', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  for (const line of ['mira dex', 'mira dex tn 11 = 4 3 2', '2d6+1', 'tam might "a hidden door"']) {
    await gm.command.fill(line);
    await gm.command.press('ControlOrMeta+Enter');
    await expect(gm.command).toHaveValue('');
    await gm.command.press('ArrowUp');
    await expect(gm.command).toHaveValue(`secret ${line}`);
    await gm.settled();
    await expect(gm.preview).toContainText('Secret');
  }
});

test('the wound pips close when the GM turns to something else', async ({ openroll }) => {
  const gm = await openroll.sample('Adventure Edition');
  const dots = gm.card('Bruno').locator('.dots');
  await dots.click();
  await expect(dots).toHaveAttribute('aria-expanded', 'true');
  await gm.command.click();
  await expect(dots).toHaveAttribute('aria-expanded', 'false');
});
