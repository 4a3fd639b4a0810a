import { describe, expect, test } from 'vitest';
import { EDITIONS } from '../../systems/registry.ts';
import { seeded } from '../../testing/seeded.ts';
import { TestTable } from '../../testing/table.ts';

const gearOf = (table, name) =>
  table.character(name).sheet.gear.map(({ name, count = 1 }) => `${count} ${name}`);

test.each([
  ['age', 'give party 300 xp', 'Mira: XP 0 → 300 · Tam: XP 0 → 300 · Oswin: XP 0 → 300 · Petra: XP 0 → 300'],
  ['age', 'award 1,500 experience to mira and tam each', 'Mira: XP 0 → 1500 · Tam: XP 0 → 1500'],
  ['age', 'give mira 12 silver', 'Mira: Silver 0 → 12'],
  ['age', 'give mira 12sp and 2 gold pieces', 'Mira: Gold 0 → 2, Silver 0 → 12'],
  ['age', 'give mira 3 torches, a map to the cove', 'Mira: Torch 0 → 3, Map to the cove 0 → 1'],
  ['age', 'give two healing potions to Tam', 'Tam: Healing potion 0 → 2'],
  ['age', 'give mira 50 feet of rope', 'Mira: 50 feet of rope 0 → 1'],
  ['age', 'give tam 300 xp for the ogre', 'Tam: XP 0 → 300'],
  ['age', 'give tam 12 silver 5 copper and rope', 'Tam: Silver 0 → 12, Copper 0 → 5, Rope 0 → 1'],
  ['age', 'give tam 2g 5s', 'Tam: Gold 0 → 2, Silver 0 → 5'],
  ['age', 'give tam Two silver rings', 'Tam: Silver ring 0 → 2'],
  ['age', 'give tam dark letter privately', 'Tam: Dark letter 0 → 1 · in secret'],
  ['savage', 'give byrd another benny for roleplay', 'Byrd: Bennies 3 → 4'],
  ['savage', 'give 2 more bennies to byrd', 'Byrd: Bennies 3 → 5'],
  ['savage', 'split 30 between ines and byrd', 'Ines: Money 0 → 15 · Byrd: Money 0 → 15'],
  ['savage', 'ines +$20', 'Ines: Money 0 → 20'],
  ['age', 'mira finds a brass key', 'Mira: Brass key 0 → 1'],
  ['age', 'mira +5 copper', 'Mira: Copper 0 → 5'],
  ['age', 'tam uses iron spikes', 'Tam: Iron spikes 1 → 0'],
  ['age', 'tam levels up', 'Tam: Level 2 → 3'],
  ['savage', 'byrd advance', 'Byrd: XP 0 → 5, Advances 0 → 1'],
  ['savage', 'give byrd 21 xp', 'Byrd: XP 0 → 21, Advances 0 → 4, Seasoned'],
  ['savage', 'give byrd $50', 'Byrd: Money 0 → 50'],
  ['savage', 'give byrd 12 silver', 'Byrd: Silver 0 → 12'],
  ['savage', 'give benny byrd', 'Byrd: Bennies 3 → 4'],
  ['adventure', 'advance kit', 'Kit: Advances 4 → 5'],
  ['adventure', 'give kit 4 advances', 'Kit: Advances 4 → 8, Veteran'],
])('in the %s sample, “%s”', async (sample, line, words) => {
  expect((await (await TestTable.sample(sample)).type(line)).words).toBe(words);
});

test.each([
  ['adventure', 'give party 300 xp', 'has no “xp”. It has Advances and Money'],
  ['age', 'give mira a benny', 'has no “benny”'],
  ['age', 'give mira 5 coins', 'Type gold, silver or copper'],
  ['age', 'give mira 5 sliver', 'Did you mean “silver”'],
  ['age', 'give mira twelve silver', 'like “3 silver”'],
  ['age', 'give mira 1.5 gold', 'like “3 gold”'],
  ['age', 'give mira 12 silver from tam', '“from tam” is not understood'],
  ['age', 'award 2 ropes', 'Nobody is called'],
  ['savage', 'give byrd benny secret', 'cannot change in secret'],
  ['savage', 'kelt advances', 'If that is a reward'],
  ['savage', 'byrd gets a raise', '“gets”'],
  ['age', 'give mira 5 health', '“heal” and “hurt”'],
  ['age', 'give mira a ring secrt', 'Did you mean “secret”'],
  ['age', 'mira spends 5 gold', 'Mira has no Gold left'],
  ['age', 'spend mira 2 torches', 'Mira has no Torch'],
  ['savage', 'give byrd benyy', 'Did you mean “benny”'],
  ['savage', 'give gm 5 xp', 'pool holds nothing of that kind'],
])('in the %s sample, “%s” is refused', async (sample, line, cause) => {
  const table = await TestTable.sample(sample);
  expect(await table.refusal(line)).toContain(cause);
  expect(table.view.undo).toBeNull();
});

test('gear is counted under one name, handed over, and follows a strike', async () => {
  const table = await TestTable.sample('age');
  const { id } = await table.type('give oswin 3 torches');
  await table.type('give oswin a torch', 'oswin gives petra torch');
  expect([gearOf(table, 'Oswin').at(-1), gearOf(table, 'Petra').at(-1)]).toEqual(['3 Torch', '1 Torch']);
  await table.call('log.strike', { entry: id });
  expect(gearOf(table, 'Oswin')).toEqual(['1 Ink and quills']);
  await table.call('import.addToSheet', { id: 3, list: 'gear', text: '20 arrows, Candle x3, 10 foot pole' });
  expect(gearOf(table, 'Oswin').slice(1)).toEqual(['20 Arrows', '3 Candle', '1 10 Foot Pole']);
});

test('an item is handed over with its effects, and a strike moves counts past a later edit of the list', async () => {
  const table = await TestTable.sample('savage');
  const { id } = await table.type('ines gives byrd fine picks');
  expect([table.character('Byrd').sheet.gear[1], gearOf(table, 'Ines')]).toMatchObject([
    { note: 'Her mother’s.', effects: [{ amount: 1 }] },
    [],
  ]);
  await table.call('characters.edit', { id: 1, path: ['sheet', 'gear', 0, 'note'], value: 'Forged.' });
  await table.call('log.strike', { entry: id });
  expect([table.character('Byrd').sheet.gear[0].note, gearOf(table, 'Ines')]).toEqual([
    'Forged.',
    ['1 Fine picks'],
  ]);
  expect(gearOf(table, 'Byrd')).not.toContain('1 Fine picks');
});

test('“sp” that is spent is never silver', async () => {
  const table = await TestTable.sample('age');
  await table.type('give mira 10 sp', 'mira attack goalie = 6 6 5');
  await table.try('line.run', { line: 'mira spends 3 sp' });
  expect(table.character('Mira').sheet.silver).toBe(10);
});

test('an item with an effect stays on the list at 0, and has no effect there', async () => {
  const table = await TestTable.sample('age');
  const total = async () => (await table.type('mira stealth = 3 3 4')).record.sides[0].outcome.total;
  const before = await total();
  await table.type('mira loses felt slippers');
  expect([gearOf(table, 'Mira')[0], await total()]).toEqual(['0 Felt slippers', before - 1]);
});

describe('Rank', () => {
  test.each([
    ['savage-deluxe', { xp: 19 }, { advances: 3, rank: 'Novice' }],
    ['savage-deluxe', { xp: 80 }, { advances: 16, rank: 'Legendary' }],
    ['savage-deluxe', { xp: 99 }, { advances: 17, rank: 'Legendary' }],
    ['savage-deluxe', { rank: 'Veteran' }, { advances: 8, xp: 40 }],
    ['savage-adventure', { advances: 12 }, { rank: 'Heroic', xp: 0 }],
    ['savage-adventure', { rank: 'Captain', advances: 12 }, { rank: 'Captain' }],
  ])('in %s, typing %j gives %j', async (edition, sheet, following) => {
    const table = await TestTable.of(edition, [{ name: 'Ada', sheet }]);
    expect(table.character('Ada').sheet).toMatchObject({ ...sheet, ...following });
  });

  test('in Deluxe it follows any run of experience and Advances', async () => {
    const table = await TestTable.of('savage-deluxe', [{ name: 'Ada' }]);
    let xp = 0;
    const die = seeded();
    for (const step of Array.from({ length: 45 }, () => die(5) - 1)) {
      const { advances } = table.character('Ada').sheet;
      await table.type(step ? `give ada ${step} xp` : 'ada advances');
      xp += step || (advances >= 16 ? 10 : 5);
      const rank = ['Novice', 'Seasoned', 'Veteran', 'Heroic'][Math.floor(xp / 20)] ?? 'Legendary';
      expect(table.character('Ada').sheet).toMatchObject({ xp, rank });
    }
    expect(xp).toBeGreaterThan(100);
  });
});

test.each([
  [['give kit chain mail (+3)'], 3, 0],
  [['give kit leather jacket +1 armor'], 1, 0],
  [['give kit plate (+4), leather armor (+2)'], 4, 0],
  [['give kit plate (+4), leather armor (+2)', 'kit loses plate'], 2, 0],
  [['give kit chain mail (+3)', 'kit gives juno chain mail'], 0, 3],
  [['give kit chain mail (+3)', 'undo'], 0, 0],
  [['give kit chain mail (+3)', 'strike'], 0, 0],
  [['kit armor 5', 'give kit chain mail (+3)', 'kit gives juno chain mail'], 5, 3],
  [['kit armor 1', 'give kit chain mail (+3)', 'kit gives juno chain mail'], 1, 3],
  [['kit armor 1', 'give kit chain mail (+3)', 'strike'], 1, 0],
  [['kit armor 1', 'give kit chain mail (+3)', 'kit gives juno old armor'], 3, 1],
  [['give kit ring (+1 armor)', 'give kit chain mail (+3)'], 4, 0],
  [['give kit ring (+1 armor)', 'kit gives juno ring'], 0, 1],
  [['give kit potion (+2 armor), mail bag (+2), chain mail'], 0, 0],
  [['give kit leather armor (+2)', 'kit +2 armor'], 4, 0],
])('after %j, Kit has Armor %i and Juno %i', async (lines, kit, juno) => {
  const table = await TestTable.sample('adventure');
  await table.type('kit armor 0', 'juno armor 0', ...lines);
  const armorOf = (name) =>
    EDITIONS['savage-adventure'].sheets.derived(table.character(name)).find(({ field }) => field === 'armor')
      .value;
  expect([armorOf('Kit'), armorOf('Juno')]).toEqual([kit, juno]);
});
