import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

async function mage(list, text) {
  const table = await TestTable.sample('age');
  await table.call('import.addToSheet', { id: table.character('Oswin').id, list, text });
  return table;
}

const conditionsOf = (table, name) => table.character(name).conditions.map((one) => one.name);
const summaryOf = (table, name) => table.view.present.find((one) => one.name === name);

async function giveTurn(table, name) {
  if (table.view.fight.turns.find(({ current }) => current).name !== name) await table.type(`act ${name}`);
}

test('damage “per round” is offered on each of the target’s turns, until the fight ends', async () => {
  const table = await mage('spells', "Winter's Grasp (TN 12, 3 MP, 1d6 penetrating per round)");
  expect(table.character('Oswin').sheet.spells.at(-1)).toMatchObject({ damage: '1d6', penetrating: true });
  await table.type('fight', 'oswin casts grasp at tam = 6 5 4');
  await giveTurn(table, 'Tam');
  expect(table.view.fight.turns.flatMap(({ harming }) => harming)).toMatchObject([{ dice: '1d6' }]);
  await table.call('fights.end');
  expect(conditionsOf(table, 'Tam')).toEqual([]);
});

test('an effect “for 1 hour” counts, outlasts a breather, and not a night', async () => {
  const table = await mage('spells', 'Rock Armor (TN 10, 3 MP, +4 armor for 1 hour)');
  expect(table.character('Oswin').sheet.spells.at(-1)).toMatchObject({
    effects: [{ figure: 'armor', amount: 4 }],
    note: 'for 1 hour',
  });
  await table.type('oswin casts rock armor = 6 5 4', 'breather');
  expect(conditionsOf(table, 'Oswin')).toEqual(['Rock Armor']);
  await table.type('party sleeps');
  expect(conditionsOf(table, 'Oswin')).toEqual([]);
});

test('whoever is paralyzed has Defense 7', async () => {
  const table = await mage('spells', 'Paralyze (TN 11, 3 MP, paralyzed, 2 rounds)');
  await table.type('oswin casts paralyze at tam = 6 5 4');
  expect(summaryOf(table, 'Tam').vitals.guards[0].value).toBe(7);
  await table.type('tam is paralyzed', 'party sleeps');
  expect(conditionsOf(table, 'Tam')).toEqual([]);
});

test('a known weapon’s dice that hold the ability already do not get it twice', async () => {
  const table = await TestTable.of('dragon-age', [
    { name: 'Wren', sheet: { abilities: { Magic: 4, Perception: 2 } } },
  ]);
  const text = 'Arcane Lance 1d6+4, Long bow 1d6+3, Short bow 1d6+3, Dagger';
  await table.call('import.addToSheet', { id: 1, list: 'weapons', text });
  expect(table.character('Wren').sheet.weapons.map(({ damage }) => damage)).toEqual([
    '1d6',
    '1d6+3',
    '1d6+1',
    '1d6+1',
  ]);
});

test.each([
  ['Lyrium potion (1d6+2)', { restoring: { notation: '1d6+2', restores: 'mana' }, heals: '' }],
  ['Lyrium bomb (3d6)', { restoring: null, heals: '' }],
  ['Mana potion (regain 2d6)', { restoring: { notation: '2d6', restores: 'mana' } }],
  ['Lyrium flask (d6+2)', { restoring: { notation: 'd6+2', restores: 'mana' } }],
  ['Blue vial (restores 1d6+Magic mana)', { restoring: { notation: '1d6+3', restores: 'mana' }, heals: '' }],
  ['Healing potion (2d6+Constitution)', { restoring: null, heals: '2d6+Constitution' }],
])('“%s” is used for what it says', async (text, use) => {
  const table = await mage('gear', text);
  const { gear } = await table.call('characters.quickSheet', [table.character('Oswin').id]);
  expect(gear.at(-1)).toMatchObject(use);
});

test('faces with no slash serve several hits, if they come out even', async () => {
  const table = await TestTable.sample('age');
  await table.type('add 2 thugs', 'thugs attack tam = 6 5 4 / 6 5 4', 'damage = 6 5');
  const rolls = await table.call('log.page', { before: null, count: 2 });
  expect(rolls.map(({ record }) => record.outcome.total).sort()).toEqual([7, 8]);
});

test('whoever falls is no longer Defending', async () => {
  const table = await TestTable.sample('age');
  await table.type('fight', 'tam defends', 'hurt tam 99');
  expect(conditionsOf(table, 'Tam')).toEqual(['Dying']);
});

test('a roll offers the usual list of its kind, which a new campaign lacks', async () => {
  const table = await TestTable.of('dragon-age', [{ name: 'Wren' }]);
  const [{ usual, rows }] = (await table.type('wren persuasion easy = 5 5 4')).priceLists;
  expect(rows).toEqual([]);
  await table.call('settings.write', { path: usual, text: '' });
  const [list] = (await table.last()).priceLists;
  expect([list.usual, list.rows[0].name, list.rows.length]).toEqual([undefined, 'Bon Mot', 8]);
});

test.each([
  [
    'Stonefist (TN 11, 3 MP, 1d6+Magic penetrating, resist Stamina or knocked prone)',
    { damage: '1d6+Magic', resisted: '1d6+Magic', effects: [{ condition: 'Prone' }] },
  ],
  ['Shock (TN 10, 3 MP, 2d6, resist Stamina or take full damage, Prone)', { damage: '2d6', resisted: '' }],
])('“%s” does what it says', async (text, spell) => {
  expect((await mage('spells', text)).character('Oswin').sheet.spells.at(-1)).toMatchObject(spell);
});

test.each(['regains 3 Health per turn', '+3 Health each round'])(
  '“%s” is offered on their turn',
  async (words) => {
    const table = await TestTable.sample('age');
    const { id } = table.character('Mira');
    await table.call('characters.setEffects', { id, path: ['talents', 0], words });
    await table.type('hurt mira 5', 'fight', 'init mira = 6 6 6');
    expect(table.view.fight.turns[0].regenerating).toEqual([{ id, amount: '3' }]);
  },
);

test('armor equal to Magic rises with it, and an hour outlasts the fight', async () => {
  const table = await mage('spells', 'Granite Skin (TN 10, 3 MP, Armor Rating equal to Magic for 1 hour)');
  const { id } = table.character('Oswin');
  await table.call('characters.edit', { id, path: ['sheet', 'abilities', 'Magic'], value: 5 });
  await table.type('fight', 'oswin casts granite skin = 6 5 4');
  await table.call('fights.end');
  expect(table.character('Oswin').conditions).toMatchObject([{ effects: [{ figure: 'armor', amount: 5 }] }]);
  await table.type('party sleeps');
  expect(conditionsOf(table, 'Oswin')).toEqual([]);
});

test.each([
  ['talents', 'Second Wind (an ally regains 3 Health each round)'],
  ['talents', 'Bleed (target loses +2 Health per round)'],
  ['spells', 'Renew (TN 10, 2 MP, regenerates 2 Health per round)'],
  ['gear', 'Troll potion (regains 3 Health per turn)'],
])('among the %s, “%s” heals its owner of nothing', async (list, text) => {
  const table = await mage(list, text);
  await table.type('hurt oswin 5', 'fight');
  await giveTurn(table, 'Oswin');
  expect(table.view.fight.turns.flatMap(({ regenerating }) => regenerating)).toEqual([]);
});

test('words for effects lose neither a note nor a clause', async () => {
  const table = await mage('talents', 'Hardy (my note)');
  const { id, sheet } = table.character('Oswin');
  const path = ['talents', sheet.talents.length - 1];
  for (const words of ['+2 Armor, regains 3 Health per turn', '+2 to attack when mounted, makes tea'])
    expect((await table.try('characters.setEffects', { id, path, words })).ok, words).toBe(false);
  await table.call('characters.setEffects', { id, path, words: 'regains 3 Health per turn' });
  expect(table.character('Oswin').sheet.talents.at(-1).note).toBe('regains 3 Health per turn; my note');
});

test('Archery Style doubles an aim, and Backstab is for melee', async () => {
  const table = await mage('talents', 'Archery Style (Novice), Backstab');
  await table.type('oswin gains weapon Longbow', 'add 1 thug');
  const total = async (options) =>
    (await table.type(`oswin shoots thug with longbow ${options} = 1 2 3`)).record.sides[0].outcome.total;
  expect((await total('aim')) - (await total(''))).toBe(2);
  expect(await table.refusal('oswin shoots thug with longbow backstab')).toContain('Backstab');
});

test('each condition with dice is offered until it is dealt, and again in the next turn', async () => {
  const table = await TestTable.sample('age');
  const offered = () => table.view.fight.turns.flatMap(({ harming }) => harming.map(({ name }) => name));
  await table.type('fight', 'tam is burning 1d6', 'tam is poisoned 1d6');
  await giveTurn(table, 'Tam');
  expect(offered()).toEqual(['Burning 1d6', 'Poisoned 1d6']);
  await table.type('tam takes 1d6', 'heal tam 1d6');
  expect(offered()).toEqual(['Poisoned 1d6']);
  await table.type('tam takes 1d6');
  expect(offered()).toEqual([]);
  await table.type('act mira', 'next round');
  await giveTurn(table, 'Tam');
  expect(offered()).toHaveLength(2);
});

test('damage that was never applied is owed outside a fight too', async () => {
  const table = await TestTable.sample('age');
  await table.type('tam takes 20', 'mira stealth');
  expect(table.view.owed).toMatchObject([{ label: 'Apply to Tam' }]);
});

test.each([
  'Hex (TN 10, 3 MP, 2d6, ignores armor equal to Magic)',
  'Hex (TN 10, 3 MP, -2 defense, once a day)',
])('“%s” leaves nothing after the fight', async (text) => {
  const table = await mage('spells', text);
  await table.type('fight', 'oswin casts hex at goalie = 6 5 4');
  expect(JSON.stringify(table.character('Goalie').conditions)).not.toContain('armor');
  await table.call('fights.end');
  expect(conditionsOf(table, 'Goalie')).toEqual([]);
});

test.each([
  'you gain an Armor Rating equal to your Magic',
  'gives armor equal to Magic, lasting one hour',
  '+1 defense, armor equal to Magic',
])('“%s” is armor', async (words) => {
  const table = await mage('spells', `Granite Skin (TN 10, 3 MP, ${words})`);
  await table.type('fight', 'oswin casts granite skin = 6 5 4');
  const { conditions, sheet } = table.character('Oswin');
  expect(conditions[0].effects).toContainEqual(
    expect.objectContaining({ figure: 'armor', amount: sheet.abilities.Magic }),
  );
  expect(conditions[0].until).toBe(words.includes('hour') ? undefined : 'fightEnd');
});

test.each([
  'Tough (The troll regains 3 Health per turn)',
  'Healing Factor (regains 3 Health per turn)',
  'Tough (regains 3 Health per turn unless an enemy burns it)',
])('“%s” regenerates', async (text) => {
  const table = await mage('talents', text);
  await table.type('hurt oswin 5', 'fight');
  await giveTurn(table, 'Oswin');
  expect(table.view.fight.turns.flatMap(({ regenerating }) => regenerating)).toHaveLength(1);
});
