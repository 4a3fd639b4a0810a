import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exportingTable, play } from '../testing/journal.ts';

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('the CSV has a row for each roller, secrets and all', async () => {
  const { table, exported } = await exportingTable();
  await play(table, 'd6', 'session', 'vessa deception vs mira perception secret = 6 5 4 / 1 2 3');
  await table.type('tam str tn 11 = 1 2 3', 'reroll = 4 4 6', 'note Beware', 'undo');
  const rows = rowsOf(await exported('export.gmLog', { session: 1, format: 'csv' }));

  expect(rows).toMatchObject([
    { Entry: '2', Kind: 'event', Text: 'Session 1 begins', Session: '1' },
    {
      Character: 'Vessa Thorn',
      'Shown as': 'The Stranger',
      Visibility: 'Secret',
      Contest: 'Vessa Thorn wins',
    },
    { Entry: '3', Character: 'Mira', Dice: 'dragon d6: 1, d6: 2, d6: 3', 'Thrown by': 'hand' },
    { Status: 'rerolled', Total: '9', TN: '11', Verdict: 'Failure' },
    { Status: 'stands', Total: '17', 'Raises or stunt points': '4 stunt points', 'Reroll of': '4' },
    { Status: 'undone', Text: 'Beware' },
  ]);
});

test('in a spreadsheet a formula stays text, and −2 stays a number', async () => {
  const { table, exported } = await exportingTable();
  await table.type('"=SUM(A1)" -2 tn 11 "@x, y" = 1 2 3');
  await table.call('log.note', '+1+cmd\n"second" line');
  const csv = await exported('export.gmLog', { session: null, format: 'csv' });

  expect(csv).toMatch(/^\ufeff"Entry",/);
  expect(csv).toContain(',"hand",-2,4,11,');
  expect(rowsOf(csv)).toMatchObject([
    { Character: "'=SUM(A1)", Label: "'@x, y" },
    { Text: `'+1+cmd\n"second" line` },
  ]);
});

test('the JSON holds every entry as it is kept, and says whom it is for', async () => {
  const { table, exported } = await exportingTable('savage');
  const json = async () => JSON.parse(await exported('export.gmLog', { session: null, format: 'json' }));
  expect((await json()).entries).toEqual([]);

  await play(table, 'session', 'fight', 'byrd notice secret', 'note =<b>', 'undo');
  expect(await json()).toMatchObject({
    audience: expect.stringContaining('GM only'),
    sessions: [{ number: 1 }],
    entries: table.desk.game.campaign.log.page(null, 100),
  });
  expect(await table.call('export.gmLog', { session: 1, format: 'csv' })).toBe(
    "The Kelt's Secret - Session 1 - GM ONLY, full log with secrets.csv",
  );
});
