import { describe, expect, test } from 'vitest';
import { testRequestSchema } from '#shared/requests';
import { readLine } from '../../command-line/read-line.ts';
import { Reader } from '../../command-line/reader.ts';
import { planTest } from '../../model/plan.ts';
import { throwTest } from '../../model/throwing.ts';
import { DELUXE, skirmish, SWADE } from '../../testing/skirmish.ts';

const inBoth = (rows) =>
  rows.flatMap(([line, swade, deluxe = swade]) => [
    [SWADE, line, swade],
    [DELUXE, line, deluxe],
  ]);

test.each(
  inBoth([
    ['ada notice 2 actions', -2],
    ['ada notice 3 actions', -4],
    ['ada notice running', -2],
    ['ada attacks brute wild', 2],
    ['ada attacks brute gang 2', 2],
    ['ada attacks brute gang up 6', 4],
    ['ada shoots brute medium', -2],
    ['ada shoots brute long', -4],
    ['ada shoots brute cover', -2, -1],
    ['ada shoots brute light cover', -2, -1],
    ['ada shoots brute medium cover', -4, -2],
    ['ada shoots brute medium, cover', -4, -3],
    ['ada shoots brute heavy cover', -6, -4],
    ['ada shoots brute near total cover', -8, -6],
    ['ada shoots brute dim', -2, -1],
    ['ada notice dark', -4, -2],
    ['ada attacks brute pitch', -6, -4],
    ['ada attacks brute limb', -2],
    ['ada attacks brute hand', -4],
    ['ada attacks brute head', -4],
    ['ada attacks brute vitals', -4],
    ['ada attacks brute drop', 4],
    ['ada attacks brute drop unarmed foe', 4],
    ['ada attacks brute unarmed foe', 2],
    ['ada shoots brute aim', 2],
    ['ada shoots brute medium aim', 0],
    ['ada shoots brute long dark aim', -4, -4],
    ['ada shoots brute long medium cover aim', -4, -4],
    ['ada shoots brute rof 3', -2],
    ['ada shoots brute', 0],
    ['ada attacks brute offhand', -2],
    ['ada shoots brute unsteady', -2],
    ['ada scattergun brute', 2],
  ]),
)('in %s, “%s” is at %i', async (edition, line, modifier) => {
  expect(await (await skirmish(edition)).modifier(line)).toBe(modifier);
});

test('extreme range is −8, and Deluxe has none', async () => {
  expect(await (await skirmish(SWADE)).modifier('ada shoots brute extreme')).toBe(-8);
  expect(await (await skirmish(DELUXE)).refusal('ada shoots brute extreme')).toContain('“extreme”');
});

describe.each([SWADE, DELUXE])('in %s', (edition) => {
  test.each([
    ['ada attacks brute wild = 5 1', 'd6!+d6!+2'],
    ['ada attacks brute head +4 = 7 1', 'd6!+d6!+4'],
    ['ada attacks brute drop = 3 1', 'd6!+d6!+4'],
    ['ada scattergun brute = 3 1', '3d6!'],
    ['ada scattergun brute medium = 5 1', '2d6!'],
    ['ada scattergun brute long = 7 1', '1d6!'],
    ['ada throws knife at brute = 5 1', 'd6!+d4!'],
  ])('“%s” leads to damage of %s', async (line, notation) => {
    expect((await (await skirmish(edition)).type(line, 'damage')).record.notation).toBe(notation);
  });

  test('a gun in melee goes against Parry, and a throw against 4', async () => {
    const table = await skirmish(edition);
    const rolled = async (line) => {
      const { record, words } = await table.type(line);
      return [record.sides[0].check.trait, record.tn, words];
    };
    expect(await rolled('ada gun brute melee')).toEqual(['Shooting', 6, 'attacks Brute with Gun · in melee']);
    expect(await rolled('ada knife brute thrown')).toEqual([
      edition === SWADE ? 'Athletics' : 'Throwing',
      4,
      'attacks Brute with Knife · thrown',
    ]);
    expect(await table.refusal('ada club brute thrown')).toContain('with a range');
  });

  test('a weapon’s die is no larger than Strength, and claws are not capped', async () => {
    const weapons = [
      { name: 'Axe', damage: 'Str+d8' },
      { name: 'Claws', damage: 'Str+d8', natural: true },
      { name: 'Whip', damage: 'Agi+d8' },
    ];
    const table = await skirmish(edition, {
      ada: { weapons, attributes: { Strength: { sides: 4 }, Agility: { sides: 10 } } },
    });
    const notations = [];
    for (const { name } of weapons)
      notations.push((await table.type(`ada ${name} brute = 7 1`, 'damage')).record.notation);
    expect(notations).toEqual(['d4!+d4!', 'd4!+d8!', 'd10!+d8!']);
  });

  test('a burst spends its shots, warns when there are too few, and a reload fills the gun', async () => {
    const table = await skirmish(edition);
    const { record } = await table.type('ada shoots brute rof 3 = 5 4 2 3');
    expect(record.sides[0].outcome.shots.map(({ verdict }) => verdict)).toEqual([
      'failure',
      'failure',
      'failure',
    ]);
    expect(table.summary('Ada').ammunition).toEqual([
      { name: 'Gun', left: edition === SWADE ? 2 : 3, most: 12, loading: 0, reload: 1 },
    ]);
    expect((await table.preview('ada shoots brute rof 2')).warning).toMatch(
      /takes [45] shots, and Gun has [23] left/,
    );
    await table.type('ada reloads');
    expect(table.summary('Ada').ammunition[0].left).toBe(12);
    expect(await table.refusal('ada reload')).toContain('nothing to reload');
  });

  test('ammunition by Rate of Fire', async () => {
    const table = await skirmish(edition);
    const spent = [];
    for (const rof of [1, 2, 3, 4, 5, 6])
      spent.push((await table.type(`ada shoots brute rof ${rof}`)).record.purpose.figures.spent);
    expect(spent).toEqual(edition === SWADE ? [1, 5, 10, 20, 40, 50] : [1, 4, 9, 16, 25, 36]);
  });

  test('several actions, running and a Wild Attack last for the turn, and for actions alone', async () => {
    const table = await skirmish(edition, { ada: { wounds: 1 } });
    await table.fight();
    const { record } = await table.type('ada attacks brute 2 actions running wild = 9 1');
    expect(record.sides[0].outcome.total).toBe(6);
    expect(await table.modifier('ada attacks mook')).toBe(-3);
    expect(await table.modifier('ada shoots mook')).toBe(-5);
    expect(await table.modifier('ada shoots mook without running')).toBe(-3);
    expect(await table.modifier('ada fear')).toBe(-1);
    await table.type('next');
    expect(await table.modifier('ada attacks mook')).toBe(-1);
    expect(table.conditions('Ada')).toEqual([edition === SWADE ? 'Vulnerable' : 'Off Guard']);
  });

  test('outside a fight an option is for its roll alone', async () => {
    const table = await skirmish(edition);
    await table.type('ada notice 2 actions');
    expect(await table.modifier('ada notice')).toBe(0);
  });

  test('Defend lasts until their next turn', async () => {
    const table = await skirmish(edition);
    await table.fight();
    await table.type('ada defends', 'next');
    expect((await table.type('brute attacks ada')).record.tn).toBe(edition === SWADE ? 10 : 8);
    await table.round();
    expect(await table.figure('Ada', 'parry')).toBe(6);
  });

  test('Prone costs Fighting and Parry, and is medium cover that adds to no other', async () => {
    const table = await skirmish(edition);
    await table.type('brute prone');
    const medium = edition === SWADE ? -4 : -2;
    expect([await table.modifier('brute attacks ada'), await table.figure('Brute', 'parry')]).toEqual([
      -2, 4,
    ]);
    expect(await table.modifier('ada shoots brute light cover')).toBe(medium);
    expect(await table.modifier('ada shoots brute heavy cover')).toBe(medium - 2);
    expect(await table.modifier('ada attacks brute')).toBe(0);
    await table.type('brute stands up');
    expect(table.conditions('Brute')).toEqual([]);
  });

  test('an amended option changes the roll, what it left behind, and the damage to come', async () => {
    const table = await skirmish(edition);
    await table.type('ada attacks brute = 5 1');
    const { record } = await table.type('amend wild');
    expect([record.sides[0].outcome.verdict, table.conditions('Ada').length]).toEqual(['success', 1]);
    expect((await table.type('damage')).record.damage.effects).toEqual([{ name: 'Wild Attack', amount: 2 }]);
    await table.type('strike', 'amend without wild');
    expect(table.conditions('Ada')).toEqual([]);
    await table.type('ada shoots brute medium', 'amend long');
    expect(table.desk.game.campaign.log.latestRolls(1)[0].record.request.options).toEqual({ long: 1 });
  });

  test.each([
    ['ada club brute long', 'is for a shot'],
    ['ada gun brute wild', 'is for a Fighting attack'],
    ['ada notice head', 'is for an attack'],
    ['ada shoots brute medium long', 'and not both'],
    ['ada shoots brute rof', 'needs a number'],
    ['ada scattergun brute rof 2', 'Rate of Fire of 1'],
    ['ada attacks brute frenzy', 'with that Edge'],
    ['ada attacks brute 9 actions', 'takes a number from 1'],
    ['ada attacks brute wlid', 'Did you mean “wild”?'],
  ])('“%s” is refused', async (line, cause) => {
    const table = await skirmish(edition);
    expect(await table.refusal(line)).toContain(cause);
    expect(await table.last()).toBeUndefined();
  });
});

test.each([
  [0, -4, -6],
  [0, -3, -4],
  [0, -2, -2],
  [0, -1, 0],
  [0, 3, 0],
  [0, 4, 2],
  [0, 8, 4],
  [0, 12, 6],
  [0, 20, 6],
  [8, 0, -4],
  [-2, 4, 4],
])('Size %i attacks Size %i at %i', async (own, theirs, scale) => {
  const table = await skirmish(SWADE, { ada: { size: own }, brute: { size: theirs } });
  expect(await table.modifier('ada attacks brute')).toBe(scale);
});

test('the Drop takes the place of Vulnerable, and Aim cancels Scale', async () => {
  const table = await skirmish(SWADE, { brute: { size: -3 } });
  await table.type('mook is vulnerable');
  expect([
    await table.modifier('ada attacks mook drop'),
    await table.modifier('ada shoots brute aim'),
  ]).toEqual([4, 0]);
});

test.each([
  [SWADE, 'ada shoots brute long light cover aim 2 actions'],
  [SWADE, 'ada attacks brute frenzy wild gang 3'],
  [DELUXE, 'ada shoots brute rof 3 medium dim'],
  [SWADE, 'ada taunts brute running'],
])('in %s, seeded rolls of “%s” agree with its odds', async (edition, line) => {
  const edges = ['Frenzy', 'Nerves of Steel', 'Rock and Roll!', 'Steady Hands'];
  const table = await skirmish(edition, {
    ada: { edges, wounds: 2 },
    brute: { edges: ['Block', 'Dodge', 'Strong Willed'] },
  });
  const { game } = table.desk;
  const plan = planTest(
    game,
    testRequestSchema.parse(readLine({ game, reader: new Reader(line), secret: false }).input),
  );
  const { chance } = await table.preview(line);
  const throws = 20_000;
  const outcomes = Array.from({ length: throws }, () => throwTest(game, plan).sides[0].outcome);
  const seen = outcomes.filter(({ verdict }) => verdict === 'success').length / throws;
  expect(chance).toBeGreaterThan(0.05);
  expect(Math.abs(seen - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / throws));
});
