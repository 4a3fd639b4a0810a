import { expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';

async function armed(edition, weapons, gear) {
  const table = await TestTable.of(edition, [{ name: 'Ada' }, { name: 'Mook', kind: 'foe' }]);
  const { id } = table.character('Ada');
  await table.call('import.addToSheet', { id, list: 'weapons', text: weapons });
  await table.call('import.addToSheet', { id, list: 'gear', text: gear });
  return table;
}

const counts = (table) => table.character('Ada').sheet.gear.map(({ count }) => count);
const preview = async (table, line) => (await table.call('line.preview', line)).preview;

test.each([
  ['dragon-age', 'Longbow 1d6+3', '20 arrows, 5 bolts', [19, 5]],
  ['dragon-age', 'Crossbow 2d6+1', '20 arrows, 5 bolts', [20, 4]],
  ['dragon-age', 'Short Bow 1d6+1', 'Arrows (20)', [19]],
  ['dragon-age', 'Short Bow 1d6+1', 'Quiver of 12 arrows', [11]],
  ['dragon-age', 'Short Bow 1d6+1', 'Quiver (12 arrows)', [11]],
  ['dragon-age', 'Short Bow 1d6+1', 'Arrows', [undefined]],
  ['dragon-age', 'Short Bow 1d6+1', '2 quivers of arrows', [2]],
  ['savage-adventure', 'Laser Pistol (15/30/60, 2d6)', '12 bullets', [12]],
  ['dragon-age', 'Short Bow 1d6+1', 'Quiver of arrows x20', [19]],
  ['dragon-age', "Wanderer's Flame Bow 1d6+1", '20 arrows', [19]],
  ['dragon-age', 'Staff Sling 1d6', '20 stones', [19]],
  ['dragon-age', 'Arcane Lance 1d6', '6 bullets', [6]],
  ['savage-adventure', 'Bow (12/24/48, 2d6)', 'Arrows x20', [19]],
  [
    'savage-adventure',
    'Pistol (12/24/48, 2d6)',
    '3 silver bullets, 9 rifle rounds, 7 pistol rounds',
    [3, 9, 6],
  ],
])('in %s a shot of a %s with “%s” leaves %j', async (edition, weapon, gear, left) => {
  const table = await armed(edition, weapon, gear);
  const before = counts(table);
  await table.type('ada attacks mook');
  expect(counts(table)).toEqual(left);
  await table.type('strike');
  expect(counts(table)).toEqual(before);
});

test('an empty quiver is a warning, and stays on the sheet', async () => {
  const table = await armed('dragon-age', 'Longbow 1d6+3', '2 arrows');
  expect((await preview(table, 'ada shoots mook')).details).toContain('Arrows 2 → 1');
  await table.type('ada shoots mook', 'again', 'again');
  expect(counts(table)).toEqual([0]);
  expect((await preview(table, 'ada shoots mook')).warning).toBe('Arrows: 0 left.');
});

test('a weapon with Shots draws on the gear when it is reloaded, as far as that goes', async () => {
  const table = await armed('savage-adventure', 'Colt (12/24/48, 2d6, Shots 6)', '2 bullets');
  await table.type('ada shoots mook', 'again', 'again');
  expect(counts(table)).toEqual([2]);
  await table.type('ada reloads');
  expect([counts(table), table.character('Ada').sheet.weapons[0].fired]).toEqual([[0], 1]);
  expect(await table.refusal('ada reloads')).toBe('Ada has no Bullets left.');
});

test('a dropped weapon is passed over and warned of, until it is picked up', async () => {
  const table = await armed('savage-adventure', 'Sabre (Str+d6), Knife (Str+d4)', 'Rope');
  const weaponUsed = async () => (await table.type('ada attacks mook')).record.purpose.item;
  await table.type('fight', 'ada drops her sabre');
  expect(await weaponUsed()).toBe('Knife');
  expect((await preview(table, 'ada sabre mook')).warning).toBe('Ada has dropped Sabre.');
  await table.type('undo', 'ada picks up the sabre');
  expect(await weaponUsed()).toBe('Sabre');
  await table.type('ada is disarmed');
  expect((await preview(table, 'ada sabre mook')).warning).toBe('Ada is Disarmed.');
  expect((await preview(table, 'ada punches mook')).warning).toBeUndefined();
  await table.type('ada picks up knife', 'ada drops knife');
  await table.call('fights.end');
  expect(table.character('Ada').conditions).toEqual([]);
});

test('Reload 3 takes three actions, and implies one shot', async () => {
  const table = await armed('savage-adventure', 'Musket (10/20/40, 2d8, Reload 3)', 'Rope');
  const musket = () => table.view.present[0].ammunition[0];
  const { words } = await table.type('ada shoots mook', 'ada reloads', 'ada reloads');
  expect([words, musket()]).toEqual([
    'Ada: Musket actions to reload 2 → 1',
    { name: 'Musket', left: 0, most: 1, loading: 2, reload: 3 },
  ]);
  await table.type('ada reloads');
  expect(musket()).toMatchObject({ left: 1, loading: 0 });
});
