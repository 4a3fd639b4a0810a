import { _electron } from '@playwright/test';
import electron from 'electron';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/app.ts';
import { GmWindow } from './support/gm-window.ts';

/** What Chromium logs for a request, a name lookup or a socket, whether or not it gets anywhere. */
const NETWORK_EVENT =
  /^(REQUEST_ALIVE|URL_REQUEST_|HOST_RESOLVER_|DNS_TRANSACTION|(TCP|UDP|SOCKET|WEBSOCKET)_|QUIC_(?!SESSION_POOL_CLOSE_ALL))/;

async function startWithNetLog(openroll) {
  const env = { ...process.env, OPENROLL_CAMPAIGNS: openroll.campaigns };
  delete env.ELECTRON_RUN_AS_NODE;
  // With the binary named, Playwright leaves out its own switches, which turn off Chromium's background requests.
  openroll.app = await _electron.launch({
    executablePath: electron,
    args: [ROOT, `--user-data-dir=${openroll.data}`, `--log-net-log=${join(openroll.folder, 'net.json')}`],
    env,
  });
  return (openroll.gm = new GmWindow(await openroll.page('gm')));
}

async function quitAndReadNetLog(openroll) {
  await openroll.quit();
  const { constants, events } = JSON.parse(readFileSync(join(openroll.folder, 'net.json'), 'utf8'));
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
  return events
    .map(({ type, params }) => `${names.get(type)} ${params?.url ?? params?.host ?? ''}`)
    .filter((event) => NETWORK_EVENT.test(event));
}

test.beforeEach(() => {
  expect(Object.keys(networkInterfaces()), 'npm run test:offline leaves only loopback').toEqual(['lo']);
});

test('an evening in each system needs no network, and asks for none', async ({ openroll }) => {
  const gm = await startWithNetLog(openroll);
  await gm.button('Open the AGE sample').click();
  await expect(gm.command).toBeFocused();
  const tv = await openroll.showTv();
  const onTv = tv.getByRole('region', { name: 'Latest roll' });

  await gm.type('session', 'mira leg vs goalie speed tn 11 = 5 4 1 / 4 6 1', 'party perception hard');
  await gm.type('start cliff', 'tam climbing = 6 5 4', 'vessa deception tn 13 secret', 'reveal');
  await expect(onTv).toContainText('The Stranger');
  await gm.type('fight', 'tam attack goalie = 6 6 5', 'damage', 'next', 'undo', 'redo');
  // Real keys and misspelt words, which would wake a spellchecker.
  await gm.command.pressSequentially('note Teh goalie recieved a bribe\n');
  await expect(gm.latest).toContainText('recieved');
  for (const view of ['Characters', 'Challenges', 'Journal', 'Table']) await gm.go(view);

  // A PDF is printed from a window and a session of its own.
  const recap = join(openroll.folder, 'recap.pdf');
  await openroll.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ filePath });
  }, recap);
  await gm.page.evaluate("openroll.call('export.recap', { session: null, format: 'pdf' })");
  expect(readFileSync(recap, 'latin1')).toMatch(/^%PDF/);

  await gm.command.fill('close campaign');
  await gm.command.press('Enter');
  await gm.button('Open the Savage Worlds sample').click();
  await gm.type('start kelt', 'byrd persuasion = 2 3', 'benny = 6 2');
  await expect(onTv).toContainText(/Byrd.*Success/s);

  expect(await quitAndReadNetLog(openroll)).toEqual([]);
});

test('the same check does see a request that gets past the guards', async ({ openroll }) => {
  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  await startWithNetLog(openroll);

  await openroll.app.evaluate(async ({ session }, url) => {
    const gm = session.fromPartition('gm');
    gm.webRequest.onBeforeRequest(null);
    await Promise.allSettled([gm.fetch(url)]);
  }, url);
  server.close();

  expect(await quitAndReadNetLog(openroll)).toContain(`URL_REQUEST_START_JOB ${url}`);
});
