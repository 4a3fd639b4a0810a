import Database from 'better-sqlite3';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { damage, enlarge, withSqlite } from '../testing/files.ts';
import { TestTable } from '../testing/table.ts';

const NAME = 'The Hoop and the Cliff.openroll';
const DAMAGED = `${NAME} is damaged, so Openroll will not write to it.`;
/** Windows lets nobody move or replace a file that is open. */
const testOffWindows = test.skipIf(process.platform === 'win32');

/** The sample with one roll. Every file dialog answers with `elsewhere`. */
async function played(options = {}) {
  const choose = async () => elsewhere;
  const table = await TestTable.sample('age', {
    shell: { chooseSavePath: choose, chooseCampaign: choose },
    ...options,
  });
  const elsewhere = join(table.folder, 'Elsewhere.openroll');
  await table.type('d6 "first"');
  return { table, path: table.view.path, elsewhere };
}

async function closed() {
  const campaign = await played();
  await campaign.table.call('campaigns.close');
  return campaign;
}

const labels = async (table) =>
  (await table.call('log.page', { before: null, count: 40 })).map(({ record }) => record.label);
const sql = (statement) => (path) => withSqlite(path, (db) => db.exec(statement));

const overwrite = (text, other) => (path) =>
  fs.writeFileSync(
    path,
    fs.readFileSync(path, 'latin1').replaceAll(text, other.padEnd(text.length)),
    'latin1',
  );

/** The roll is refused, neither screen hears of it, and the window shows why. */
async function expectUnsaved(table, message, remedies, line = 'd20 "lost"') {
  const [sent, told] = [table.tvMessages.length, table.gmEvents.length];
  expect(await table.try('line.run', { line })).toEqual({ ok: false, code: 'file', message });
  expect(table.tvMessages).toHaveLength(sent);
  expect(table.gmEvents.slice(told).filter(({ type }) => type !== 'desk')).toEqual([]);
  expect(table.gmEvents.at(-1).desk).toMatchObject({ problem: message, remedies });
}

describe('a file that cannot be opened is explained, and left as it is', () => {
  const FOREIGN = `${NAME} is not an Openroll campaign.`;
  const RESTORE = ['restore', 'choose'];
  test.each([
    ['text', (path) => fs.writeFileSync(path, 'Dear diary. '.repeat(99)), FOREIGN, RESTORE],
    ['an empty file', (path) => fs.writeFileSync(path, ''), FOREIGN, RESTORE],
    ['another program’s database', sql('PRAGMA application_id = 7'), FOREIGN, RESTORE],
    ['a damaged index', damage, DAMAGED, RESTORE],
    ['a damaged log', (path) => damage(path, 'entries'), DAMAGED, RESTORE],
    ['a few bytes in a roll', overwrite('"label":"first"', '\0\0\0\0'), DAMAGED, RESTORE],
    ['a roll that its index does not know', overwrite('"shown":1,', '"shown":2,'), DAMAGED, RESTORE],
    ['half a file', (path) => fs.truncateSync(path, 20_000), DAMAGED, RESTORE],
    ['a lost table', sql('DROP TABLE sessions'), DAMAGED, RESTORE],
    ['lost settings', sql('DELETE FROM settings'), DAMAGED, RESTORE],
    ['unreadable JSON', sql(`UPDATE characters SET data = '{"name":' WHERE id = 2`), DAMAGED, RESTORE],
    [
      'JSON of the wrong shape',
      sql(`UPDATE characters SET data = json_remove(data, '$.sheet')`),
      DAMAGED,
      RESTORE,
    ],
    [
      'a newer format',
      sql('PRAGMA user_version = 99'),
      `${NAME} was saved by a newer Openroll. Update Openroll to open it.`,
      ['choose'],
    ],
    [
      'an unknown edition',
      sql(`UPDATE settings SET data = json_set(data, '$.edition', 'constructor')`),
      `${NAME} uses rules that this Openroll does not have. Update Openroll to open it.`,
      ['choose'],
    ],
    [
      'a read-only file',
      (path) => fs.chmodSync(path, 0o444),
      `${NAME} or its folder is read-only, so nothing can be saved in it.`,
      ['useCopy', 'retry'],
    ],
  ])('%s', async (_, spoil, problem, remedies) => {
    const { table, path } = await closed();
    await table.call('campaigns.openSample', 'savage');
    spoil(path);
    const [bytes, backups] = [fs.readFileSync(path), table.desk.backupsOf(path).all()];

    expect(await table.try('campaigns.openRecent', 1)).toEqual({ ok: false, code: 'file', message: problem });
    expect(table.deskView).toMatchObject({ problem, remedies });
    expect(fs.readFileSync(path).equals(bytes)).toBe(true);
    expect(table.desk.backupsOf(path).all()).toEqual(backups);
    expect((await table.type('byrd persuasion')).record.kind).toBe('test');
  });

  test('a folder', () => {
    const table = new TestTable();
    table.desk.openOrExplain(table.folder);
    expect(table.deskView).toMatchObject({
      problem: expect.stringMatching(/is not an Openroll campaign/),
      remedies: ['choose'],
    });
  });
});

describe('the way on from a file that does not open', () => {
  test('damaged: the latest good backup, with the damaged file kept beside it', async () => {
    const { table, path } = await closed();
    table.desk.open(path);
    await table.type('d6 "second"');
    await table.call('campaigns.close');
    const backups = table.desk.backupsOf(path);
    const [newest, older] = backups.all();
    damage(backups.pathOf(newest.id));
    damage(path);
    const damaged = fs.readFileSync(path);

    table.desk.openOrExplain(path);
    expect(await table.call('backups.latestGood')).toMatchObject({ id: older.id, holds: { entries: 1 } });
    expect(await table.try('backups.restore', { of: 'problem', id: newest.id })).toMatchObject({
      message: 'That backup is damaged. Pick another.',
    });
    const aside = await table.call('backups.restore', { of: 'problem', id: older.id });
    expect(fs.readdirSync(dirname(path)).sort()).toEqual([aside, NAME]);
    expect(fs.readFileSync(join(dirname(path), aside)).equals(damaged)).toBe(true);
    expect(await labels(table)).toEqual(['first']);
    expect(table.deskView).toMatchObject({ problem: null, remedies: [] });
  });

  test('read-only: a copy', async () => {
    const { table, path, elsewhere } = await closed();
    fs.chmodSync(path, 0o444);
    table.desk.openOrExplain(path);
    await table.call('problem.take', 'useCopy');
    await table.type('d6 "second"');
    expect([table.view.path, await labels(table)]).toEqual([elsewhere, ['first', 'second']]);
  });

  test('a backup, opened by hand: a copy, since the backup will be deleted one day', async () => {
    const { table, path, elsewhere } = await closed();
    const backups = table.desk.backupsOf(path);
    table.desk.openOrExplain(backups.pathOf(backups.all()[0].id));
    expect(table.deskView.problem).toMatch(/is one of Openroll’s backups/);
    await table.call('problem.take', 'useCopy');
    expect([table.view.path, await labels(table)]).toEqual([elsewhere, ['first']]);
  });

  test('missing: find it, and the list follows', async () => {
    const { table, path, elsewhere } = await closed();
    fs.renameSync(path, elsewhere);
    await table.try('campaigns.openRecent', 0);
    expect(table.deskView).toMatchObject({
      problem: `${NAME} is missing from ${dirname(path)}. It may have been moved, renamed or deleted.`,
      remedies: ['locate', 'restore', 'forget'],
    });
    await table.call('problem.take', 'locate');
    expect(table.deskView).toMatchObject({ problem: null, recent: [{ path: elsewhere }] });
  });

  test('missing with its folder: a backup', async () => {
    const { table, path } = await closed();
    fs.rmSync(dirname(path), { recursive: true });
    await table.try('campaigns.openRecent', 0);
    await table.call('backups.restore', { of: 'problem', id: (await table.call('backups.latestGood')).id });
    expect([table.view.path, await labels(table)]).toEqual([path, ['first']]);
  });

  test('missing: forget it, and a new campaign of that name does not inherit its backups', async () => {
    const { table, path } = await closed();
    fs.rmSync(path);
    await table.try('campaigns.openRecent', 0);
    await table.call('problem.take', 'forget');
    expect(table.deskView).toMatchObject({ problem: null, recent: [] });
    await table.call('campaigns.openSample', 'age');
    expect(await table.call('backups.list', 'campaign')).toEqual([]);
  });
});

describe('trouble during play', () => {
  const MOVED = `${NAME} was moved, renamed or deleted while it was open, so nothing can be saved in it.`;
  const UNREACHABLE = `${NAME} could not be read or written. Check its drive and that you may use it.`;
  const LOCKED = `${NAME} is locked by another program. Close it there, then try again.`;

  test.each(['BEGIN EXCLUSIVE', 'BEGIN IMMEDIATE', 'BEGIN; SELECT * FROM entries'])(
    'locked by %s',
    async (lock) => {
      const { table, path } = await played();
      const other = new Database(path).exec(lock);
      onTestFinished(() => other.close());
      await expectUnsaved(table, LOCKED, ['retry']);
      expect(await table.try('problem.take', 'retry')).toMatchObject({ message: LOCKED });
      other.exec('ROLLBACK');
      await table.call('problem.take', 'retry');
      expect(table.deskView.problem).toBeNull();
      await table.type('d6 "second"');
      expect(await labels(table)).toEqual(['first', 'second']);
    },
  );

  test('a full disk: nothing of the action stays, and play goes on when there is room', async () => {
    const { table } = await played();
    const { db } = table.desk.game.campaign;
    const [before, line] = [table.view, '100d20 "more than a page"'];
    db.pragma('max_page_count = 1');
    const message = `The disk is full, so nothing can be saved in ${NAME}. Free some space, then try again.`;
    await expectUnsaved(table, message, ['useCopy'], line);
    expect(table.view).toEqual(before);
    db.pragma('max_page_count = 9999');
    expect((await table.type(line)).id).toBe(2);
    expect(table.deskView).toMatchObject({ problem: null, remedies: [] });
  });

  test('a commit that fails halfway is not taken for another program’s', async ({ skip }) => {
    const { table, path } = await played();
    // In a folder that only takes additions, SQLite cannot remove its journal.
    const mark = (flag) => spawnSync('chattr', [flag, dirname(path)]).status;
    if (mark('+a') !== 0) skip('Needs chattr, and the right to use it.');
    const failed = await table.try('line.run', { line: '100d20 "lost"' }).finally(() => mark('-a'));
    expect(failed).toMatchObject({ ok: false, message: UNREACHABLE });
    await table.call('problem.take', 'retry');
    await table.type('d6 "second"');
    expect([await labels(table), table.deskView.problem]).toEqual([['first', 'second'], null]);
  });

  /** Leaves the connection with a descriptor that answers every read with an error, as a pulled drive does. */
  function cutOff({ desk }, path, standIn) {
    const descriptor = fs
      .readdirSync('/proc/self/fd')
      .find(
        (name) => fs.existsSync(`/proc/self/fd/${name}`) && fs.readlinkSync(`/proc/self/fd/${name}`) === path,
      );
    fs.closeSync(Number(descriptor));
    const opened = [];
    while (opened.at(-1) !== Number(descriptor)) opened.push(fs.openSync(standIn, 'r'));
    opened.slice(0, -1).forEach((other) => fs.closeSync(other));
    desk.game.campaign.db.pragma('shrink_memory');
  }

  test.runIf(process.platform === 'linux').each([
    ['retry', '/', 'path'],
    ['useCopy', '/', 'elsewhere'],
    // Reading this fails with EIO, which SQLite calls corruption.
    ['retry', '/proc/self/mem', 'path'],
  ])(
    'a drive that was pulled and put back: %s, with reads failing as from %s',
    async (remedy, standIn, where) => {
      const campaign = await played();
      const { table, path } = campaign;
      cutOff(table, path, standIn);
      await expectUnsaved(table, UNREACHABLE, ['retry', 'useCopy']);
      await table.call('problem.take', remedy);
      await table.type('d6 "second"');
      expect([table.view.path, await labels(table)]).toEqual([campaign[where], ['first', 'second']]);
    },
  );

  test('made read-only, and writable again', async () => {
    const { table, path } = await played();
    fs.chmodSync(path, 0o444);
    await expectUnsaved(table, `${NAME} or its folder is read-only, so nothing can be saved in it.`, [
      'useCopy',
      'retry',
    ]);
    fs.chmodSync(path, 0o644);
    await table.type('d6 "second"');
    expect(await labels(table)).toEqual(['first', 'second']);
  });

  testOffWindows.each([
    ['putBack', (path) => fs.rmSync(dirname(path), { recursive: true }), 'path'],
    ['useCopy', (path) => fs.rmSync(path), 'elsewhere'],
    ['locate', fs.renameSync, 'elsewhere'],
  ])('moved or deleted, then %s', async (way, remove, where) => {
    const campaign = await played();
    const { table, path, elsewhere } = campaign;
    remove(path, elsewhere);
    await expectUnsaved(table, MOVED, ['putBack', 'locate', 'useCopy']);
    await table.call('problem.take', way);
    await table.type('d6 "second"');
    expect([table.view.path, await labels(table.restart())]).toEqual([campaign[where], ['first', 'second']]);
  });

  testOffWindows('moved and moved back', async () => {
    const { table, path, elsewhere } = await played();
    fs.renameSync(path, elsewhere);
    table.desk.lookAtFile();
    expect(table.deskView.problem).toBe(MOVED);
    fs.renameSync(elsewhere, path);
    table.desk.lookAtFile();
    expect(table.deskView.problem).toBeNull();
    expect((await table.type('d6')).id).toBe(2);
  });

  testOffWindows('replaced with an older copy: what was played since is in the backups', async () => {
    const { table, path, elsewhere } = await played();
    fs.copyFileSync(path, elsewhere);
    await table.type('d6 "second"');
    fs.renameSync(elsewhere, path);
    const message = `${NAME} was replaced with another file while it was open, perhaps by a sync program.`;
    await expectUnsaved(table, message, ['reopen', 'useCopy']);
    await table.call('problem.take', 'reopen');
    expect(await labels(table)).toEqual(['first']);
    const [{ id, reason }, ...others] = await table.call('backups.list', 'campaign');
    expect([reason, others]).toEqual(['before-replacement', []]);
    await table.call('backups.restore', { of: 'campaign', id });
    expect(await labels(table)).toEqual(['first', 'second']);
  });

  test('changed in place, even to a file with as many commits', async () => {
    const { table, path, elsewhere } = await played();
    fs.copyFileSync(path, elsewhere);
    const laptop = new TestTable();
    laptop.desk.open(elsewhere);
    await laptop.edit('Mira', { name: 'Myra' });
    await table.edit('Mira', { name: 'Mera' });
    expect(fs.statSync(elsewhere).size).toBe(fs.statSync(path).size);
    fs.writeFileSync(path, fs.readFileSync(elsewhere));
    fs.utimesSync(path, 1, 1);
    await expectUnsaved(table, `${NAME} was changed by another program while it was open.`, ['reopen']);
    expect(fs.readFileSync(path).equals(fs.readFileSync(elsewhere))).toBe(true);
    await table.call('problem.take', 'reopen');
    expect((await table.type('myra dex')).id).toBe(2);
  });

  test('a sync program that only sets the date is no trouble', async () => {
    const { table, path } = await played();
    await table.call('line.preview', 'undo');
    fs.utimesSync(path, 1, 1);
    expect((await table.type('d6')).id).toBe(2);
  });

  test('damaged while open: never written again, and never backed up', async () => {
    const { table, path } = await played();
    damage(path);
    fs.utimesSync(path, 1, 1);
    const bytes = fs.readFileSync(path);
    await expectUnsaved(table, DAMAGED, ['choose']);
    await table.call('problem.dismiss');
    await expectUnsaved(table, DAMAGED, ['choose']);
    table.desk.release();
    expect(fs.readFileSync(path).equals(bytes)).toBe(true);
    expect(table.desk.backupsOf(path).all()).toEqual([]);
  });

  test('unreadable JSON that only undo reads is damage too', async () => {
    const { table, path } = await closed();
    sql(`UPDATE actions SET changes = '[{'`)(path);
    table.desk.open(path);
    await expectUnsaved(table, DAMAGED, ['restore', 'choose'], 'undo');
    await expectUnsaved(table, DAMAGED, ['restore', 'choose']);
  });

  test('a roll that is saved but cannot be shown is not refused, and still reaches the TV', async () => {
    const faults = [];
    const { table } = await played({ onFault: (error) => faults.push(error.message) });
    vi.spyOn(table.desk.game.campaign.history, 'label').mockImplementationOnce(() => {
      throw new Error('A fault in a view');
    });
    await table.type('d6 "second"');
    expect(faults).toEqual(['A fault in a view']);
    expect(table.deskView.problem).toMatch(/^Everything is saved/);
    expect([table.frame.roll.label, await labels(table)]).toEqual(['second', ['first', 'second']]);
    await table.type('d6');
    expect(table.gmEvents.findLast(({ type }) => type === 'table').update.changed).toEqual([]);
  });

  test('a TV that cannot be brought up to date goes blank, and does not keep an undone roll', async () => {
    const { table } = await played({ onFault: () => {} });
    vi.spyOn(table.desk.game.campaign.log, 'shownBetween').mockImplementation(() => {
      throw new Error('A fault in the scene');
    });
    await table.type('undo');
    expect(table.tvMessages.at(-1).frame).toEqual({ mode: 'blank' });
  });

  testOffWindows('opening the open campaign again, by any name, changes nothing', async () => {
    const { table, path, elsewhere } = await played();
    const [{ game }, told] = [table.desk, table.gmEvents.length];
    fs.symlinkSync(path, elsewhere);
    table.desk.open(path);
    table.desk.open(elsewhere);
    expect(table.desk.game).toBe(game);
    expect(table.gmEvents.slice(told).map(({ type }) => type)).not.toContain('table');
  });
});

describe('a large file', () => {
  test('opens at once, reads during its check, and saves in order after it', async () => {
    const { table, path } = await closed();
    enlarge(path);
    table.desk.open(path);
    const rolls = [table.type('d6 "second"'), table.type('d6 "third"')];
    expect((await table.call('line.preview', 'undo')).error).toBeNull();
    expect([await labels(table), table.deskView.checking]).toEqual([['first'], true]);
    await Promise.all(rolls);
    expect([await labels(table), table.deskView.checking]).toEqual([['first', 'second', 'third'], false]);
  });

  test('is not checked again while it is as Openroll left it, nor for a change of attributes in play', async () => {
    const { table, path } = await closed();
    enlarge(path);
    table.desk.open(path);
    await table.type('d6');
    const next = table.restart();
    expect(next.deskView.checking).toBe(false);
    fs.chmodSync(path, 0o600);
    await next.call('line.preview', 'd6');
    expect(next.deskView.checking).toBe(false);
  });

  test('is never written to if it proves damaged, though the damage kept its size and date', async () => {
    const { table, path } = await closed();
    enlarge(path);
    fs.utimesSync(path, 1, 1);
    table.desk.open(path);
    await table.desk.keeper.checking;
    table.desk.release();
    damage(path, 'sqlite_autoindex_pictures_1');
    fs.utimesSync(path, 1, 1);
    const bytes = fs.readFileSync(path);

    table.desk.open(path);
    expect(await table.refusal('d6')).toBe(DAMAGED);
    expect(table.deskView).toMatchObject({
      problem: DAMAGED,
      remedies: ['restore', 'choose'],
      checking: false,
    });
    expect(fs.readFileSync(path).equals(bytes)).toBe(true);
    await table.call('backups.restore', { of: 'problem', id: (await table.call('backups.latestGood')).id });
    expect((await table.type('d6')).id).toBe(2);
  });

  test('does not pass a waiting roll on to the next campaign', async () => {
    const { table, path } = await closed();
    await table.call('campaigns.openSample', 'savage');
    const other = table.view.path;
    enlarge(path);
    table.desk.open(path);
    const refusal = table.refusal('d6');
    table.desk.open(other);
    expect(await refusal).toBe('Another campaign was opened before this could be saved.');
    expect(await labels(table)).toEqual([]);
  });
});
