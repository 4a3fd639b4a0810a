import { describe, expect, test } from 'vitest';
import { ambush } from '../testing/ambush.ts';
import { skirmish, SWADE } from '../testing/skirmish.ts';
import { TestTable } from '../testing/table.ts';

const turnOf = (table, name) => table.frame.order.turns.find(({ who }) => who.name === name);
const heroOf = (table, name) => table.frame.heroes.find(({ who }) => who.name === name);
const outcomes = (table) => table.frame.outcomes.map(({ name, words }) => `${name} ${words}`);
const turnOff = (table, name) => table.call('settings.edit', { path: [name], value: false });

async function inFight(make = ambush) {
  const table = await make();
  await table.fight();
  return table;
}

test('a new fight, turn or round replaces the roll, and undo brings it back', async () => {
  const table = await ambush();
  await table.type('ada strength');
  await table.fight();
  expect(table.frame.roll).toBeNull();
  await table.type('ogre attacks ada = 1 2 3');
  expect(table.frame.roll).toMatchObject({ attacks: true, sides: [{ friendly: false, verdict: 'failure' }] });
  await table.type('next');
  expect(table.frame.roll).toBeNull();
  await table.type('undo');
  expect(table.frame.roll.targets).toEqual(['Ada']);
});

test('the turn of someone hidden leaves the last roll up', async () => {
  const table = await inFight();
  await table.type('hide imp', 'ogre attacks ada = 1 2 3');
  const sent = table.tvMessages.length;
  await table.type('next');
  expect(table.tvMessages).toHaveLength(sent);
});

test('someone who comes into view on their own turn has it on the TV', async () => {
  const table = await inFight();
  await table.type('hide imp', 'next', 'unhide imp');
  expect(turnOf(table, 'Imp').current).toBe(true);
});

test('the damage of every public hit of an attack is up together', async () => {
  const table = await inFight();
  await table.type(
    'add 3 thugs',
    'thugs attack ada = 654 / 654 / 654',
    'damage = 6',
    'damage secret = 2',
    'damage = 1',
  );
  const { otherHits, roll } = table.frame;
  expect([...otherHits, roll].map(({ sides }) => sides[0].result.dice[0].faces)).toEqual([[6], [1]]);
});

test('the next hero is one who is up, and in AGE may be in the next round', async () => {
  const table = await inFight();
  const next = () => table.frame.order.turns.find(({ nextHero }) => nextHero)?.who.name;
  expect(next()).toBe('Ada');
  await table.turnOf('Rat');
  expect(next()).toBe('Ada');
  await table.type('kill ada');
  expect(next()).toBe('Mo');
});

describe('damage says what it did once it is applied', () => {
  test('in figures to a hero, and in words to a foe', async () => {
    const table = await inFight();
    await table.type('ada, imp take 7');
    expect(outcomes(table)).toEqual([]);
    await table.type('apply');
    expect(outcomes(table)).toEqual(['Ada loses 7 Health', 'Imp is hurt']);
    expect([heroOf(table, 'Ada').gauge.value, turnOf(table, 'Imp').state]).toEqual([33, ['Hurt']]);
    await table.type('imp takes 23', 'apply');
    expect(table.frame.outcomes).toEqual([{ name: 'Imp', words: 'falls', falls: true }]);
    expect(turnOf(table, 'Imp')).toMatchObject({ state: ['Out'], out: true });
  });

  test('in Savage Worlds, and after a Soak too', async () => {
    const table = await inFight(() => skirmish(SWADE));
    await table.type('ada, brute take 9', 'apply');
    expect(outcomes(table)).toEqual(['Ada takes 1 wound', 'Brute is wounded']);
    await table.type('ada soak = 5 1');
    expect(heroOf(table, 'Ada')).toMatchObject({ gauge: { value: 0 }, tokens: 2, conditions: [] });
  });
});

test('a group is a count of those in view, and a condition of the GM’s own is never shown', async () => {
  const table = await inFight();
  await table.type('add 4 thugs', 'hide thug 4', 'kill thug 1', 'ada is prone', 'imp is prone');
  for (const name of ['Ada', 'Imp'])
    await table.call('characters.addCondition', { ids: [table.character(name).id], name: 'Cursed' });
  expect(['Thugs', 'Imp'].map((name) => turnOf(table, name).state)).toEqual([['2 of 3'], ['Prone']]);
  expect(heroOf(table, 'Ada').conditions).toEqual(['Prone']);
  expect(JSON.stringify(table.tvMessages)).not.toContain('Cursed');
});

test('each switch takes its own side’s state off the TV', async () => {
  const table = await inFight();
  await table.type('ada is prone', 'ada, imp take 7', 'apply');
  await turnOff(table, 'showFoes');
  expect([outcomes(table), turnOf(table, 'Imp').state, table.frame.heroes.length]).toEqual([
    ['Ada loses 7 Health'],
    [],
    2,
  ]);
  await turnOff(table, 'showHeroes');
  expect([outcomes(table), turnOf(table, 'Ada').state, table.frame.heroes]).toEqual([[], [], []]);
});

test.each([
  ['AGE', ambush, ['ada, imp take 50 secret', 'apply']],
  ['AGE', ambush, ['hide ogre', 'ogre attacks ada = 6 6 5', 'damage', 'apply']],
  ['Savage Worlds', () => skirmish(SWADE), ['ada notice secret', 'benny']],
  ['Savage Worlds', () => skirmish(SWADE), ['ada, mook take 9 secret', 'apply', 'ada soak = 9 1', 'undo']],
])('in %s, what a secret roll does stays off the TV (%#)', async (_system, make, lines) => {
  const table = await inFight(make);
  const [hiding] = lines.filter((line) => line.startsWith('hide'));
  if (hiding) await table.type(hiding);
  const [{ frame }, sent] = [table, table.tvMessages.length];
  await table.type(...lines.filter((line) => line !== hiding));
  expect(table.tvMessages).toHaveLength(sent);
  expect(table.restart().frame).toEqual(frame);
});

test.each([
  [['ada takes 7 secret', 'apply', 'reveal'], 33],
  [['ada takes 7 secret', 'apply', 'hurt ada 1'], 39],
  [['ada takes 7 secret', 'apply', 'ada takes 5 secret', 'apply', 'reveal'], 35],
  [['ada takes 7 secret', 'apply', 'ada strength secret', 'reveal'], 40],
  [['ada defends', 'ada takes 50 secret', 'apply', 'next', 'next'], 40],
  [['ada takes 30 secret', 'apply', 'ada takes 10', 'apply'], 0],
  [['ada takes 30 secret', 'apply', 'ada takes 10', 'apply', 'heal ada 4'], 4],
])('after %j the TV has Ada at %i Health', async (lines, health) => {
  const table = await inFight();
  await table.type(...lines);
  expect(heroOf(table, 'Ada')).toMatchObject({ gauge: { value: health }, out: health === 0 });
});

test('a new fight shows what secret rolls did in the last', async () => {
  const table = await inFight();
  await table.type('ada takes 7 secret', 'apply');
  await table.call('fights.end');
  await table.fight();
  expect(heroOf(table, 'Ada').gauge.value).toBe(33);
});

test('one Apply shows the public hits and not the secret ones, and a secret Soak soaks nothing there', async () => {
  const table = await inFight(() => skirmish(SWADE));
  await table.type(
    'add 2 mooks',
    'mooks attack ada, cy with club = 7 / 7',
    'damage secret = 5 5',
    'damage = 5 5',
    'apply',
  );
  expect(['Ada', 'Cy'].map((name) => heroOf(table, name).gauge.value)).toEqual([0, 1]);
  await table.type('cy soak secret = 5 1');
  expect(heroOf(table, 'Cy')).toMatchObject({ gauge: { value: 1 }, tokens: 3, conditions: ['Shaken'] });
});

test('a roll that a turn has replaced stays away when the fight ends', async () => {
  const table = await inFight();
  await table.type('ada strength', 'next', 'ada cunning', 'strike');
  await table.call('fights.end');
  expect(table.frame.roll).toBeNull();
});

test('a Joker is named with its turn', async () => {
  const table = await inFight(() => skirmish(SWADE));
  await table.type('card cy joker');
  expect([turnOf(table, 'Cy').grant, turnOf(table, 'Ada').grant]).toEqual(['Joker', null]);
});

test('unmasking one of a group does not name the others in the order', async () => {
  const table = await TestTable.sample('age');
  await table.type('add 3 bandits', 'alias bandits "Monk"', 'fight');
  const names = () => table.frame.order.turns.map(({ who }) => who.name);
  const before = names();
  await table.type('unmask bandit 1');
  expect(names()).toEqual(before);
  await table.type('unmask bandits');
  expect(names()).toContain('Bandits');
});

test('the GM is told whom a secret roll has left the TV behind on, and can let it catch up', async () => {
  const table = await TestTable.sample('age');
  const onTv = () => table.frame.heroes.find(({ who }) => who.name === 'Tam').gauge.value;
  await table.type('fight');
  const full = onTv();
  await table.type('tam takes 9 penetrating secret', 'apply');
  expect([onTv(), table.view.fight.misjudged]).toEqual([full, 'Tam']);
  await table.hold(true);
  await table.type('update the tv');
  expect(onTv()).toBe(full);
  await table.hold(false);
  expect([onTv(), table.view.fight.misjudged, table.frame.roll]).toEqual([full - 9, '', null]);
  await table.type('tam takes 2 penetrating secret', 'apply');
  expect(onTv()).toBe(full - 9);
});

test('two groups of one name are told apart by the numbers that the players know', async () => {
  const table = await TestTable.sample('age');
  const thugs = () =>
    table.frame.order.turns.flatMap(({ who: { name } }) => (/Thug/.test(name) ? name : [])).sort();
  await table.type('add 3 thugs', 'add 2 hidden thugs', 'fight');
  expect(thugs()).toEqual(['Thugs']);
  await table.type('add 2 thugs');
  expect(thugs()).toEqual(['Thugs 1–3', 'Thugs 4–5']);
});

test('a hold that ended in the open stays ended, when the TV is behind on whoever was held', async () => {
  const table = await TestTable.sample('adventure');
  await table.type('fight', 'lazar grapples kit = 9 2 / 3 2', 'kit takes 6 secret', 'apply');
  expect(JSON.stringify(table.frame)).toContain('Bound');
  await table.type('lazar takes 40', 'apply', 'heal lazar 2');
  expect(JSON.stringify(table.frame)).not.toContain('Bound');
});
