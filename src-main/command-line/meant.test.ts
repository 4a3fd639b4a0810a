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
  [['counter "Lazar\'s betrayal" 6'], 'make lazar public'],
  [['lazar leaves'], 'add lazar as an ally'],
  [[], 'add robber as "The Porter"'],
  [['add 2 crew'], 'the crew notice'],
  [[], 'kit takes a wound from lazar and is shaken'],
  [['give kit Spear (Str+d6)'], 'give kit Spear (Str+d8)'],
  [[], 'gm gets a benny from kit'],
  [[], 'give kit level of fatigue'],
  [['fight'], 'kit sleeps'],
  [['alias lazar "The Porter"', 'hide lazar'], 'reveal lazar as "The Stranger"'],
  [['alias lazar "The Porter"'], 'reveal lazar as the porter'],
  [['alias lazar "Lazar Grey"'], 'unmask lazar as lazar'],
  [['hide lazar'], 'reveal lazar clock'],
  [[], 'hide the lazar clock'],
  [['hide lazar'], "reveal lazar's wounds"],
  [[], "remove kit's injury"],
  [[], 'kit takes 2d6 from the fall then is prone'],
  [['give lazar key'], 'kit takes the key from lazar and a rope'],
  [['fight'], 'lazar is no longer on hold'],
  ...['tick', 'untick', 'reveal', 'unhide', 'advance', 'remove', 'show'].map((verb) => [
    ['counter "The traitor strikes" 6', 'counter "Doom" 6 public'],
    `${verb} the clock`,
  ]),
  [[], 'kit takes 2d6 for my eyes only'],
  [[], 'kit takes 2d6 from the trap behind the screen'],
  [[], 'kit takes 2d6 from the trap quietly'],
  [[], 'kit takes 2d6 from off-screen'],
  [[], 'kit takes 2d6 from the fall halved'],
  [[], 'kit takes 2d6 for half damage'],
  [[], 'kit takes 2d6 from fire each round'],
  [[], 'kit takes 20 for the job'],
  [[], 'kit takes the key from the desk and leaves'],
])('after %j, “%s” is refused', async (before, line) => {
  expect(await (await train(...before)).refusal(line)).toMatch(/\w/);
});

test.each([
  'takes a level of fatigue from radiation',
  'takes fatigue from no sleep',
  'takes fatigue',
  'suffers 1 fatigue due to the cold',
])('“%s” tires, and is no gear', async (words) => {
  const table = await train();
  const gear = gearOf(table, 'Kit');
  await table.type(`kit ${words}`);
  expect([sheetOf(table, 'Kit').fatigue, gearOf(table, 'Kit')]).toEqual([1, gear]);
});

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

test('an alias comes with the arrival, and goes with who they really are', async () => {
  const table = await train('lazar leaves', 'add lazar as "The Porter"');
  expect(table.character('Lazar')).toMatchObject({ inScene: true, alias: 'The Porter' });
  await table.type('porter is really tired');
  expect(table.character('Lazar').alias).toBe('The Porter');
  await table.type('porter is really lazar');
  expect(table.character('Lazar').alias).toBe('');
  expect(await table.try('scenes.readCast', 'Lazar as Mister Grey')).toMatchObject({ ok: false });
});

test('the Fear Table adds the penalty of their Fear roll, unless a number is typed', async () => {
  const table = await train('fear -2');
  expect((await table.type('kit rolls on the fear table')).record.notation).toBe('d20+2');
  expect((await table.type('kit fear table +1')).record.notation).toBe('d20+1');
  await table.type('juno fear table = 1');
  expect(conditionsOf(table, 'Juno')).toEqual(['Adrenaline Surge']);
  await table.type('juno notice');
  expect(conditionsOf(table, 'Juno')).toEqual([]);
});

test.each([
  [[], 'kit persuades nils', '"form":"opposed"'],
  [['odile learns mind reading'], "odile reads lazar's mind 2 pp", '"item":"Mind reading"'],
  [['fight', 'kit gets +2 this round'], 'kit notice', '"value":2'],
  [[], 'juno shoots lazar in the back with the drop', 'Drop'],
  [['alias lazar "The Porter"', 'give lazar key'], 'kit takes the key from the porter in secret', '"by":-1'],
  [[], 'kit takes the key from the desk, a rope and $50', 'Rope'],
  [['kit takes 14', 'soak = 2 2', 'kit notice'], 'kit rerolls the soak', '"kind":"soak"'],
  [['kit notice', 'bruno vigor'], 'kit rerolls with a benny', '"paid":"bennies"'],
  [['lazar shaken'], 'gm spends a benny to unshake lazar', '"removed":["Shaken"]'],
  [['kit stunned'], 'kit rolls to recover from stun', 'Vigor'],
  [['kit fatigued'], 'clear all fatigue', '"by":-1'],
  [['hurt bruno 1'], "kit treats bruno's wounds", 'Healing'],
  [['give kit 2 dynamite'], 'kit used a stick of dynamite', '"by":-1'],
  [['juno shoots lazar = 5 2', 'damage = 13'], 'oops that was 10 damage, not 13', '"total":10'],
  [['juno shoots lazar = 5 2', 'damage = 13'], 'amend damage to 10', '"total":10'],
  [['juno shoots lazar = 5 2', 'damage = 2 2'], 'oops the damage was 5 4', '"total":10'],
  [[], 'kit takes 2d6 damage from falling stones', '2d6'],
  [['fight'], 'deal kit a card', 'initiative'],
  [['dim light', 'odile learns blast'], 'odile casts blast at lazar, nils 3 pp', 'dim light'],
  [['fear -4 secret'], 'kit fear table', '"visibility":"secret"'],
  [['kit fear secret'], 'kit fear table', '"visibility":"secret"'],
  [[], 'kit takes 2d6 from the fall ignoring armor', '"armor":"none"'],
  [[], 'kit takes 2d6 from the trap secret', '"visibility":"secret"'],
  [[], 'kit takes the key from the half-open desk and a rope', '"item":"Key"'],
  [['kit notice'], 'reroll with a benny', '"paid":"bennies"'],
  [[], 'kit takes 2d6 from fire', '"label":"Fire"'],
  [['alias lazar "Mr. Grey"'], 'kit persuades grey', '"form":"opposed"'],
  [[], 'lazar is destroyed', '"name":"Dead"'],
  [['juno shoots lazar = 5 2'], 'amend attack medium cover', 'cover'],
  [[], 'kit takes 2d6 from lazar = 1 2', '"total":3'],
  [['kit takes 14'], "soak kit's wound", '"kind":"soak"'],
  [['hurt kit 1'], "juno rolls healing on kit's wounds", 'Healing'],
  [['party notice'], 'reroll with benny kit', '"paid":"bennies"'],
  [['kit takes 14', 'soak = 2 2', 'juno notice'], 'reroll that soak', '"kind":"soak"'],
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

test('“the damage was” amends that, and not a later roll', async () => {
  const table = await train(
    'juno shoots lazar = 5 2',
    'damage = 2 2',
    'kit notice = 5 5',
    'the damage was 3 1',
  );
  const [notice, damage] = await table
    .call('log.page', { before: null, count: 2 })
    .then((all) => all.sort((a, b) => b.id - a.id));
  expect([notice.revisions.length, damage.record.outcome.total]).toEqual([0, 5]);
});

test('a number is not the start of a name', async () => {
  const table = await TestTable.of('savage-adventure', [{ name: 'Kit' }, { name: '1st Mate' }]);
  await table.type('hurt kit 1');
  expect(await table.refusal('heal 1 kit')).not.toContain('Mate');
});

test('a clock is ticked twice, and shown by its kind', async () => {
  const table = await train('counter "The roof falls" 6', 'tick the roof twice', 'show the roof clock');
  expect(table.frame.counters).toMatchObject([{ value: 2 }]);
});

test('a blow that is asked for privately is not public', async () => {
  const table = await train();
  await table.try('line.run', { line: 'kit takes 2d6 from the fall privately' });
  expect(table.frame.roll).toBeNull();
});

test('a clock that is named after someone is not them', async () => {
  const table = await train('hide lazar', 'counter "Lazar wakes" 6', 'reveal lazar clock');
  expect([table.character('Lazar').hidden, table.frame.counters.length]).toEqual([true, 1]);
});

test.each(['hidden as "The Porter"', 'posing as "The Porter" hidden'])('someone is added %s', async (how) => {
  const table = await train('lazar leaves', `add lazar ${how}`);
  expect(table.character('Lazar')).toMatchObject({ hidden: true, alias: 'The Porter' });
});

test('an alias is dropped by “reveal … as”', async () => {
  const table = await train('lazar is disguised as Mister Grey');
  expect(table.character('Lazar').alias).toBe('Mister Grey');
  await table.type('reveal grey as lazar');
  expect(table.character('Lazar').alias).toBe('');
});
