import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

async function added(edition, list, text) {
  const table = await TestTable.of(edition, [{ name: 'Ada' }]);
  await table.call('import.addToSheet', { id: 1, list, text, under: 'Dexterity' });
  return table.character('Ada').sheet[list];
}

test.each([
  [
    'weapons',
    'Longbow 1d6 + 3',
    [{ name: 'Longbow', damage: '1d6+3', trait: 'Dexterity (Bows)', damageAbility: 'Perception' }],
  ],
  [
    'weapons',
    'Long Sword (2d6)',
    [{ name: 'Long Sword', damage: '2d6', trait: 'Strength (Heavy Blades)', damageAbility: 'Strength' }],
  ],
  ['weapons', 'Dagger +2 (1d6–1)', [{ name: 'Dagger', attack: 2, damage: '1d6−1', damageAbility: '' }]],
  ['weapons', 'Sword +1', [{ name: 'Sword +1', attack: null, damage: '1d6' }]],
  ['spells', 'Arcane Lance (TN 10, 2 MP)', [{ name: 'Arcane Lance', tn: 10, cost: 2 }]],
  [
    'focuses',
    'stealth, Juggling +3',
    [
      { ability: 'Dexterity', name: 'Stealth' },
      { name: 'Juggling', bonus: 3 },
    ],
  ],
])('in AGE, %s takes “%s”', async (list, text, items) => {
  expect(await added('dragon-age', list, text)).toMatchObject(items);
});

test.each([
  [
    'weapons',
    'Rifle (24/48/96, 2d8, AP 2)',
    [{ name: 'Rifle', skill: 'Shooting', damage: '2d8', ap: 2, ranged: true }],
  ],
  ['weapons', 'Colt 12/24/48 2d6+1', [{ name: 'Colt', damage: '2d6+1', ranged: true }]],
  ['weapons', 'Knife str + d4', [{ name: 'Knife', skill: 'Fighting', damage: 'Str+d4' }]],
  ['weapons', 'Staff (oak)', [{ name: 'Staff (oak)', damage: 'Str+d4' }]],
  [
    'skills',
    'notice d8+1, Knowledge (Tides)',
    [
      { name: 'Notice', sides: 8, plus: 1 },
      { name: 'Knowledge (Tides)', sides: 4 },
    ],
  ],
  ['powers', 'Glow, Mend', [{ name: 'Glow' }, { name: 'Mend' }]],
])('in Savage Worlds, %s takes “%s”', async (list, text, items) => {
  expect(await added('savage-deluxe', list, text)).toMatchObject(items);
});

test('what is not understood is named', async () => {
  await expect(added('savage-deluxe', 'skills', 'Notice d7')).rejects.toThrow(
    '“Notice d7” is not understood',
  );
});
