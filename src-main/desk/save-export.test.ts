import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { exportingTable, repeatLatest } from '../testing/journal.ts';

const RECAP = { session: null, format: 'md' };
const NAME = 'The Hoop and the Cliff - Recap.md';
const shares = (table) => table.gmEvents.filter(({ type }) => type === 'progress').map(({ share }) => share);

/** A long export that has begun and not ended, over an earlier file. */
async function halfway(call = 'export.recap', input = RECAP) {
  const { table, folder } = await exportingTable();
  await table.type('d6');
  repeatLatest(table, 999);
  writeFileSync(join(folder, NAME), 'earlier');
  const result = table.try(call, input);
  while (!(shares(table).at(-1) > 0)) await setImmediate();
  const files = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return { table, result, files };
}

test.each([
  ['export.recap', RECAP],
  ['export.gmLog', { session: null, format: 'csv' }],
  ['export.gmLog', { session: 0, format: 'json' }],
])('%s shows progress and lets play go on, which it leaves out', async (call, input) => {
  const { table, result, files } = await halfway(call, input);
  await table.type('d20 "meanwhile"');
  expect(shares(table).at(-1)).toBeLessThan(1);
  await expect(table.call(call, input)).rejects.toThrow('Another export is under way');

  expect((await result).ok).toBe(true);
  expect(files().join()).not.toContain('meanwhile');
  const told = shares(table);
  expect(told.slice(-2)).toEqual([1, null]);
  expect(told.slice(0, -1)).toEqual(told.slice(0, -1).sort((a, b) => a - b));
});

test('cancelling leaves the earlier file as it was', async () => {
  const { table, result, files } = await halfway();
  await table.call('export.cancel');

  expect(await result).toEqual({ ok: true, value: null });
  expect(files()).toEqual(['earlier']);
});

test('so does opening another campaign, which is explained', async () => {
  const { table, result, files } = await halfway();
  await table.call('campaigns.create', { name: 'Other', edition: 'dragon-age' });

  expect(await result).toMatchObject({ ok: false, message: expect.stringContaining('closed') });
  expect([files(), shares(table).at(-1)]).toEqual([['earlier'], null]);
  expect(await table.call('export.recap', RECAP)).toBe('Other - Recap.md');
});

test('a place that will not do is named, and the campaign is never written over', async () => {
  let path = null;
  const { table, folder } = await exportingTable('age', { chooseSavePath: async () => path });
  expect(await table.call('export.recap', RECAP)).toBeNull();

  path = join(folder, 'gone', 'recap.md');
  await expect(table.call('export.recap', RECAP)).rejects.toThrow(
    'recap.md could not be saved: its folder is gone.',
  );
  path = table.view.path;
  await expect(table.call('export.recap', RECAP)).rejects.toThrow('cannot take the place of a campaign');
});
