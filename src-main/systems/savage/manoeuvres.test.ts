import { expect, test } from 'vitest';
import { rollRemarks } from '#shared/paper';
import { TestTable } from '../../testing/table.ts';

async function train(lists = {}, ...lines) {
  const table = await TestTable.sample('adventure');
  for (const [place, text] of Object.entries(lists)) {
    const [name, list] = place.split(' ');
    await table.call('import.addToSheet', { id: table.character(name).id, list, text });
  }
  await table.type(...lines);
  return table;
}

const conditionsOf = (table, name) => table.character(name).conditions.map((one) => one.name);
const guardsOf = (table, name) =>
  table.view.present.find((one) => one.name === name).vitals.guards.map(({ value }) => value);
const totalOf = ({ record }) => record.sides[0].outcome.total;

test('a Sweep is one roll against each target’s own Parry, with a raise for each', async () => {
  const table = await train({ 'Bruno edges': 'Sweep' }, 'add 2 robbers', 'robber 2 vulnerable');
  expect([guardsOf(table, 'Robber 1')[0], guardsOf(table, 'Lazar')[0]]).toEqual([5, 9]);
  expect(totalOf(await table.type('bruno sweeps robbers, lazar = 9 3'))).toBe(7);
  await table.type('damage');
  const hits = (await table.call('log.page', { before: null, count: 2 })).map(({ record }) => [
    record.damage.targets[0].name,
    record.notation,
  ]);
  expect(hits).toEqual([
    ['Robber 1', 'd10!+d8!'],
    ['Robber 2', 'd10!+d8!+d6!'],
  ]);
  expect(await table.refusal('kit sweeps robbers')).toContain('someone with that Edge');
});

test('a grapple Entangles and then Binds, and breaking free goes back a step', async () => {
  const table = await train({}, 'kit grapples lazar = 5 2 / 3 2');
  expect(conditionsOf(table, 'Lazar')).toEqual(['Entangled']);
  await table.type('kit grapples lazar = 3 2 / 3 2');
  expect(conditionsOf(table, 'Lazar')).toEqual(['Bound']);
  await table.type('lazar breaks free = 7 2 / 3 2');
  expect(conditionsOf(table, 'Lazar')).toEqual(['Entangled']);
  await table.type('lazar breaks free = 5 2 / 3 2');
  expect(conditionsOf(table, 'Lazar')).toEqual([]);
});

test('running rolls its die and costs 2 for the turn, as two actions that were declared do', async () => {
  const table = await train({ 'Ezra edges': 'Fleet-Footed' }, 'fight', 'card ezra AS');
  expect((await table.type('ezra runs')).record).toMatchObject({ notation: 'd8', label: 'Running die' });
  const plain = totalOf(await table.type('ezra notice = 5 2'));
  await table.type('ezra 2 actions');
  expect([plain, totalOf(await table.type('ezra notice = 5 2'))]).toEqual([3, 1]);
});

test('striking the running die takes its penalty away', async () => {
  const table = await train({}, 'fight', 'card ezra AS', 'ezra runs', 'strike');
  expect(totalOf(await table.type('ezra notice = 5 2'))).toBe(5);
});

test('a power with no figures gets its usual ones, which a raise doubles, and never a cost', async () => {
  const table = await train({ 'Odile powers': 'Protection, Entangle (2 PP), Bolt (1 PP, 3d6)' });
  const [, before] = guardsOf(table, 'Kit');
  expect(await table.refusal('odile casts protection on kit')).toContain('What does Protection cost?');
  await table.type(
    'odile casts protection on kit 1 pp = 9 2',
    'odile casts entangle on lazar = 5 2',
    'odile casts entangle on nils = 9 2',
  );
  expect(guardsOf(table, 'Kit')[1]).toBe(before + 4);
  expect([conditionsOf(table, 'Lazar'), conditionsOf(table, 'Nils')]).toEqual([['Entangled'], ['Bound']]);
  expect(table.character('Odile').sheet.powers.at(-1).damage).toBe('3d6');
});

test('a larger die counts on rolls, on Parry and on damage, and past d12 adds 1', async () => {
  const table = await train({ 'Odile powers': 'Boost Trait (2 PP)' });
  const [parry] = guardsOf(table, 'Bruno');
  await table.type('odile casts boost on bruno fighting = 5 2', 'bruno +2 die strength');
  expect(guardsOf(table, 'Bruno')[0]).toBe(parry + 1);
  expect((await table.type('bruno attacks lazar = 9 2')).record.sides[0].check.diceSet.sides).toBe(10);
  expect((await table.type('damage')).record.notation).toBe('d12!+d8!+1');
  await table.type('bruno +1 die occult');
  expect(totalOf(await table.type('bruno occult = 3 2'))).toBe(3);
});

test('Scholar counts on the skill in its brackets, and each Scholar on its own', async () => {
  const table = await train({ 'Kit edges': 'Scholar (Occult), Scholar (Battle)' });
  for (const [skill, total] of [
    ['occult', 3],
    ['battle', 3],
    ['science', 1],
  ])
    expect(totalOf(await table.type(`kit ${skill} = 3 2`))).toBe(total);
});

test('Support with a skill that the lead lacks helps their next roll, and lapses with the scene', async () => {
  const table = await train({}, 'kit supports ezra with gambling = 5 2');
  expect(totalOf(await table.type('ezra notice = 3 2'))).toBe(4);
  await table.type('kit supports ezra notice = 7 2', 'play');
  expect(conditionsOf(table, 'Ezra')).toEqual([]);
});

test('an hour restores 5 Power Points, and a night all of them and a level of Fatigue', async () => {
  const table = await train({}, 'odile -12 pp', 'odile is exhausted', 'odile rests');
  expect(table.character('Odile').sheet).toMatchObject({ powerPoints: 8, fatigue: 2 });
  await table.type('party sleeps');
  expect(table.character('Odile').sheet).toMatchObject({ powerPoints: 15, fatigue: 1 });
});

test('a weapon’s own bonus to hit counts', async () => {
  const table = await train({ 'Kit weapons': 'Rapier (Str+d4, +1 to hit)' });
  expect((await table.type('kit rapier lazar = 3 2')).record.sides[0].check.modifiers).toEqual([
    { name: 'Rapier', value: 1 },
  ]);
});

test('Boost/Lower Trait lowers a foe’s die, and Smite can be left off another weapon', async () => {
  const table = await train(
    { 'Odile powers': 'Boost/Lower Trait (2 PP), Smite (2 PP)' },
    'odile lower lazar fighting = 5 2',
    'odile smite bruno = 5 2',
  );
  expect(table.character('Lazar').conditions).toMatchObject([
    { name: 'Fighting lowered', effects: [{ amount: -1 }] },
  ]);
  expect((await table.type('bruno attacks lazar')).record.sides[0].carries).toMatchObject([
    { name: 'Smite', amount: 2 },
  ]);
  expect((await table.type('bruno punches lazar without smite')).record.sides[0].carries).toEqual([]);
});

test('a weapon with a template is one roll and one damage for all under it', async () => {
  const table = await train(
    { 'Kit weapons': 'Dynamite (4/8/16, 3d6, MBT)' },
    'add 3 robbers',
    'kit throws dynamite at robbers = 5 2',
  );
  expect((await table.type('damage')).record.damage.targets).toHaveLength(3);
});

test('poor light counts on attacks and Notice until the next scene, unless the line says otherwise', async () => {
  const table = await train({}, 'dark');
  const totals = async (...lines) =>
    Array.fromAsync(lines, async (line) => totalOf(await table.type(`${line} = 7 2`)));
  expect(
    await totals(
      'ezra notice',
      'ezra spirit',
      'bruno attacks lazar',
      'bruno attacks lazar dim',
      'bruno attacks lazar without dark',
    ),
  ).toEqual([3, 7, 3, 5, 7]);
  await table.type('play');
  expect(await totals('ezra notice')).toEqual([7]);
});

test('a head shot does its damage to the Undead whose weakness that is', async () => {
  const table = await train({ 'Ghoul edges': 'Weakness (Head)' }, 'add ghoul');
  expect((await table.type('juno shoots ghoul head')).record.sides[0].carries).toMatchObject([{ amount: 4 }]);
});

test('an ally’s Joker brings the heroes no Benny', async () => {
  const table = await train({}, 'fight', 'card bruno 2C, juno 3C, ezra 4C, kit 6C, odile 7C, nils joker');
  expect(table.character('Bruno').sheet.bennies).toBe(3);
});

test('the dice of a burst take several targets in turn', async () => {
  const table = await train(
    {},
    'add 3 robbers',
    'robber 3 prone',
    'juno shoots robbers rof 3 = 7 4 9 1',
    'damage',
  );
  expect((await table.last()).record.damage.targets).toMatchObject([{ name: 'Robber 1' }]);
  expect(await table.refusal('damage')).toContain('has been rolled');
  expect(await table.refusal('juno shoots robbers rof 2')).toContain('3 targets for 2 dice');
});

test('a grenade that is thrown is gone, and poor light counts on a Bolt', async () => {
  const table = await train(
    { 'Kit gear': '2 frag grenades (5/10/20, 3d6, MBT)' },
    'kit throws grenade at lazar',
    'dim',
  );
  expect(table.character('Kit').sheet.gear).toMatchObject([{ name: 'Frag Grenade', count: 1 }]);
  expect(totalOf(await table.type('odile casts spark at lazar = 7 2'))).toBe(5);
  expect(totalOf(await table.type('odile casts ward on kit = 7 2'))).toBe(7);
});

test('breaking free is opposed by whoever holds them, for as long as that one is up', async () => {
  const table = await train({}, 'bruno grapples lazar = 9 2 / 3 2');
  const held = () => table.view.present.find(({ name }) => name === 'Lazar').conditions;
  expect(held()).toMatchObject([{ name: 'Bound', badge: 'by Bruno' }]);
  const { record } = await table.type('lazar breaks free = 5 2 / 5 2');
  expect([record.sides[1].actor.name, conditionsOf(table, 'Lazar')]).toEqual(['Bruno', ['Bound']]);
  await table.type('lazar breaks free = 7 2 / 5 2');
  expect(held()).toMatchObject([{ name: 'Entangled', badge: 'by Bruno' }]);
  await table.type('bruno is out');
  expect(held()).toEqual([]);
  await table.type('strike');
  expect(held()).toMatchObject([{ name: 'Entangled' }]);
});

test('the targets of Stun roll in one entry, at −2 after a raise, and those who fail are Stunned', async () => {
  const table = await train({ 'Odile powers': 'Stun (2 PP)' }, 'add 2 robbers');
  await table.type('odile casts stun at robbers = 5 2');
  expect(conditionsOf(table, 'Robber 1')).toEqual([]);
  await table.type('resist = 5 / 3');
  const states = () => ['Robber 1', 'Robber 2'].map((name) => conditionsOf(table, name).includes('Stunned'));
  expect(states()).toEqual([false, true]);
  await table.type("amend odile's roll +4");
  expect(states()).toEqual([false, false]);
  expect(totalOf(await table.type('resist = 5 / 7'))).toBe(3);
  expect(states()).toEqual([true, false]);
});

test('the Fear Table names its row, and gives its condition to whoever rolled', async () => {
  const table = await train({}, 'kit fear table = 5');
  expect([(await table.last()).words, conditionsOf(table, 'Kit')]).toEqual(['Distracted', ['Distracted']]);
  await table.type('amend = 11');
  expect([(await table.last()).words, conditionsOf(table, 'Kit')]).toEqual(['Shaken', ['Shaken']]);
  expect((await table.type('kit fear table +2 = 20')).words).toBe('Heart Attack');
  expect((await table.type('reaction = 1 1')).words).toBe('Hostile');
});

test.each([
  ['odile rests', 5],
  ['odile rests for an hour', 5],
  ['odile rests 2 hours', 10],
  ['rest for two hours', 10],
])('“%s” restores %i Power Points', async (line, points) => {
  const table = await train({}, 'odile pp 0', line);
  expect(table.character('Odile').sheet.powerPoints).toBe(points);
});

test.each(['lazar vigor = 3 2', 'lazar resists = 3 2'])(
  'after Stun on him alone, “%s” is the roll against it',
  async (line) => {
    const table = await train({ 'Odile powers': 'Stun (2 PP)' }, 'odile casts stun at lazar = 5 2', line);
    expect(conditionsOf(table, 'Lazar')).toContain('Stunned');
  },
);

test('a roll to resist that play has moved on from is still owed', async () => {
  const table = await train(
    { 'Odile powers': 'Havoc (2 PP)' },
    'fight',
    'odile casts havoc at lazar = 5 2',
    'kit notice',
  );
  expect(conditionsOf(table, 'Lazar')).toEqual(['Distracted']);
  expect(table.view.owed.map(({ label }) => label)).toEqual(['Resist for Lazar']);
});

test('a helper’s Joker and the light count on Support', async () => {
  const table = await train(
    {},
    'start "Defuse" repair 4 in 3 for kit, ezra',
    'card kit 9H, ezra joker',
    'dim light',
  );
  const { record } = await table.type('ezra supports kit with notice');
  expect(record.sides[0].check.modifiers).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Joker', value: 2 }),
      expect.objectContaining({ name: 'dim light', value: -2 }),
    ]),
  );
});

test('a hold ends on the TV when the players see its holder fall, and no sooner', async () => {
  const table = await train({}, 'fight', 'lazar grapples kit = 9 2 / 3 2');
  const onTv = () => table.frame.heroes.find(({ who }) => who.name === 'Kit').conditions;
  const sent = table.tvMessages.length;
  await table.type('lazar takes 40 secret', 'apply');
  expect([conditionsOf(table, 'Kit'), table.tvMessages.length]).toEqual([[], sent]);
  await table.type('strike', 'kit takes 6 secret', 'apply');
  expect(onTv()).toEqual(['Bound']);
  await table.type('lazar takes 40', 'apply');
  expect(onTv()).toEqual([]);
});

test('a roll to break free keeps its opponent through an amendment', async () => {
  const table = await train({}, 'bruno grapples lazar = 9 2 / 3 2', 'lazar breaks free = 5 2 / 5 2');
  await table.type('remove bruno', 'amend dim light');
  const [{ record }] = table.desk.game.campaign.log.latestRolls(1);
  expect(record.sides.map(({ actor }) => actor.name)).toEqual(['Lazar', 'Bruno']);
});

test('after the Fear power, a Fear roll is the answer to it, and one of several targets cannot roll alone', async () => {
  const table = await train({ 'Odile powers': 'Fear (2 PP)' }, 'odile casts fear at kit = 9 2');
  expect(totalOf(await table.type('kit fear = 5 2'))).toBe(3);
  await table.type('odile casts fear at kit, ezra = 9 2');
  expect(await table.refusal('kit spirit = 3 2')).toContain('roll in one entry');
});

test('whoever opposes a power is shown with their own trait, and then bears it', async () => {
  const table = await train({ 'Odile powers': 'Puppet (3 PP)' }, 'odile casts puppet at nils = 9 2 / 3');
  expect(table.frame.roll.sides.map(({ trait }) => trait)).toEqual(['Puppet', 'Spirit']);
  expect(conditionsOf(table, 'Nils')).toEqual(['Puppet']);
});

test('Fast Regeneration is due on their turn, and a Weakness is named on damage', async () => {
  const table = await train(
    { 'Lazar edges': 'Fast Regeneration, Weakness (Fire)' },
    'hurt lazar 1',
    'fight',
    'card lazar joker',
  );
  const due = () => table.view.fight.turns.find(({ current }) => current).due.map(({ label }) => label);
  expect(due()).toEqual(['Natural healing']);
  await table.type('lazar regenerates = 2 3');
  expect(due()).toEqual([]);
  expect((await table.type('lazar takes 2d6')).reminders.join()).toMatch(/Weakness.*Fire/);
});

test('an attack on several says what each of them takes to hit', async () => {
  const table = await train({ 'Lazar edges': 'Dodge' }, 'juno shoots lazar, nils rof 2');
  expect((await table.last()).words).toContain('Lazar needs 6, Nils needs 4');
});

test('whoever is Berserk attacks wildly in melee, unless the line says otherwise', async () => {
  const table = await TestTable.sample('adventure');
  const isWild = async (line) =>
    (await table.type(line)).record.sides[0].check.modifiers.some(({ name }) => name === 'Wild Attack');
  await table.type('fight', 'juno is berserk');
  expect(await isWild('juno shoots lazar')).toBe(false);
  expect(await isWild('juno punches lazar without wild')).toBe(false);
  expect(await isWild('juno punches lazar')).toBe(true);
  expect(table.character('Juno').conditions.map(({ name }) => name)).toContain('Vulnerable');
});

test('a repeated roll takes the light and the rage as they are now, and keeps what was typed', async () => {
  const table = await TestTable.sample('adventure');
  const modifiers = async (...lines) =>
    (await table.type(...lines)).record.sides[0].check.modifiers.map(({ name }) => name);
  expect(await modifiers('dark', 'juno is berserk', 'juno punches lazar', 'again')).toEqual([
    'dark',
    'Wild Attack',
  ]);
  expect(await modifiers('good light', 'juno is not berserk', 'again')).toEqual([]);
  expect(await modifiers('juno punches lazar dim', 'again')).toEqual(['dim light']);
});

test('Berserk counts five turns, and ends with the fight whatever is left', async () => {
  const table = await TestTable.sample('adventure');
  await table.type('fight', 'card bruno AS', 'juno is berserk', 'act juno');
  expect(table.character('Juno').conditions).toMatchObject([{ name: 'Berserk', turns: 4 }]);
  await table.call('fights.end');
  expect(table.character('Juno').conditions).toEqual([]);
});

test.each(['lazar attacks kit', 'lazar is no longer on hold'])(
  '“%s” ends a Hold that a lost interrupt has not',
  async (line) => {
    const table = await TestTable.sample('adventure');
    const turn = () => table.view.fight.turns.find(({ name }) => name === 'Lazar');
    await table.type('fight', 'lazar holds', 'lazar interrupts kit = 2 1 / 5 5');
    expect(turn().onHold).toBe(true);
    await table.type(line);
    expect(turn()).toMatchObject({ onHold: false, current: true });
  },
);

test('an action from Hold is timed as if they had first been given the turn', async () => {
  const borne = async (...lines) => {
    const table = await TestTable.sample('adventure');
    await table.type('fight', 'card kit AS, lazar 2C', 'lazar holds', ...lines);
    await table.type('lazar punches kit wild 2 actions = 2 2');
    return table.character('Lazar').conditions.map(({ name, until }) => [name, until]);
  };
  expect(await borne()).toContainEqual(['Vulnerable', 'nextTurnEnd']);
  expect(await borne()).toEqual(await borne('act lazar'));
});

test('Shaken does not follow into the next scene, and a boost shows on the quick sheet', async () => {
  const table = await TestTable.sample('adventure');
  await table.type('kit is shaken', 'play');
  expect(table.character('Kit').conditions).toEqual([]);
  const strength = async () =>
    JSON.stringify(
      (await table.call('characters.quickSheet', [table.character('Kit').id])).traits
        .flat()
        .find(({ trait }) => trait === 'Strength'),
    );
  expect(await strength()).toContain('d6');
  await table.type('kit is berserk');
  expect(await strength()).toContain('d8');
});

test.each(['lazar punches kit = 5 2', 'lazar interrupts kit = 5 2 / 2 2'])(
  'the roll that ends a Hold is the one on the TV, until the next turn: %s',
  async (line) => {
    const table = await TestTable.sample('adventure');
    await table.type('fight', 'card kit AS, lazar 2C', 'lazar holds', 'kit notice', line);
    expect(table.frame.order.turns.find(({ current }) => current).who.name).toBe('Lazar');
    expect(table.frame.roll?.sides[0].who.name).toBe('Lazar');
    await table.type('next');
    expect(table.frame.roll).toBeNull();
  },
);

test('“light dark” sets the light, and “repeat” rolls again in it', async () => {
  const table = await TestTable.sample('adventure');
  const { record } = await table.type('juno punches lazar', 'light dark', 'repeat');
  expect(record.sides[0].check.modifiers).toEqual([{ name: 'dark', value: -4 }]);
});

test.each([
  ['kit is panicked', 'kit no longer panicked', 'Panicked'],
  ['kit is panicked', 'kit not panicked', 'Panicked'],
  ['kit is stunned', 'kit recovers = 2 6 3', 'Stunned'],
  ['kit is shaken', 'kit recovers = 5 2', 'Shaken'],
])('after “%s”, “%s” ends it', async (giving, ending, condition) => {
  const table = await TestTable.sample('adventure');
  const borne = () => table.character('Kit').conditions.map(({ name }) => name.toLowerCase());
  await table.type(giving);
  expect(borne()).toContain(condition.toLowerCase());
  await table.type(ending);
  expect(borne()).not.toContain(condition.toLowerCase());
});

test('the GM is told when whoever leaves takes the turn along', async () => {
  const table = await TestTable.sample('adventure');
  await table.type('fight', 'card lazar joker');
  const said = async (line) => JSON.stringify(await table.call('line.preview', line));
  expect(await said('lazar flees')).toContain('The turn passes.');
  expect(await said('nils flees')).not.toContain('The turn passes.');
});

test('a Test does not say that its winner was against themselves', async () => {
  const table = await TestTable.sample('adventure');
  await table.type('kit taunts lazar "boo"');
  expect(table.frame.roll.targets).toEqual(['Lazar']);
  expect(rollRemarks(table.frame.roll)).toBe('“boo”');
});
