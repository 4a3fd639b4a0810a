import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

const rollers = ({ record }) =>
  record.sides.map(({ actor }) => actor.name.replace('Smuggler ', '')).join(' ');

async function ambush() {
  const table = await TestTable.sample('savage');
  await table.type('add 4 smugglers');
  return table;
}

test('a group attacks two in one entry, and one “damage” and one “apply” serve every hit', async () => {
  const table = await ambush();
  const attack = await table.type('smugglers attack ines, byrd = 7 / 5 / 5 / 5');
  expect(attack.record.sides.map(({ outcome }) => outcome.verdict)).toEqual([
    'success',
    'success',
    'failure',
    'success',
  ]);
  await table.type('damage = 5 4 / 3 2 / 3 2');
  const rows = (await table.call('log.page', { before: null, count: 3 })).flatMap(({ harms }) => harms);
  expect(rows.map(({ name, result }) => `${name}: ${result}`)).toEqual([
    'Ines: 1 wound, Shaken',
    'Byrd: Shaken',
    'Byrd: 1 wound, Shaken',
  ]);
  await table.type('apply');
  const wounds = () => ['Ines', 'Byrd'].map((name) => table.character(name).sheet.wounds);
  expect(wounds()).toEqual([1, 1]);
  await table.call('log.strike', { entry: attack.id });
  expect(wounds()).toEqual([0, 0]);
});

test('a group leaves out whoever is out, Shaken or has acted, and only the Shaken recover', async () => {
  const table = await ambush();
  await table.type('fight', 'card smugglers joker', 'kill smuggler 4', 'smugglers 1, 3 shaken');
  expect(table.view.nextStep).toBe('Smuggler 1, Smuggler 3 unshake');
  expect(rollers(await table.type('smugglers unshake = 5 / 1'))).toBe('1 3');
  await table.type('attack ines = 1');
  expect(table.view.fight.turns[0].acted).toEqual([table.character('Smuggler 1').id]);
  expect(table.view.nextStep).toBe('Smuggler 2 attack Byrd');
  expect(rollers(await table.type('smugglers attack ines = 1'))).toBe('2');
  expect(table.view.nextStep).toBe('next');
});

test('hidden members join only a secret roll, and a hidden target makes damage secret', async () => {
  const table = await ambush();
  await table.type('hide smuggler 2');
  expect(rollers(await table.type('smugglers attack ines'))).toBe('1 3 4');
  expect(rollers(await table.type('smugglers attack ines secret'))).toBe('1 2 3 4');
  expect((await table.type('smugglers take 2d6')).visibility).toBe('secret');
});

test('damage and healing come from any dice or number, in AGE too', async () => {
  const table = await TestTable.sample('age');
  const health = () => ['Tam', 'Goalie'].map((name) => table.character(name).sheet.health);
  const [tam, goalie] = health();
  await table.edit('Goalie', { sheet: { armor: 0 } });
  const { armor } = table.character('Tam').sheet;
  await table.type('tam and goalie take 2d6+1 = 4 5', 'apply');
  expect(health()).toEqual([tam - 10 + armor, goalie - 10]);
  await table.type('armor none', 'heal tam, goalie d6 = 4', 'apply');
  expect(health()).toEqual([tam - 6, goalie - 6]);
  await table.type('heal party');
  expect(health()).toEqual([tam, goalie - 6]);
});

test('an ally is on the heroes’ side, but is not in the party and adds nothing to the pool', async () => {
  const table = await TestTable.sample('savage');
  await table.edit('Marlow', { kind: 'ally' });
  await table.type('kill wren', 'fight', 'card marlow joker');
  expect([table.view.pools[0].value, table.view.nextStep]).toEqual([3, 'Marlow attack The Kelt']);
  expect(rollers(await table.type('party notice'))).toBe('Byrd Ines');
});

test('whatever is added from a creature is a fresh copy, and its own sheet never stays dead', async () => {
  const table = await TestTable.sample('savage');
  await table.type('add smuggler', 'kill smuggler');
  await table.edit('Smuggler', { inScene: true });
  expect(['Smuggler', 'Smuggler 1', 'Smuggler 2'].map((name) => table.character(name).sheet.wounds)).toEqual([
    0, 1, 0,
  ]);
  await table.edit('The Kelt', { creature: true });
  await table.type('fight', 'kill kelt', 'kill orrin');
  await table.call('fights.end');
  expect(table.character('The Kelt')).toMatchObject({ inScene: false, conditions: [], sheet: { wounds: 0 } });
  expect(table.character('Lady Orrin').sheet.wounds).toBe(4);
});

test('only heroes are called the party, and a reveal says whom it would show', async () => {
  const table = await TestTable.sample('savage');
  const subject = async (line) => (await table.call('line.preview', line)).preview.subject;
  expect([await subject('foes notice'), await subject('party notice')]).toEqual([
    'The Kelt and Lady Orrin',
    'Party',
  ]);
  expect((await table.type('kelt, sniper take 2d6')).exposes).toBe('Rooftop Sniper');
  expect((await table.call('line.preview', 'reveal')).preview.details).toEqual([
    'That roll shows the players Rooftop Sniper, though hidden.',
  ]);
});

test('applied damage can be amended onto others, and an option onto its attack', async () => {
  const table = await ambush();
  await table.type('byrd shoots kelt = 5 2', 'damage = 5 4', 'apply', 'amend at smugglers 1-2');
  const wounds = () =>
    ['The Kelt', 'Smuggler 1', 'Smuggler 2'].map((name) => table.character(name).sheet.wounds);
  expect(wounds()).toEqual([0, 1, 1]);
  await table.type('amend heavy cover');
  expect(wounds()).toEqual([0, 0, 0]);
});
