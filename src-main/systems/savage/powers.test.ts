import { describe, expect, test } from 'vitest';
import { DELUXE, skirmish, SWADE } from '../../testing/skirmish.ts';

const points = (table) => table.character('Ada').sheet.powerPoints;

describe.each([SWADE, DELUXE])('a power in %s', (edition) => {
  test('does its damage to every target, with one Apply, and each can Soak', async () => {
    const table = await skirmish(edition);
    const { harms } = await table.type('ada casts bolt at brute, mook and cy 3 pp = 5 1', 'damage = 5 4');
    expect(harms.map(({ name, result }) => `${name}: ${result}`)).toEqual([
      'Brute: 1 wound, Shaken',
      'Mook: 1 wound, out of the fight',
      'Cy: 1 wound, Shaken',
    ]);
    expect(await table.refusal('soak')).toBe('Say who soaks: Brute, Mook or Cy.');
    await table.type('apply', 'cy soaks = 5 1', 'soak brute = 2 1');
    expect([
      points(table),
      ...['Brute', 'Mook', 'Cy'].map((name) => table.character(name).sheet.wounds),
    ]).toEqual([7, 1, 1, 0]);
  });

  test('gives its effects for as long as it lasts', async () => {
    const table = await skirmish(edition);
    await table.fight();
    await table.type('ada casts ward on cy = 3 1');
    expect(table.conditions('Cy')).toEqual([]);
    await table.type('benny = 5 1');
    expect((await table.type('cy takes 9 ap 1')).harms[0].working).toBe('9 against Toughness 6 after AP 1');
    await table.round();
    expect(table.conditions('Cy')).toEqual(['Ward']);
    await table.round();
    expect(await table.figure('Cy', 'toughness')).toBe(5);
  });

  test('heals', async () => {
    const table = await skirmish(edition, { cy: { wounds: 3 } });
    await table.type('ada casts mend on cy = 9 1');
    expect(table.character('Cy').sheet.wounds).toBe(1);
  });

  test('asks for a cost that nobody has stated, and keeps a chosen one within its range', async () => {
    const table = await skirmish(edition);
    expect(await table.refusal('ada casts glow')).toContain('What does Glow cost?');
    await table.type('ada casts glow 2 pp = 5 1', 'ada casts glow = 5 1');
    expect(points(table)).toBe(6);
    expect(await table.refusal('ada casts bolt 4 pp')).toContain('at most 3');
    expect(await table.refusal('ada casts ward 1 pp')).toContain('at least 2');
  });

  test('on snake eyes tires the caster and ends their powers, in Adventure Edition', async () => {
    const table = await skirmish(edition);
    await table.type('ada casts ward on cy = 5 1', 'brute casts ward = 5 1', 'ada casts bolt at mook = 1 1');
    const after = () => [
      table.character('Ada').sheet.fatigue,
      table.conditions('Cy'),
      table.conditions('Brute'),
    ];
    expect(after()).toEqual(edition === SWADE ? [1, [], ['Ward']] : [0, ['Ward'], ['Ward']]);
    await table.type('strike');
    expect(after()).toEqual([0, ['Ward'], ['Ward']]);
  });
});
