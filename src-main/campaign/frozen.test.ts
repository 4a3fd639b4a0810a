// The files in frozen/ stand for campaigns that GMs already have. Once a format is released they are never remade.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';

function open(name) {
  const table = new TestTable();
  const path = join(table.folder, `${name}.openroll`);
  copyFileSync(join(import.meta.dirname, 'frozen', `${name}.openroll`), path);
  table.desk.open(path);
  return table;
}

async function rollsOf(table) {
  const entries = await table.call('log.page', { before: null, count: 40 });
  return entries.flatMap(({ record, visibility, rerolled }) => {
    const throws = record.kind === 'dice' ? [record] : (record.sides ?? []);
    const marks = [visibility === 'secret' && 'secret', rerolled && 'rerolled'];
    return throws.map(({ actor, outcome }) =>
      [actor?.name, outcome.total, outcome.verdict, ...marks].filter(Boolean).join(' '),
    );
  });
}

const gaugeOf = (table, who) => table.view.present.find(({ name }) => name === who).vitals.gauge.value;
const turnOf = (table) => table.view.fight.turns.find(({ current }) => current).name;

test('an AGE campaign of format 1 reads as it was played, and plays on', async () => {
  const table = open('format-1-age');
  expect(await rollsOf(table)).toEqual([
    'Mira 11 success',
    'Mira 12 failure',
    'Goalie 15 success',
    'Vessa Thorn 19 secret',
    'Tam 11 failure rerolled',
    'Tam 19 success',
    'Tam 16 success',
    'Tam 18 success',
    'Tam 8',
    '17',
  ]);
  expect(table.view).toMatchObject({
    session: { number: 1 },
    running: [{ tally: { progress: 6, ending: null } }],
  });
  expect(table.frame).toMatchObject({ challenges: [{ title: 'Climb the cliff' }], order: { round: 1 } });
  expect([gaugeOf(table, 'Tam'), turnOf(table)]).toEqual([28, 'Oswin']);

  await table.type('redo');
  expect(gaugeOf(table, 'Tam')).toBe(30);
  await table.type('undo', 'undo');
  expect(gaugeOf(table, 'Tam')).toBe(35);
  await table.type('next', 'tam climbing #cliff = 4 4 4');
  expect([turnOf(table), table.view.running[0].tally.ending]).toEqual(['Petra', 'won']);
});

test('a Savage Worlds campaign of format 1 reads as it was played, and plays on', async () => {
  const table = open('format-1-savage');
  expect(await rollsOf(table)).toEqual([
    'Byrd 12 success',
    'Byrd 2 failure rerolled',
    'Byrd 8 success',
    'The Kelt 3 failure secret',
    'Byrd 5 success',
    'Byrd 3 failure',
    '12',
  ]);
  expect(table.view.running).toMatchObject([{ tally: { progress: 1, failures: 1 } }]);
  expect(table.view.present[0]).toMatchObject({ name: 'Byrd', vitals: { bennies: 2 } });
  expect([gaugeOf(table, 'Byrd'), turnOf(table)]).toEqual([2, 'Rooftop Sniper']);

  await table.type('redo');
  expect(gaugeOf(table, 'Byrd')).toBe(1);
  await table.type('undo', 'undo');
  expect(gaugeOf(table, 'Byrd')).toBe(0);
  await table.type('next', 'byrd persuasion #kelt = 4 1');
  expect([turnOf(table), table.view.running[0].tally.progress]).toEqual(['Marlow', 2]);
});

test.each(['format-1-age', 'format-1-savage'])(
  '%s opens with the tables of a new campaign, and can be searched',
  async (name) => {
    const schemaOf = ({ desk }) =>
      desk.game.campaign.db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
    const table = open(name);
    expect(schemaOf(table)).toEqual(schemaOf(await TestTable.sample('age')));
    const found = table.desk.game.campaign.log.foundBefore({ text: 'the', kind: 'note' }, null, 9);
    expect(found).toMatchObject([
      { record: { text: expect.stringMatching(/^The (goalie wants|Kelt knows)/) } },
    ]);
  },
);
