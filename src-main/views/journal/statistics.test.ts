import { expect, test } from 'vitest';
import { sum } from '#shared/roll';
import { repeatLatest, play } from '../../testing/journal.ts';
import { TestTable } from '../../testing/table.ts';

const bar = ({ bars }, value) => bars.find((one) => one.value === value);

test('3d6 is set against its curve, without modifiers, and app dice are kept apart from real ones', async () => {
  const table = await TestTable.sample('age');
  table.script = [6, 6, 6];
  await table.type('mira dex +3 tn 11', 'mira dex = 1 2 4 secret', 'tam str = total 13', '2d6 = 6 1');
  const { all, app, real } = await table.call('journal.statistics', null);

  expect(app.everyone).toMatchObject({ throws: 1, mean: 18, openEnded: false });
  expect(app.everyone.luck).toBeCloseTo(7.5 / Math.sqrt(8.75));
  expect(real.rollers.map(({ name, mean }) => [name, mean]).sort()).toEqual([
    ['Mira', 7],
    ['Tam', 10],
  ]);
  expect(all.everyone.expectedMean).toBeCloseTo(10.5);
  expect(all.everyone.bars.map(({ value }) => value)).toEqual([...Array(16).keys()].map((at) => at + 3));
  expect(bar(all.everyone, 10).expected).toBeCloseTo((3 * 27) / 216);
  expect(real.faces[0].bars.map(({ seen }) => seen)).toEqual([2, 1, 0, 1, 0, 1]);
});

test('a trait die and the Wild Die are set against the better of the two, aces and all', async () => {
  const table = await TestTable.sample('savage');
  await table.type('byrd notice = 1 1', 'byrd notice = 25 2');
  const { everyone, faces } = (await table.call('journal.statistics', null)).all;

  expect(everyone).toMatchObject({ mean: 13, openEnded: true });
  expect(bar(everyone, 1)).toMatchObject({ seen: 1, expected: expect.closeTo(2 / 36) });
  expect(bar(everyone, 5).expected).toBeCloseTo((2 * 9) / 36);
  expect(bar(everyone, 6).expected).toBeCloseTo(0);
  expect(bar(everyone, 18).seen).toBe(1);
  expect(sum(everyone.bars.map(({ expected }) => expected))).toBeCloseTo(2);
  expect(faces[0].bars.map(({ seen }) => seen)).toEqual([3, 1, 0, 0, 0, 4]);
});

test('each throw of a reroll counts once, and struck or undone ones and other sessions not at all', async () => {
  const table = await TestTable.sample('savage');
  await play(table, 'byrd notice = 5 1', 'session', 'byrd notice = 2 1', 'benny = 3 1', 'benny = 4 1');
  await table.type('ines notice', 'strike', 'ines notice', 'undo');
  const everyone = async (session) => (await table.call('journal.statistics', session)).all.everyone;

  expect(await everyone(1)).toMatchObject({ throws: 3, mean: 3 });
  expect(await everyone(null)).toMatchObject({ throws: 4, mean: 3.5 });
});

test('luck takes a few throws, and does not favour the larger die', async () => {
  const table = await TestTable.sample('savage');
  for (let round = 0; round < 5; round++)
    await table.type('marlow notice = 7 1', 'ines agility = 7 1', 'byrd notice = 2 1');
  await table.type('kelt notice = 41 1');
  const { luckiest, unluckiest } = (await table.call('journal.statistics', null)).all;

  expect([luckiest.name, unluckiest.name]).toEqual(['Marlow', 'Byrd']);
});

test('fair dice come out near what is expected', async () => {
  const table = await TestTable.sample('savage');
  for (let round = 0; round < 50; round++) await table.type('party agility');
  const { throws, luck } = (await table.call('journal.statistics', null)).app.everyone;

  expect(throws).toBe(200);
  expect(Math.abs(luck)).toBeLessThan(3);
});

test('counting gives way to a later count, and to closing the campaign', async () => {
  const table = await TestTable.sample('age');
  await table.type('mira dex');
  repeatLatest(table, 349);
  const [earlier, later] = [table.call('journal.statistics', null), table.call('journal.statistics', 0)];
  expect(await earlier).toBeNull();
  expect((await later).all.everyone.throws).toBe(350);

  const cutShort = table.call('journal.statistics', null);
  setImmediate(() => table.desk.close());
  expect(await cutShort).toBeNull();
});
