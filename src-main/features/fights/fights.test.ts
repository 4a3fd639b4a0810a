import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

async function skirmish() {
  const table = await TestTable.of('savage-adventure', [
    { name: 'Ada' },
    { name: 'Bo' },
    { name: 'Cy', kind: 'foe' },
  ]);
  table.script = [1, 1, 1];
  await table.type('fight', 'card ada AS', 'card bo KS', 'card cy QS');
  return table;
}

const order = (table) =>
  table.view.fight.turns.map(({ name, current }) => (current ? `>${name}` : name)).join(' ');

test('turns go round, and those who are out are passed over', async () => {
  const table = await skirmish();
  expect(order(table)).toBe('>Ada Bo Cy');
  await table.type('kill bo', 'next');
  expect(order(table)).toBe('Ada Bo >Cy');
  await table.type('next');
  expect(table.view.fight).toMatchObject({ round: 2, turns: [{}, {}, { name: 'Bo', draw: { card: null } }] });
});

test('acting from Hold interrupts, and the turn then goes back', async () => {
  const table = await skirmish();
  await table.type('hold ada', 'next', 'act ada');
  expect(order(table)).toBe('Bo >Ada Cy');
  await table.type('next');
  expect(order(table)).toBe('Bo Ada >Cy');
});

test('Hold lasts into the next round, with no new card', async () => {
  const table = await skirmish();
  await table.type('wait', 'next', 'next');
  expect(table.view.fight.turns.at(-1)).toMatchObject({ name: 'Ada', onHold: true, draw: { card: null } });
});

test('the GM can reorder, and a real card cannot be held twice', async () => {
  const table = await skirmish();
  await table.call('fights.move', { character: 2, by: -1 });
  expect(order(table)).toBe('>Bo Ada Cy');
  expect(await table.refusal('card cy AS')).toBe('Ada holds that card.');
});

test('a group has one turn and separate injuries, and a latecomer does not take the turn', async () => {
  const table = await skirmish();
  await table.type('next', 'add 6 thieves', 'card thieves joker', 'hurt thief 2 1');
  expect(order(table)).toBe('Thieves Ada >Bo Cy');
  expect(table.view.present.filter(({ group }) => group).map(({ vitals }) => Number(vitals.out))).toEqual([
    0, 1, 0, 0, 0, 0,
  ]);
  await table.type('remove thieves');
  expect([order(table), table.view.present.length]).toEqual(['Ada >Bo Cy', 3]);
});

test('“6 bandits” copies the Bandit’s sheet', async () => {
  const table = await TestTable.sample('age');
  await table.type('6 bandits');
  expect(table.character('Bandit 6').sheet).toEqual(table.character('Bandit').sheet);
});

test('one roll cannot be aimed at a whole group', async () => {
  const table = await TestTable.sample('age');
  await table.type('2 bandits');
  expect(await table.refusal('tam attack bandits')).toContain('Bandit 1 and Bandit 2. Name one.');
});

test.each(['tam attack bandit', 'bandit attack tam', 'bandit dex', 'hurt bandit 3'])(
  '“%s” means one of the group, never the sheet that they were copied from',
  async (line) => {
    const table = await TestTable.sample('age');
    await table.type('2 bandits');
    expect(await table.refusal(line)).toContain('could be Bandit 1 or Bandit 2');
  },
);

test('a group rolls, and takes an alias, under its own name', async () => {
  const table = await skirmish();
  const shown = () => table.frame.roll.sides[0].who.name;
  await table.type('add 3 thugs', 'group thugs notice');
  expect(shown()).toBe('Thugs');
  await table.type('alias thugs "Monk"', 'group thugs notice');
  expect([shown(), table.character('Thug 3').alias]).toEqual(['Monk', 'Monk 3']);
});

test('a name picks whose damage is rolled or soaked, and each damage can be applied in turn', async () => {
  const table = await skirmish();
  await table.type('cy attack ada = 5', 'ada attack bo = 5 1', 'cy damage = 9', 'ada damage = 13');
  await table.type('apply', 'apply');
  const wounds = () => ['Ada', 'Bo'].map((name) => table.character(name).sheet.wounds);
  expect(wounds()).toEqual([1, 2]);
  await table.type('ada soak = 7 1');
  expect(wounds()).toEqual([0, 2]);
  expect(await table.refusal('amend bo')).toContain('belongs to whoever was hurt');
  expect(await table.refusal('bo damage')).toBe('Bo has not attacked.');
});

test('amending who attacked changes the weapon and the bonus, and strikes the damage', async () => {
  const table = await TestTable.sample('age');
  const attack = await table.type('tam attack goalie = 664');
  await table.type('damage', 'apply');
  expect(await table.refusal('amend tn 9')).toBe('Damage has no TN.');
  await table.call('rolls.amend', { entry: attack.id, who: table.character('Mira').id });
  const amended = table.desk.game.campaign.log.get(attack.id).record;
  expect([(await table.last()).struck, table.character('Goalie').sheet.health]).toEqual(['struck', 18]);
  const { record } = await table.type('mira attack goalie = 664');
  expect(amended).toEqual({ ...record, request: amended.request, moment: amended.moment });
  expect(await table.refusal('amend might')).toContain('settles which trait');
});

test('several real cards on one line make one entry and one step of undo', async () => {
  const table = await skirmish();
  const { record } = await table.type('cards ada 2C, bo joker, cy 10 h');
  expect([order(table), record.draws.length]).toEqual(['>Bo Cy Ada', 3]);
  await table.type('undo');
  expect(order(table)).toBe('>Ada Bo Cy');
});

test('amending the target moves applied damage, and strikes its Soak roll', async () => {
  const table = await skirmish();
  await table.type('cy fighting ada = 5');
  const damage = await table.type('damage = 13');
  expect(await table.refusal('amend bo')).toContain('put “at” before the name');
  await table.type('soak ada 5 1');
  await table.call('rolls.amend', { entry: damage.id, targets: [2] });
  expect(['Ada', 'Bo'].map((name) => table.character(name))).toMatchObject([
    { sheet: { wounds: 0 }, conditions: [] },
    { sheet: { wounds: 2 }, conditions: [{ name: 'Shaken' }] },
  ]);
  expect((await table.last()).struck).toBe('struck');
});

test('amending an attack’s target changes its TN, and hides it if the target is hidden', async () => {
  const table = await TestTable.sample('age');
  const entry = await table.type('tam attack goalie = 333', 'amend at lurker');
  expect(entry).toMatchObject({
    visibility: 'secret',
    record: { tn: 13, purpose: { targets: [{ name: 'Lurker' }] } },
  });
});

test('when the one acting leaves, the turn passes on', async () => {
  const table = await skirmish();
  await table.type('next', 'remove bo');
  expect(order(table)).toBe('Ada >Cy');
});

test('a condition with rounds runs out, and one without stays', async () => {
  const table = await skirmish();
  const round = () => table.type('next', 'next', 'next');
  await table.type('ada is on fire 2', 'ada is prone');
  await round();
  expect(table.character('Ada').conditions).toEqual([
    { name: 'On Fire', rounds: 1 },
    { name: 'Prone', rounds: null },
  ]);
  await round();
  expect(table.character('Ada').conditions).toEqual([{ name: 'Prone', rounds: null }]);
});

test('the next step leads from attack to damage to applying it', async () => {
  const table = await skirmish();
  const steps = [];
  for (const faces of ['= 7 1', '= 5', '']) {
    steps.push(table.view.nextStep);
    await table.type(`${table.view.nextStep} ${faces}`);
  }
  expect(steps).toEqual(['Ada attack Cy', 'damage', 'apply']);
});

test('a fight outlives a restart', async () => {
  const table = await skirmish();
  await table.type('next');
  const { fight } = table.view;
  expect((await table.restart()).view.fight).toEqual(fight);
});

test('someone who joins before the first turn is over can still go first', async () => {
  const table = await TestTable.of('dragon-age', [{ name: 'Ada' }]);
  table.script = [1, 1, 1, 6, 6, 6];
  await table.type('fight', 'add 2 wolves');
  expect(order(table)).toBe('>Wolves Ada');
});

test('a member of a group who has been given a name outlasts the scene', async () => {
  const table = await skirmish();
  await table.type('add 2 thugs');
  await table.edit('Thug 2', { name: 'Rurik' });
  await table.type('remove thugs');
  expect([table.character('Thug 1'), table.character('Rurik')]).toMatchObject([
    undefined,
    { inScene: false, group: null },
  ]);
});
