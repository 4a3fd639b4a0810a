import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventWords } from '#shared/event-words';
import { Accepted } from '../testing/accepted.ts';
import { TestTable } from '../testing/table.ts';

const COMMON = [
  'd20',
  'again',
  'amend +1',
  'reroll',
  'strike',
  'reveal',
  'conceal',
  'note hello',
  'fight',
  'next',
  'damage',
  'apply',
  'pause',
  'resume',
  'win',
  'wait',
];
const LINES = {
  age: [
    ...COMMON,
    'start cliff',
    'tam climbing',
    'tam climbing secret',
    'party seeing',
    'tam axe goalie +9',
    'oswin cast ember',
    'hurt mira 4',
    'add 2 bandits',
    'remove bandits',
    'mira is prone 1',
  ],
  savage: [
    ...COMMON,
    'start kelt',
    'byrd persuasion',
    'benny',
    'ines support byrd taunt',
    'marlow drum kelt +4',
    'soak',
    'kelt unshake',
    'give byrd benny',
    'add 2 smugglers',
    'wren cast fog',
  ],
};
const CALLS = [
  ['sessions.start'],
  ['fights.end'],
  ['characters.duplicate', 1],
  ['characters.edit', { id: 2, path: ['archived'], value: true }],
  ['settings.edit', { path: ['showTn'], value: true }],
  ['challenges.duplicate', 1],
];

function stateOf(table) {
  const { campaign } = table.desk.game;
  const { running, fight, settings, session } = table.view;
  const entries = campaign.log.page(null, 1000).filter(({ struck }) => struck !== 'undone');
  return {
    characters: campaign.characters.all(),
    challenges: campaign.challenges.all(),
    operations: campaign.operations.after(0),
    pools: campaign.pools,
    running,
    fight,
    settings,
    session,
    entries,
  };
}

test.each(['age', 'savage'])(
  'undoing any history in the %s sample restores each state, and redoing it brings the same faces',
  async (sample) => {
    const action = fc.constantFrom(...LINES[sample].map((line) => ['line.run', { line }]), ...CALLS);
    const accepted = new Accepted();
    await fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.array(action, { minLength: 40, maxLength: 60 }),
        async (seed, actions) => {
          let table = await TestTable.sample(sample, { seed });
          const states = [stateOf(table)];
          for (const [name, input] of actions) {
            const events = table.gmEvents.length;
            accepted.note(input?.line ?? name, await table.try(name, input));
            if (table.gmEvents.length > events) states.push(stateOf(table));
            else expect(stateOf(table)).toEqual(states.at(-1));
          }
          table = await table.restart();
          for (const state of states.toReversed().slice(1)) {
            await table.call('history.undo');
            expect(stateOf(table)).toEqual(state);
          }
          expect(table.view.undo).toBeNull();
          for (const state of states.slice(1)) {
            await table.call('history.redo');
            expect(stateOf(table)).toEqual(state);
          }
        },
      ),
      { seed: 1, numRuns: 30, endOnFailure: true },
    );
    accepted.expectEvery([...LINES[sample], ...CALLS.map(([name]) => name)]);
  },
);

test('an undone roll stays in the log, struck out, and undo names what it will undo', async () => {
  const table = await TestTable.sample('age');
  const { record } = await table.type('tam climbing');
  expect(table.view.undo).toBe('Roll Tam’s Strength (Climbing)');
  expect(await table.type('undo')).toMatchObject({ struck: 'undone', record });
  expect([table.view.redo, table.frame.roll]).toEqual(['Roll Tam’s Strength (Climbing)', null]);
  await table.type('d6');
  expect([table.view.redo, (await table.call('log.page', { before: null, count: 9 })).length]).toEqual([
    null,
    2,
  ]);
});

test('undo reaches back 250 actions', async () => {
  const table = await TestTable.sample('age');
  await table.type(...Array(250).fill('d6'), ...Array(250).fill('undo'));
  expect(table.desk.game.campaign.log.latestRolls(1)).toEqual([]);
});

test('an event keeps its words in the log when it is undone', async () => {
  const table = await TestTable.sample('age');
  await table.type('hurt tam 7', 'undo');
  const [entry] = await table.call('log.page', { before: null, count: 1 });
  expect([entry.struck, eventWords(entry.record.event, entry)]).toEqual([
    'undone',
    'Tam is hurt: Health 35 → 28',
  ]);
});

test('“undo 2” takes back two steps, or none if there are fewer', async () => {
  const table = await TestTable.sample('age');
  const health = () => table.character('Tam').sheet.health;
  const full = health();
  await table.type('hurt tam 1', 'hurt tam 2', 'hurt tam 4', 'undo 2');
  expect(health()).toBe(full - 1);
  expect(await table.refusal('redo 3')).toBe('Only 2 steps can be redone.');
  expect(health()).toBe(full - 1);
  await table.type('redo twice');
  expect(health()).toBe(full - 7);
});
