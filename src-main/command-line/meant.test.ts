// Lines that are near to another, and must not be taken for it.
import { expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';

async function train(...lines) {
  const table = await TestTable.sample('adventure');
  await table.type(...lines);
  return table;
}

const sheetOf = (table, name) => table.character(name).sheet;
const gearOf = (table, name) => sheetOf(table, name).gear.map(({ name, count = 1 }) => `${count} ${name}`);
const conditionsOf = (table, name) => table.character(name).conditions.map(({ name }) => name);

test.each([
  [['kit notice'], "make kit's roll secret"],
  [[], 'make lazar public'],
  [[], 'gm gets a benny from kit'],
  [[], 'give kit level of fatigue'],
  [['fight'], 'kit sleeps'],
])('after %j, “%s” is refused', async (before, line) => {
  expect(await (await train(...before)).refusal(line)).toMatch(/\w/);
});

test.each(['takes a level of fatigue from radiation', 'takes fatigue', 'suffers 1 fatigue due to the cold'])(
  '“%s” tires, and is no gear',
  async (words) => {
    const table = await train();
    const gear = gearOf(table, 'Kit');
    await table.type(`kit ${words}`);
    expect([sheetOf(table, 'Kit').fatigue, gearOf(table, 'Kit')]).toEqual([1, gear]);
  },
);

test.each(['spends a benny for power points', 'spends a benny for pp', 'spends benny for 5 power points'])(
  '“%s” buys them',
  async (words) => {
    const table = await train('odile -10 pp', `odile ${words}`);
    expect(sheetOf(table, 'Odile')).toMatchObject({ powerPoints: 10, bennies: 2 });
  },
);

test('what is taken from someone changes hands, and a place is no part of its name', async () => {
  const table = await train(
    'give lazar ledger',
    'kit takes the ledger from lazar',
    'kit takes the key from the desk',
  );
  expect(gearOf(table, 'Kit').slice(-2)).toEqual(['1 Ledger', '1 Key']);
  expect(gearOf(table, 'Lazar')).not.toContain('1 Ledger');
});

test('a weapon that is given is one more, and each gift is struck by itself', async () => {
  const table = await train('give kit 3 javelins');
  const weapons = () => sheetOf(table, 'Kit').weapons.map(({ name }) => name);
  const own = weapons();
  const { id } = await table.type('give kit Javelin (Str+d6)');
  expect(gearOf(table, 'Kit')).toContain('4 Javelin');
  await table.type('give kit Spear (Str+d6)');
  await table.call('log.strike', { entry: id });
  expect(weapons()).toEqual([...own, 'Spear']);
});

test('striking a burst gives its shots back, though a weapon was given since', async () => {
  const table = await train();
  const { id } = await table.type('juno shoots lazar rof 3');
  await table.type('give juno Cutlass (Str+d6)');
  await table.call('log.strike', { entry: id });
  expect(sheetOf(table, 'Juno').weapons[0].fired).toBe(0);
});

test('an alias comes with the arrival or the cast, and goes with who they really are', async () => {
  const table = await train('lazar leaves', 'add lazar as "The Porter"');
  expect(table.character('Lazar')).toMatchObject({ inScene: true, alias: 'The Porter' });
  await table.type('porter is really tired');
  expect(table.character('Lazar').alias).toBe('The Porter');
  await table.type('porter is really lazar');
  expect(table.character('Lazar').alias).toBe('');

  const members = await table.call('scenes.readCast', 'Lazar as Mister Grey');
  await table.call('scenes.addToCast', { id: await table.call('scenes.create', 'Buffet'), members });
  expect(table.character('Lazar').alias).toBe('Mister Grey');
});

test('the Fear Table adds the penalty of their Fear roll, unless a number is typed', async () => {
  const table = await train('fear -2');
  expect((await table.type('kit rolls on the fear table')).record.notation).toBe('d20+2');
  expect((await table.type('kit fear table +1')).record.notation).toBe('d20+1');
  await table.type('juno fear table = 1');
  expect(conditionsOf(table, 'Juno')).toEqual(['Adrenaline Surge']);
});

test.each([
  [[], 'kit persuades nils', '"form":"opposed"'],
  [['odile learns mind reading'], "odile reads lazar's mind 2 pp", '"item":"Mind reading"'],
  [['fight', 'kit gets +2 this round'], 'kit notice', '"value":2'],
  [[], 'juno shoots lazar in the back with the drop', 'Drop'],
  [['kit takes 14', 'soak = 2 2'], 'kit rerolls the soak', '"paid":"bennies"'],
  [['juno shoots lazar = 5 2', 'damage = 2 2'], 'wait, the damage was 3 1', '"faces":[3]'],
  [[], 'the crew finds 2000 credits', 'Money'],
  [[], 'gm takes a benny from kit', '"by":-1'],
])('after %j, “%s” is understood', async (before, line, told) => {
  expect(JSON.stringify(await (await train(...before)).type(line))).toContain(told);
});

test('a condition goes by the start of its name, after whose it is', async () => {
  const table = await train('kit is "Injured arm (lasting)"', "remove kit's injured arm");
  expect(conditionsOf(table, 'Kit')).toEqual([]);
});

test.each([
  ['K-9X', 'k9'],
  ['Agent Lysandra Voss', 'agent voss'],
])('%s answers to “%s”', async (name, typed) => {
  const table = await TestTable.of('savage-adventure', [{ name }]);
  expect((await table.type(`${typed} notice`)).record.sides[0].actor.name).toBe(name);
});
