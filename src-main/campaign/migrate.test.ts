import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { damage, enlarge, withSqlite } from '../testing/files.ts';
import { TestTable } from '../testing/table.ts';
import { Backups } from './backups.ts';
import { MIGRATIONS } from './format.ts';
import { Keeper } from './keeper.ts';
import { formatOf } from './migrate.ts';

const NOW = MIGRATIONS.length;
const ADD_TABLE = 'CREATE TABLE moods (name TEXT) STRICT;';
const REWRITE = `INSERT INTO moods VALUES ('grim'); UPDATE characters SET data = json_set(data, '$.notes', 'Migrated');`;

/** A played campaign of today's format, and a later Openroll that has `steps` more. */
async function oldCampaign() {
  const table = await TestTable.sample('age');
  await table.type('mira dex tn 11 = 4 3 2');
  const { path } = table.view;
  table.desk.release();
  const backupsRoot = join(table.folder, 'later');
  const openWith = (...steps) => {
    const keeper = new Keeper(path, {
      backupsRoot,
      migrations: [...MIGRATIONS, ...steps.map((sql) => (db) => db.exec(sql))],
    });
    onTestFinished(() => keeper.abandon());
    return keeper;
  };
  return { table, path, openWith, backupsRoot, backups: new Backups(backupsRoot, path, null) };
}

test('the missing steps run in order, after a backup of the old format', async () => {
  const { path, openWith, backups } = await oldCampaign();
  const keeper = openWith(ADD_TABLE, REWRITE);
  expect(withSqlite(path, formatOf)).toBe(NOW + 2);
  expect(keeper.campaign.characters.get(1).notes).toBe('Migrated');
  expect(keeper.campaign.log.latestRolls(9)).toHaveLength(1);
  expect(keeper.trouble()).toBeNull();
  expect(backups.all()).toMatchObject([{ reason: 'before-migration' }]);
  expect(withSqlite(backups.pathOf(backups.all()[0].id), formatOf)).toBe(NOW);
});

test('a step runs once', async () => {
  const { path, openWith, backups } = await oldCampaign();
  openWith(ADD_TABLE).abandon();
  openWith(ADD_TABLE, REWRITE).abandon();
  openWith(ADD_TABLE, REWRITE).abandon();
  expect(withSqlite(path, (db) => db.prepare('SELECT name FROM moods').pluck().all())).toEqual(['grim']);
  expect(backups.all()).toHaveLength(2);
});

test('a failure halfway leaves every byte as it was, and the Openroll before can still play', async () => {
  const { table, path, openWith } = await oldCampaign();
  const before = readFileSync(path);
  expect(() => openWith(ADD_TABLE, `${REWRITE} DROP TABLE nothing_by_this_name;`)).toThrow(
    'The Hoop and the Cliff.openroll could not be brought up to this Openroll’s format, and was left as it was.',
  );
  expect(readFileSync(path).equals(before)).toBe(true);
  table.desk.open(path);
  expect((await table.type('d6')).id).toBe(2);
});

test('with no backup there is no migration', async () => {
  const { path, openWith, backupsRoot } = await oldCampaign();
  writeFileSync(backupsRoot, 'A file where the folder should be');
  expect(() => openWith(ADD_TABLE)).toThrow('was left as it was');
  expect(withSqlite(path, formatOf)).toBe(NOW);
});

test('a damaged file is not migrated, however large', async () => {
  const { path, openWith } = await oldCampaign();
  enlarge(path);
  damage(path);
  const before = readFileSync(path);
  expect(() => openWith(ADD_TABLE)).toThrow('is damaged');
  expect(readFileSync(path).equals(before)).toBe(true);
});
