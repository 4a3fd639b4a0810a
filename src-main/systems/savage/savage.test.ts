import { describe, expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

const [DELUXE, ADVENTURE] = ['savage-deluxe', 'savage-adventure'];
const outcomeOf = (entry, side = 0) => entry.record.sides[side].outcome;
const raises = (count) => ({ kind: 'raises', count });

const SKILLS = ['Fighting', 'Shooting', 'Persuasion'].map((name) => ({ name, sides: 8 }));
const WEAPONS = [
  { name: 'Club', damage: '2d6' },
  { name: 'Pick', damage: '2d6', ap: 2 },
  { name: 'Lance', damage: '2d6', ap: 4 },
  { name: 'Gun', skill: 'Shooting', damage: '2d6', ranged: true, rateOfFire: 2 },
];
const pair = (edition, hero = {}, foe = {}) =>
  TestTable.of(edition, [
    { name: 'Ada', sheet: { skills: SKILLS, weapons: WEAPONS, ...hero } },
    { name: 'Brute', kind: 'foe', sheet: { wildCard: true, ...foe } },
    { name: 'Mook', kind: 'foe' },
  ]);

describe('a trait roll', () => {
  test.each([
    ['ada persuasion = 3 2', { total: 3, verdict: 'failure' }],
    ['ada persuasion = 3 4', { total: 4, verdict: 'success', boon: null }],
    ['ada persuasion +1 difficult = 11 4', { total: 12, boon: raises(1) }],
    ['ada persuasion = 2 13', { total: 13, boon: raises(2) }],
    ['ada persuasion +5 = 1 1', { total: 6, verdict: 'snake-eyes', boon: null }],
    ['ada persuasion +1 easy = 1 2', { verdict: 'success' }],
    ['ada taunt = 5 1', { total: 3, verdict: 'failure' }],
    ['mook spirit +1 tn 2 = 1', { total: 2, verdict: 'success' }],
    ['"Guard" d6 = 9', { total: 9, boon: raises(1) }],
    ['mook spirit group = 2 5', { total: 5 }],
  ])('%s', async (line, outcome) => {
    expect(outcomeOf(await (await pair(DELUXE)).type(line))).toMatchObject(outcome);
  });

  test('the app’s dice ace without limit, and the lower die is discarded', async () => {
    const table = await pair(DELUXE);
    table.script = [8, 8, 8, 3, 6, 2];
    expect(outcomeOf(await table.type('ada persuasion')).dice).toEqual([
      { sides: 8, role: 'plain', faces: [8, 8, 8, 3], kept: true },
      { sides: 6, role: 'wild', faces: [6, 2], kept: false },
    ]);
  });

  test.each([
    ['ada persuasion = 8 3', '8 on a d8 is an unfinished ace'],
    ['ada persuasion = 16 3', '16 on a d8 is an unfinished ace'],
    ['ada persuasion = 3 6', '6 on the Wild Die is an unfinished ace'],
    ['ada persuasion = 3 4 5', 'takes 2 faces (trait die, then Wild Die), not 3'],
    ['mook spirit = 3 4', 'takes 1 face, not 2'],
    ['ada persuasion group', 'A group roll is for Extras'],
  ])('%s is refused', async (line, cause) => {
    expect(await (await pair(DELUXE)).refusal(line)).toContain(cause);
  });

  test('wounds, at most 3, and fatigue stack, each by name, and d12+1 is a modifier', async () => {
    const table = await pair(DELUXE, {
      wounds: 4,
      fatigue: 2,
      skills: [{ name: 'Notice', sides: 12, plus: 1 }],
    });
    expect((await table.type('ada notice')).record.sides[0].check.modifiers).toEqual([
      { name: 'Notice', value: 1 },
      { name: 'wounds', value: -3, from: 'roller' },
      { name: 'fatigue', value: -2, from: 'roller' },
    ]);
  });
});

test.each([
  [DELUXE, '5 1 / 5 1', 1, 'tie-defends', null],
  [DELUXE, '11 1 / 3 2', 0, 'total', raises(2)],
  [DELUXE, '2 1 / 9 2', 1, 'total', raises(1)],
  [DELUXE, '3 1 / 2 1', 0, 'total', null],
  [ADVENTURE, '3 1 / 2 1', 'nobody', 'missed-tn', undefined],
  [DELUXE, '1 1 / 1 2', 1, 'snake-eyes', null],
  [DELUXE, '1 1 / 1 1', 'nobody', 'snake-eyes', undefined],
])('opposed in %s with %s, the winner is %s', async (edition, faces, winner, reason, boon) => {
  const { record } = await (await pair(edition)).type(`ada persuasion vs brute spirit = ${faces}`);
  expect(record.contest).toEqual({ winner, reason });
  expect(record.sides[winner]?.outcome.boon).toEqual(boon);
});

describe('the editions', () => {
  test.each([
    [DELUXE, 'persuasion', 7],
    [DELUXE, 'streetwise', 5],
    [ADVENTURE, 'persuasion', 5],
    [DELUXE, 'notice', 3],
    [ADVENTURE, 'notice', 5],
  ])('in %s with Charisma 2, a 5 at %s comes to %i', async (edition, skill, total) => {
    const table = await pair(edition, { charisma: 2 });
    expect(outcomeOf(await table.type(`ada ${skill} = 5 1`)).total).toBe(total);
  });

  test('Deluxe allows a Benny on snake eyes, unless the campaign bars it', async () => {
    const table = await pair(DELUXE);
    expect(outcomeOf(await table.type('ada persuasion = 1 1', 'benny = 5 1', 'benny = 1 1')).total).toBe(5);
    await table.call('settings.edit', { path: ['houseRules', 'noBennyOnSnakeEyes'], value: true });
    await table.type('ada persuasion = 1 1');
    expect(await table.refusal('benny')).toContain('bar a Benny on snake eyes');
  });

  test('in Adventure Edition snake eyes stands, on a reroll too', async () => {
    const table = await pair(ADVENTURE);
    expect(outcomeOf(await table.type('ada persuasion = 7 2', 'benny = 1 1')).verdict).toBe('snake-eyes');
    expect(await table.refusal('benny')).toContain('snake eyes cannot be rerolled');
    expect(table.character('Ada').sheet.bennies).toBe(2);
  });

  test('only Adventure Edition confirms an Extra’s 1', async () => {
    const table = await pair(ADVENTURE);
    expect(outcomeOf(await table.type('mook spirit +3 = 1', 'confirm = 2')).verdict).toBe('success');
    expect(await table.refusal('confirm')).toContain('no Extra’s 1');
    expect(outcomeOf(await table.type('mook spirit +3 = 1', 'confirm = 1')).verdict).toBe('snake-eyes');
    const deluxe = await pair(DELUXE);
    await deluxe.type('mook spirit = 1');
    expect(await deluxe.refusal('confirm')).toContain('not a character or a command');
  });

  test('only Adventure Edition allows a Benny on damage, and applied wounds follow it', async () => {
    const [deluxe, table] = [await pair(DELUXE), await pair(ADVENTURE)];
    await deluxe.type('ada club brute = 3 1', 'damage = 2 3');
    expect(await deluxe.refusal('benny')).toContain('cannot reroll damage');
    await table.type('ada club brute = 3 1', 'damage = 2 3', 'apply', 'benny = 5 4');
    expect(table.character('Brute').sheet.wounds).toBe(1);
  });

  test.each([
    [DELUXE, ['5 1'], 1],
    [DELUXE, ['13 1'], 3],
    [DELUXE, ['13 1', '13 1'], 4],
    [DELUXE, ['1 1'], undefined],
    [ADVENTURE, ['13 1'], 2],
    [ADVENTURE, ['1 1'], -2],
  ])('in %s, Support with %o gives %s to the lead’s next roll only', async (edition, rolls, bonus) => {
    const table = await pair(edition);
    await table.type(...rolls.map((faces) => `brute support ada persuasion with spirit = ${faces}`));
    const support = async () =>
      (await table.type('ada persuasion')).record.sides[0].check.modifiers[0]?.value;
    expect([await support(), await support()]).toEqual([bonus, undefined]);
  });

  test.each([
    [ADVENTURE, ['Distracted', 'Vulnerable']],
    [DELUXE, []],
  ])('in %s the conditions that modify an attack are %o', async (edition, names) => {
    const table = await pair(edition);
    const { record } = await table.type(
      'ada is shaken',
      'ada is distracted',
      'brute is vulnerable',
      'ada attack brute',
    );
    expect(record.sides[0].check.modifiers).toEqual(
      names.map((name, index) => ({ name, value: index ? 2 : -2, from: index ? 'opponent' : 'roller' })),
    );
  });
});

describe('sheets and fights', () => {
  test.each([
    [{ skills: [] }, [2, 5]],
    [{ parryBonus: 1, size: 2, armor: 2 }, [7, 9]],
    [
      { skills: [{ name: 'Fighting', sides: 12, plus: 3 }], attributes: { Vigor: { sides: 12, plus: 1 } } },
      [9, 8],
    ],
    [{ parry: 9, toughness: 14 }, [9, 14]],
  ])('Parry and Toughness of %j are %o', async (sheet, values) => {
    const table = await pair(DELUXE, sheet);
    expect((await table.call('characters.get', 1)).derived.slice(0, 2).map(({ value }) => value)).toEqual(
      values,
    );
  });

  test('melee goes against Parry, and ranged against 4', async () => {
    const table = await pair(DELUXE, {}, { parry: 7 });
    expect([
      (await table.type('ada club brute')).record.tn,
      (await table.type('ada gun brute')).record.tn,
    ]).toEqual([7, 4]);
  });

  test('with a Rate of Fire the Wild Die replaces one die, and each hit has its own damage', async () => {
    const table = await pair(DELUXE);
    const { shots } = outcomeOf(await table.type('ada gun brute rof 2 +2 = 9 2 5'));
    expect(shots.map(({ total, boon }) => [total, boon])).toEqual([
      [9, raises(1)],
      [5, null],
    ]);
    await table.type('damage');
    expect(
      (await table.call('log.page', { before: null, count: 2 })).map(({ record }) => record.notation),
    ).toEqual(['2d6!+d6!', '2d6!']);
    expect(await table.refusal('damage')).toContain('has been rolled');
  });

  test.each([
    [ADVENTURE, '1 1 2', 'failure'],
    [ADVENTURE, '1 5 1', 'snake-eyes'],
    [DELUXE, '1 5 1', 'success'],
    [DELUXE, '1 1 1', 'snake-eyes'],
  ])('in %s, Rate of Fire dice %s are %s', async (edition, faces, verdict) => {
    expect(outcomeOf(await (await pair(edition)).type(`ada gun brute rof 2 +2 = ${faces}`)).verdict).toBe(
      verdict,
    );
  });

  test('damage aces, has no wound penalty, and any number of raises adds one d6', async () => {
    const table = await pair(DELUXE, {
      wounds: 2,
      weapons: [{ name: 'Axe', damage: 'Str+d8', natural: true }],
    });
    const { record } = await table.type('ada axe brute = 21 1', 'damage = 8 3 2');
    expect([record.notation, record.outcome.total]).toEqual(['d6!+d8!+d6!', 13]);
  });

  test.each([
    ['pick', 5, { toughness: 6 }, false, [0, false]],
    ['lance', 7, { armor: 2, toughness: 9 }, false, [0, true]],
    ['club', 8, {}, false, [0, true]],
    ['club', 9, {}, false, [1, true]],
    ['club', 4, {}, true, [0, true]],
    ['club', 5, {}, true, [1, true]],
    ['club', 12, {}, true, [1, true]],
    ['club', 13, {}, true, [2, true]],
  ])('a %s for %i against %o (Shaken: %s) leaves %o', async (weapon, total, foe, shaken, left) => {
    const table = await pair(DELUXE, {}, foe);
    await table.type(
      ...(shaken ? ['brute is shaken'] : []),
      `ada ${weapon} brute = 3 1`,
      `damage = total ${total}`,
      'apply',
    );
    const { sheet, conditions } = table.character('Brute');
    expect([sheet.wounds, conditions.some(({ name }) => name === 'Shaken')]).toEqual(left);
  });

  test('an Extra is out at one wound, a Wild Card at the fourth or at a third level of fatigue', async () => {
    const table = await pair(DELUXE, { fatigue: 2 });
    const out = () => table.view.present.map(({ vitals }) => vitals.out);
    await table.type('hurt brute 3', 'hurt mook 1');
    expect(out()).toEqual([false, false, true]);
    await table.type('hurt brute 1');
    await table.edit('Ada', { sheet: { fatigue: 3 } });
    expect(out()).toEqual([true, true, true]);
  });

  test.each([
    [5, '4 1', 0, false],
    [13, '4 1', 1, true],
    [13, '9 1', 0, false],
    [13, '3 1', 2, true],
    [25, '9 1', 3, true],
  ])('Shaken and hit for %i, a Soak roll of %s leaves %i wounds', async (total, faces, wounds, shaken) => {
    for (const before of [[], ['apply']]) {
      const table = await pair(DELUXE);
      await table.type(
        'brute is shaken',
        'ada club brute = 3 1',
        `damage = total ${total}`,
        ...before,
        `soak = ${faces}`,
      );
      const { sheet, conditions } = table.character('Brute');
      expect([sheet.wounds, conditions.length > 0, sheet.bennies]).toEqual([wounds, shaken, 1]);
    }
  });

  test('a Soak roll has the penalty of old wounds only, and a Benny on it counts once', async () => {
    const table = await pair(DELUXE, {}, { wounds: 1 });
    expect(outcomeOf(await table.type('ada club brute = 3 1', 'damage = total 13', 'soak = 5 1')).total).toBe(
      4,
    );
    await table.type('benny = 9 1');
    expect(table.character('Brute')).toMatchObject({ sheet: { wounds: 1, bennies: 0 }, conditions: [] });
  });

  test('a Spirit success ends Shaken, and so does a Benny', async () => {
    const table = await pair(DELUXE);
    await table.type('ada is shaken', 'brute is shaken', 'ada unshake = 3 2');
    expect(table.character('Ada').conditions).toHaveLength(1);
    await table.type('4 1', 'brute unshake benny');
    expect([table.character('Ada'), table.character('Brute')]).toMatchObject([
      { conditions: [] },
      { conditions: [], sheet: { bennies: 1 } },
    ]);
  });

  test.each([
    [DELUXE, 3],
    [ADVENTURE, 4],
  ])('in %s a Joker gives its holder alone +2, and leaves that side %i Bennies', async (edition, bennies) => {
    const table = await pair(edition);
    table.script = [1, 1, 1];
    await table.type('fight', 'card ada joker');
    expect(outcomeOf(await table.type('ada club brute = 2 1')).total).toBe(4);
    expect((await table.type('damage = 1 1')).record.outcome.total).toBe(4);
    expect(outcomeOf(await table.type('brute spirit = 2 1')).total).toBe(2);
    expect([table.character('Ada').sheet.bennies, table.character('Brute').sheet.bennies]).toEqual([
      bennies,
      2,
    ]);
  });

  test('a session gives 3 Bennies to a player, 2 to a GM Wild Card, and the pool one for each player', async () => {
    const table = await pair(DELUXE, { bennies: 0 }, { bennies: 7 });
    await table.type('mook spirit = 2', 'benny = 5');
    expect(await table.refusal('benny')).toBe('The GM’s pool has no Bennies left.');
    await table.call('sessions.start');
    expect([
      ...table.view.present.map(
        ({ resources }) => resources.find(({ field }) => field === 'bennies')?.value ?? null,
      ),
      table.view.pools[0].value,
    ]).toEqual([3, 2, null, 1]);
  });
});
