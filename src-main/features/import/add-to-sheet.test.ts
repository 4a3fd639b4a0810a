import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

/** Ada's sheet, once each text has been typed into its list. */
async function typed(edition, ...entries) {
  const table = await TestTable.of(edition, [{ name: 'Ada' }]);
  for (const [list, text] of entries)
    await table.call('import.addToSheet', { id: 1, list, text, under: 'Dexterity' });
  return table.character('Ada').sheet;
}

const added = async (edition, list, text) => (await typed(edition, [list, text]))[list];
const named = (...names) => names.map((name) => ({ name }));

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
  [
    'weapons',
    'Axe (+4, 2d6), Mace, 2d6+1',
    [
      { name: 'Axe', attack: 4, damage: '2d6' },
      { name: 'Mace', damage: '2d6+1' },
    ],
  ],
  [
    'spells',
    'Arcane Bolt (TN 11, 2 MP) 2d6',
    [{ name: 'Arcane Bolt', tn: 11, cost: 2, damage: '2d6', note: '' }],
  ],
  [
    'spells',
    'Glow TN 9, 3 mana, Mend: 2 MP',
    [
      { name: 'Glow', tn: 9, cost: 3, note: '' },
      { name: 'Mend', cost: 2 },
    ],
  ],
  ['talents', 'Scouting (Novice), Lore', [{ name: 'Scouting', note: 'Novice' }, { name: 'Lore' }]],
  ['gear', 'Rope, lantern', named('Rope', 'Lantern')],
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
  [
    'weapons',
    'Shotgun (12/24/48, 1-3d6, Shots 2)',
    [{ name: 'Shotgun', skill: 'Shooting', damage: '1-3d6', range: '12/24/48', shots: 2, ranged: true }],
  ],
  ['weapons', 'Staff (Str+d4, Parry +1)', [{ name: 'Staff', damage: 'Str+d4', parry: 1 }]],
  [
    'weapons',
    'Staff of Strength Str+d4 +1 Parry',
    [{ name: 'Staff of Strength', damage: 'Str+d4', parry: 1 }],
  ],
  ['weapons', 'Colt (1911) 2d6+1, AP 1, Shots 7', [{ name: 'Colt (1911)', ap: 1, shots: 7, ranged: true }]],
  [
    'weapons',
    'Knife (3/6/12, Str+d4), Whip Agi+d8',
    [
      { range: '3/6/12', ranged: false },
      { name: 'Whip', damage: 'Agi+d8' },
    ],
  ],
  ['weapons', 'Javelin (3/6/12, Str+d6)', [{ skill: 'Throwing', ranged: true }]],
  ['weapons', 'Claws: Str+d6', [{ name: 'Claws', natural: true }]],
  ['weapons', 'Pistol', [{ skill: 'Shooting', damage: '2d6' }]],
  [
    'powers',
    'Glow, Mend',
    [
      { name: 'Glow', cost: null },
      { name: 'Mend', cost: null, heals: false },
    ],
  ],
  ['powers', 'Healing (3 PP)', [{ name: 'Healing', cost: 3, maxCost: null, heals: true, note: '' }]],
  ['powers', 'Mend (3 PP, heals)', [{ name: 'Mend', cost: 3, heals: true, note: '' }]],
  [
    'powers',
    'Bolt (1–3 PP, 2d6, AP 2)',
    [{ name: 'Bolt', cost: 1, maxCost: 3, damage: '2d6', ap: 2, note: '' }],
  ],
  ['powers', 'Bolt 1 PP 2d6, AP 2', [{ name: 'Bolt', cost: 1, damage: '2d6', ap: 2 }]],
  [
    'powers',
    'Ward (2 PP, 5 rounds, armor +2, smells of tar)',
    [{ rounds: 5, effects: [{ on: 'figure', figure: 'armor', amount: 2 }], note: 'smells of tar' }],
  ],
  [
    'powers',
    'Veil (+2 Notice, Stealth; 2d6 rounds)',
    [{ damage: '', effects: [{ traits: ['Notice', 'Stealth'] }], note: '2d6 rounds' }],
  ],
  ['edges', 'Alertness, Marksman, Quick', named('Alertness', 'Marksman', 'Quick')],
  [
    'edges',
    'Imp. Level Headed, Block (Improved), Rock and Roll!',
    named('Imp. Level Headed', 'Block (Improved)', 'Rock and Roll!'),
  ],
  [
    'edges',
    'Aquatic: Swims well, and never drowns, Luck',
    [{ name: 'Aquatic', note: 'Swims well, and never drowns' }, { name: 'Luck' }],
  ],
  ['hindrances', 'Mean, wanted (major)', named('Mean', 'Wanted (Major)')],
  [
    'gear',
    'Rope (20 yards), Potion of Strength',
    [{ name: 'Rope', note: '20 yards' }, { name: 'Potion of Strength' }],
  ],
])('in Savage Worlds, %s takes “%s”', async (list, text, items) => {
  expect(await added('savage-deluxe', list, text)).toMatchObject(items);
});

test.each([
  ['dragon-age', 'Throwing Spear 1d6+3', 'Strength (Spears)', 'Perception'],
  ['dragon-age', 'Arcane Lance 1d6', 'Magic (Arcane Lance)', 'Magic'],
  ['dragon-age', 'Dagger 1d6+1', 'Dexterity (Light Blades)', 'Strength'],
  ['dragon-age', 'Blood Axe 2d6', 'Strength (Axes)', 'Strength'],
  ['dragon-age', 'Elbow Spike 1d6', '', 'Strength'],
  ['fantasy-age-1e', 'Dagger 1d6+1', 'Accuracy (Light Blades)', 'Perception'],
  ['fantasy-age-1e', 'Sling 1d6', 'Accuracy', 'Perception'],
  ['fantasy-age-2e', 'Throwing Spear 1d6+3', 'Fighting (Spears)', 'Strength'],
])('in %s, “%s” rolls “%s” and adds %s', async (edition, text, trait, damageAbility) => {
  expect(await added(edition, 'weapons', text)).toMatchObject([{ trait, damageAbility }]);
});

test('a weapon takes one of the sheet’s own focuses first', async () => {
  const { weapons } = await typed(
    'dragon-age',
    ['focuses', 'Spears, Whips, Stealth'],
    ['weapons', 'Spear, Long Whip, Stealth Dagger'],
  );
  expect(weapons.map(({ trait }) => trait)).toEqual([
    'Dexterity (Spears)',
    'Dexterity (Whips)',
    'Dexterity (Light Blades)',
  ]);
});

test('a skill that is on the sheet takes the new die', async () => {
  const { skills } = await typed(
    'savage-adventure',
    ['skills', 'Notice d8, Fighting d6'],
    ['skills', 'notice, Taunt'],
  );
  expect(skills.filter(({ sides }) => sides > 4)).toMatchObject([
    { name: 'Notice', sides: 8 },
    { name: 'Fighting', sides: 6 },
  ]);
  expect(skills).toHaveLength(7);
});

test('special abilities under Edges do what they do in a stat block', async () => {
  expect(
    await typed(
      'savage-adventure',
      ['edges', 'Size 2'],
      ['edges', 'Size 4 (Large), Armor +2, Bite: Str+d6, AP 1, Hardy'],
    ),
  ).toMatchObject({
    size: 4,
    armor: 2,
    edges: named('Size 4 (Large)', 'Armor +2', 'Hardy'),
    weapons: [{ name: 'Bite', damage: 'Str+d6', ap: 1, natural: true }],
  });
});

test.each([
  ['savage-deluxe', 'skills', 'Notice d7', '“Notice d7” is not understood'],
  ['savage-deluxe', 'skills', 'Notice 8', '“Notice 8” is not understood'],
  ['savage-deluxe', 'skills', 'Agility d8', 'Agility is an attribute'],
  ['savage-adventure', 'skills', 'Notice', '“Notice” adds nothing'],
  ['savage-deluxe', 'weapons', 'Rifle (24/48/96, AP 2)', 'states no damage'],
  ['savage-deluxe', 'weapons', 'Gatling (2d8, RoF 12)', '“Gatling: RoF 12” is not understood'],
  ['savage-deluxe', 'weapons', '2d6', 'needs a name'],
  ['savage-deluxe', 'powers', 'Bolt (3-1 PP)', 'below its cost'],
  ['savage-deluxe', 'powers', 'Ward armor +2', '“Ward armor +2” is not understood'],
  ['dragon-age', 'weapons', 'Axe 2d6 heavy', '“heavy” is not understood'],
  ['dragon-age', 'spells', 'Glow (TN 110, 2 MP)', '“Glow: TN 110” is not understood'],
])('in %s, %s refuses “%s”', async (edition, list, text, message) => {
  await expect(added(edition, list, text)).rejects.toThrow(message);
});

test.each([
  ['savage-adventure', 'Leather armor (+2)', 2],
  ['savage-adventure', 'Chain mail (Armor 3)', 3],
  ['savage-adventure', 'Kevlar vest (Armor +2, torso)', 2],
  ['savage-adventure', 'Plate (+4), Leather jacket (+1 Armor)', 4],
  ['savage-adventure', 'Large shield (+2 Armor vs. ranged), Lockpicks (+1), Mail bag (+2)', 0],
  ['dragon-age', 'Light leather (AR 3)', 3],
  ['dragon-age', 'Heavy leather armor (Armor Rating 4, penalty -1)', 4],
  ['dragon-age', 'Light mail', 0],
])('%s: “%s” as gear is Armor %i, once', async (edition, text, armor) => {
  const sheet = await typed(edition, ['gear', text]);
  expect(sheet.armor).toBe(armor);
  expect(sheet.gear.flatMap(({ effects }) => effects).filter(({ on }) => on === 'figure')).toEqual([]);
});
