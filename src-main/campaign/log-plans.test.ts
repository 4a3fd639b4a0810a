import { expect, test } from 'vitest';
import { repeatLatest } from '../testing/journal.ts';
import { TestTable } from '../testing/table.ts';
import { LOG_QUERIES } from './log.ts';

const BY_ID = 'SEARCH entries USING INTEGER PRIMARY KEY';

/** A partial index holds only the rows that are wanted, so its "scan" ends at the limit. */
const PLANS = {
  page: [`${BY_ID} (rowid<?)`],
  after: [`${BY_ID} (rowid>?)`],
  rolls: ['SCAN entries USING INDEX entries_rolls'],
  secrets: ['SEARCH entries USING INDEX entries_secrets (withheld>?)'],
  shown: ['SEARCH entries USING INDEX entries_shown (shown>? AND shown<?)'],
  series: ['SEARCH entries USING INDEX entries_series (series=?)'],
  children: ['SEARCH entries USING INDEX entries_parent (parent=?)'],
  toward: [
    'SEARCH entries USING INDEX entries_series (series=?)',
    'SEARCH entries USING INDEX entries_challenge (challenge=?)',
    // Of one challenge's rolls.
    'USE TEMP B-TREE FOR ORDER BY',
  ],
  seen: [
    'SEARCH entries USING INDEX entries_shown (shown>? AND shown<?)',
    'SEARCH later USING INDEX entries_series (series=? AND rowid>?)',
  ],
  // FTS5 takes the match (M), the bound on the id and the order, so nothing is sorted.
  foundBefore: [expect.stringMatching(/^SCAN found VIRTUAL TABLE INDEX \d+:M\d+<$/), `${BY_ID} (rowid=?)`],
  foundAfter: [expect.stringMatching(/^SCAN found VIRTUAL TABLE INDEX \d+:M\d+>$/), `${BY_ID} (rowid=?)`],
};

function plans({ desk }) {
  const planOf = (sql) =>
    desk.game.campaign.db
      .prepare(`EXPLAIN QUERY PLAN ${sql}`)
      .all(sql.match(/\?/g).map(() => 1))
      .map(({ detail }) => detail)
      .filter((step) => /^(SCAN|SEARCH|USE TEMP)/.test(step));
  return Object.fromEntries(Object.entries(LOG_QUERIES).map(([name, sql]) => [name, planOf(sql)]));
}

test('no query scans the log', async () => {
  expect(plans(await TestTable.sample('age'))).toEqual(PLANS);
});

test('nor when all recent rolls were secret, which the index of showings does not even hold', async () => {
  const table = await TestTable.sample('age');
  await table.type('mira dex tn 11', 'tam str tn 11 secret');
  repeatLatest(table, 2000);
  const { db } = table.desk.game.campaign;
  db.exec('ANALYZE');

  expect(plans(table)).toEqual(PLANS);
  expect(db.prepare("SELECT stat FROM sqlite_stat1 WHERE idx = 'entries_shown'").pluck().get()).toBe('1 1');
});
