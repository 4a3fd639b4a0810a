import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BACKUP_EVERY_MS, FIRST_BACKUP_MS } from '../campaign/keeper.ts';
import { enlarge, withSqlite } from '../testing/files.ts';
import { TestTable } from '../testing/table.ts';

const list = (table) => table.call('backups.list', 'campaign');
const summary = async (table) => (await list(table)).map(({ reason, holds }) => `${reason} ${holds.entries}`);
const entriesIn = (path) =>
  withSqlite(path, (db) => db.prepare('SELECT count(*) FROM entries').pluck().get());

describe('automatic backups', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
  afterEach(() => void vi.useRealTimers());

  /** Lets the timer run out, and waits until the next one is set. */
  async function pass(time) {
    vi.advanceTimersByTime(time);
    while (vi.getTimerCount() === 0) await turn();
  }

  test('are made on opening, in play and on closing, and only of what has changed', async () => {
    let table = await TestTable.sample('age');
    await pass(FIRST_BACKUP_MS);
    await table.call('line.preview', 'note A preview changes nothing');
    await pass(BACKUP_EVERY_MS);
    await table.type('d6');
    await pass(BACKUP_EVERY_MS);
    await table.type('d6');
    table = table.restart();
    await pass(FIRST_BACKUP_MS);
    expect(await summary(table.restart())).toEqual(['closed 2', 'playing 1', 'opened 0']);
    expect(table.desk.backupsOf('any').folder.startsWith(join(table.folder, 'data'))).toBe(true);
  });

  test('are thinned, along with copies that were cut off, and nothing else in the folder is touched', async () => {
    const table = await TestTable.sample('age');
    await pass(FIRST_BACKUP_MS);
    const { backups } = table.desk.keeper;
    for (const name of ['openroll-1.unfinished', 'Mine.openroll']) fs.writeFileSync(backups.pathOf(name), '');
    for (let step = 0; step < 18; step++) {
      await table.type('d6');
      await pass(BACKUP_EVERY_MS);
    }
    const kept = await list(table);
    expect(kept.slice(0, 6).map(({ holds }) => holds.entries)).toEqual([18, 17, 16, 15, 14, 13]);
    expect(kept.length).toBeLessThanOrEqual(9);
    expect(
      fs
        .readdirSync(backups.folder)
        .filter((name) => !name.endsWith('.campaign'))
        .sort(),
    ).toEqual([...kept.map(({ id }) => id).reverse(), 'Mine.openroll']);
  });

  test('stay in order when the clock is set back', async () => {
    const table = await TestTable.sample('age');
    await pass(FIRST_BACKUP_MS);
    vi.setSystemTime(Date.UTC(2001, 0));
    await table.type('d6');
    await pass(BACKUP_EVERY_MS);
    expect(await summary(table)).toEqual(['playing 1', 'opened 0']);
  });

  test('are dated by the clock again once it has been put right', async () => {
    const table = await TestTable.sample('age');
    const today = Date.now();
    vi.setSystemTime(today + 365 * 86_400_000);
    await pass(FIRST_BACKUP_MS);
    vi.setSystemTime(today);
    await table.type('d6');
    await pass(BACKUP_EVERY_MS);
    expect(await list(table)).toMatchObject([
      { reason: 'playing', at: today + BACKUP_EVERY_MS },
      { reason: 'opened' },
    ]);
  });

  test('say so when they fail, and are tried again while play goes on', async () => {
    const table = await TestTable.sample('age');
    const root = dirname(table.desk.keeper.backups.folder);
    fs.rmSync(root, { recursive: true });
    fs.writeFileSync(root, 'A file where the folder should be');
    await pass(FIRST_BACKUP_MS);
    expect(table.deskView.problem).toMatch(/^The campaign could not be backed up\./);
    await table.type('d6');
    fs.rmSync(root);
    await pass(BACKUP_EVERY_MS);
    expect(await summary(table)).toEqual(['playing 1']);
  });
});

describe('restoring', () => {
  async function twoEvenings() {
    const first = await TestTable.sample('age');
    await first.type('d6 "first"');
    const table = first.restart();
    await table.type('hurt tam 7', 'd6 "second"');
    return { table, id: (await list(table)).at(-1).id };
  }

  test('opens the backup afresh on both screens, and can be reverted', async () => {
    const { table, id } = await twoEvenings();
    const [before, told] = [table.view, table.gmEvents.length];
    expect(await table.call('backups.restore', { of: 'campaign', id })).toBeNull();
    const updates = table.gmEvents.slice(told).filter(({ type }) => type === 'table');
    expect(updates).toMatchObject([
      { update: { changed: [], table: { path: before.path } } },
      { update: { changed: ['stage'] } },
    ]);
    expect(table.frame.roll).toBeNull();
    await table.hold(false);
    expect(table.tvMessages.at(-1)).toMatchObject({ fresh: false, frame: { roll: { label: 'first' } } });
    expect(table.view.present).not.toEqual(before.present);
    expect(table.deskView).toMatchObject({ problem: null, remedies: ['revert'] });

    await table.call('problem.take', 'revert');
    await table.hold(false);
    expect([table.view, table.frame.roll.label, table.deskView.remedies]).toEqual([before, 'second', []]);
    expect(fs.readdirSync(dirname(before.path))).toHaveLength(1);
  });

  test('keeps, in the backup before it, every roll made while it was under way', async () => {
    const { table, id } = await twoEvenings();
    const { game } = table.desk;
    const restoring = table.call('backups.restore', { of: 'campaign', id });
    let last;
    for (let rolls = 0; rolls < 30 && table.desk.game === game; rolls++) {
      last = await table.type('d6');
      await turn();
    }
    await restoring;
    await table.call('problem.take', 'revert');
    expect(await table.last()).toEqual(last);
  });

  test('ends although rolls keep coming, with at most two backups before it', async () => {
    const { table, id } = await twoEvenings();
    let done = false;
    const restoring = table.call('backups.restore', { of: 'campaign', id }).finally(() => (done = true));
    for (let rolls = 0; !done; await turn()) {
      expect(rolls++).toBeLessThan(2000);
      await table.type('d6');
    }
    await restoring;
    expect(
      (await list(table)).filter(({ reason }) => reason === 'before-restore').length,
    ).toBeLessThanOrEqual(2);
  });

  test.each([
    ['that is cut short', (path) => fs.truncateSync(path, fs.statSync(path).size - 2048)],
    [
      'with a row that is no JSON',
      (path) => withSqlite(path, (db) => db.exec("UPDATE characters SET data = '{'")),
    ],
  ])('neither offers nor takes a backup %s, small or large', async (_, spoil) => {
    for (const grow of [() => {}, enlarge]) {
      const { table, id } = await twoEvenings();
      const path = table.desk.keeper.backups.pathOf(id);
      grow(path);
      spoil(path);
      expect((await list(table)).at(-1)).toMatchObject({ id, holds: null });
      expect((await table.try('backups.restore', { of: 'campaign', id })).message).toBe(
        'That backup is damaged. Pick another.',
      );
      expect([(await table.last()).record.label, table.deskView.problem]).toEqual(['second', null]);
    }
  });

  test('takes only a backup from the list', async () => {
    const { table } = await twoEvenings();
    const id = '../../../campaigns/The Hoop and the Cliff.openroll';
    expect(await table.try('backups.restore', { of: 'campaign', id })).toMatchObject({
      message: 'That backup is no longer there.',
    });
  });
});

describe('a campaign’s backups', () => {
  async function played() {
    const table = await TestTable.sample('age');
    await table.type('d6');
    const { path } = table.view;
    table.desk.release();
    return { table, path, elsewhere: join(table.folder, 'Renamed.openroll') };
  }

  test('follow it when it is moved or renamed, also to where it is then damaged', async () => {
    const { table, path, elsewhere } = await played();
    fs.renameSync(path, elsewhere);
    table.desk.open(elsewhere);
    expect(await summary(table)).toEqual(['closed 1']);
    await table.call('campaigns.close');
    fs.writeFileSync(elsewhere, '');
    table.desk.openOrExplain(elsewhere);
    expect(await table.call('backups.latestGood')).toMatchObject({ holds: { entries: 1 } });
  });

  test('stay with it when it is copied', async () => {
    const { table, path, elsewhere } = await played();
    fs.copyFileSync(path, elsewhere);
    table.desk.open(elsewhere);
    expect(await summary(table)).toEqual([]);
    await table.type('d6');
    table.desk.open(path);
    expect(await summary(table)).toEqual(['closed 1']);
  });

  test.each([
    ['damaged', (path) => fs.truncateSync(path, 20_000)],
    ['away', (path) => fs.rmSync(path)],
  ])('stay with it when a copy is opened while it is %s', async (_, spoil) => {
    const { table, path, elsewhere } = await played();
    fs.copyFileSync(path, elsewhere);
    spoil(path);
    table.desk.open(elsewhere);
    await table.type('d6');
    await table.call('campaigns.close');
    table.desk.openOrExplain(path);
    expect(await table.call('backups.list', 'problem')).toMatchObject([{ holds: { entries: 1 } }]);
  });

  test('follow it there and back, each once', async () => {
    const { table, path, elsewhere } = await played();
    for (const [from, to] of [
      [path, elsewhere],
      [elsewhere, path],
      [path, elsewhere],
    ]) {
      fs.renameSync(from, to);
      table.desk.open(to);
      await table.type('d6');
      await table.call('campaigns.close');
    }
    table.desk.open(elsewhere);
    expect(await summary(table)).toEqual(['closed 4', 'closed 3', 'closed 2', 'closed 1']);
  });

  test('can bring it back after another campaign is put in its place, and follow it without the other’s', async () => {
    const { table, path, elsewhere } = await played();
    const other = await TestTable.sample('savage');
    fs.renameSync(path, elsewhere);
    fs.copyFileSync(other.view.path, path);
    table.desk.open(path);
    expect(await summary(table)).toEqual(['closed 1']);
    await table.type('d6', 'd6');
    table.desk.open(elsewhere);
    expect(await summary(table)).toEqual(['closed 1']);
  });

  test.skipIf(process.platform === 'win32')(
    'hold what was played when another campaign takes its place in play',
    async () => {
      const { table, path, elsewhere } = await played();
      table.desk.open(path);
      await table.type('d6', 'd6');
      fs.copyFileSync((await TestTable.sample('savage')).view.path, elsewhere);
      fs.renameSync(elsewhere, path);
      await table.call('backups.restore', { of: 'campaign', id: (await list(table)).at(-1).id });
      expect(await summary(table)).toContain('before-replacement 3');
    },
  );
});

describe('saving a copy', () => {
  async function savingTo(name) {
    const table = await TestTable.sample('age', {
      shell: { chooseSavePath: async () => name && join(table.folder, name) },
    });
    return table;
  }

  test('lets play go on, and makes a campaign that opens', async () => {
    const table = await savingTo('Copy');
    const { path } = table.view;
    table.desk.release();
    enlarge(path);
    table.desk.open(path);
    await table.type('d6');

    let [name, rolls] = [null, 1];
    void table.call('campaigns.saveCopy').then((saved) => (name = saved));
    for (; !name; await turn()) rolls = (await table.type('d6')).id;
    expect([name, table.view.path, entriesIn(path)]).toEqual(['Copy.openroll', path, rolls]);
    table.desk.open(join(table.folder, name));
    expect((await table.last()).id).toBeGreaterThan(5);
    expect((await table.type('mira dex')).record.kind).toBe('test');
  });

  test.each([
    ['campaigns/The Hoop and the Cliff.openroll', 'A copy cannot take the place of the campaign itself.'],
    ['Taken', 'Taken.openroll is already there. Pick another name.'],
    ['gone/Copy.openroll', 'The file or its folder is not there.'],
  ])('is refused for %s, which is no trouble for the campaign', async (name, message) => {
    const table = await savingTo(name);
    fs.writeFileSync(join(table.folder, 'Taken.openroll'), '');
    expect(await table.try('campaigns.saveCopy')).toMatchObject({ message });
    expect(table.deskView.problem).toBeNull();
  });

  test('that is cut off leaves nothing behind after the next start', async () => {
    const table = await savingTo('Copy');
    await table.call('campaigns.saveCopy');
    for (const name of [
      'openroll-0a1b2c3d.unfinished',
      'openroll-0a1b2c3d.unfinished-journal',
      'mine.unfinished',
    ])
      fs.writeFileSync(join(table.folder, name), '');
    table.restart();
    expect(fs.readdirSync(table.folder).filter((name) => name.includes('unfinished'))).toEqual([
      'mine.unfinished',
    ]);
  });

  test('can be cancelled', async () => {
    expect(await (await savingTo(null)).call('campaigns.saveCopy')).toBeNull();
  });
});
