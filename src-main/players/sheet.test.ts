import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportingTable } from '../testing/journal.ts';

const PORTRAIT = 'data:image/png;base64,AAAA';

async function printed({ table, exported }, name, options = {}) {
  return JSON.parse(await exported('export.sheet', { id: table.character(name).id, ...options }));
}

test.each(['age', 'savage'])(
  'no %s sheet holds a GM note, a true name or a word of hiding',
  async (sample) => {
    const { table, exported, folder } = await exportingTable(sample);
    for (const [index, { id, name }] of table.desk.game.campaign.characters.all().entries()) {
      await table.edit(name, {
        notes: 'Xyzzy',
        hidden: true,
        alias: `Mask ${index}`,
        name: `Xyzzy ${index}`,
      });
      await table.call('characters.setPortrait', { id, picture: PORTRAIT });
      const sheet = await exported('export.sheet', { id });

      expect(sheet).toContain(`"title":"Mask ${index}"`);
      expect(sheet).not.toMatch(/xyzzy|"hidden"|base64/i);
    }
    expect(readdirSync(folder).join()).not.toMatch(/xyzzy/i);
  },
);

test('under the true name a sheet has the portrait, and neither alias nor notes', async () => {
  const exporting = await exportingTable();
  const { table } = exporting;
  await table.edit('Vessa Thorn', { notes: 'Xyzzy' });
  await table.call('characters.setPortrait', { id: table.character('Vessa Thorn').id, picture: PORTRAIT });
  const sheet = await printed(exporting, 'Vessa Thorn', { trueName: true });

  expect(sheet).toMatchObject({ title: 'Vessa Thorn', portrait: PORTRAIT });
  expect(JSON.stringify(sheet)).not.toMatch(/xyzzy|stranger/i);
});

test('an AGE sheet works out attack and damage', async () => {
  const exporting = await exportingTable();
  await exporting.table.edit('Tam', {
    sheet: {
      abilities: { Strength: 3, Magic: -1 },
      focuses: [{ ability: 'Strength', name: 'Axes' }],
      weapons: [{ name: 'Axe', trait: 'Strength (Axes)', damage: '2d6', damageAbility: 'Strength' }],
    },
  });
  const { traits, lists } = await printed(exporting, 'Tam');

  expect(traits).toContainEqual({ name: 'Strength', value: '3', note: 'Axes +2' });
  expect(traits).toContainEqual({ name: 'Magic', value: '−1', note: '' });
  expect(lists[0].lines).toEqual([
    { name: 'Axe', value: 'attack 3d6+5 · damage 2d6+3', note: 'Strength (Axes)' },
  ]);
});

test('a Savage Worlds sheet has its dice, figures and lists', async () => {
  const { byline, figures, traits, lists } = await printed(await exportingTable('savage'), 'Ines');

  expect(byline).toEqual(['Wild Card', 'Novice']);
  expect(figures).toContainEqual({ name: 'Parry', value: '7', note: '' });
  expect(traits[0]).toMatchObject({ name: 'Agility', value: 'd10' });
  expect(lists.map(({ title }) => title)).toEqual(['Skills', 'Weapons', 'Edges', 'Hindrances', 'Gear']);
  expect(lists.at(-1).lines).toEqual([
    { name: 'Fine picks', value: '+1 Lockpicking', note: 'Her mother’s.' },
  ]);
});
