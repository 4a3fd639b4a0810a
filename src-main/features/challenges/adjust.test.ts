import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

async function running(sample, ...lines) {
  const table = await TestTable.sample(sample);
  await table.type(...lines);
  return table;
}

const tallyOf = (table) => table.view.running.at(-1).tally;

test.each([
  ['+1 token', 1],
  ['add a token', 1],
  ['add 2 tokens', 2],
  ['tokens +3', 3],
  ['give the party a token', 1],
  ['+2 successes defuse', 2],
])('“%s” adds %i, and is no roll', async (line, progress) => {
  const table = await running('adventure', 'start "Defuse" repair 4 in 3 for kit', line);
  expect(tallyOf(table)).toEqual({ progress, failures: 0, rolls: 0, ending: null });
  expect(table.frame.challenges[0].tally.progress).toBe(progress);
  await table.type('undo');
  expect(table.frame.challenges[0].tally.progress).toBe(0);
});

test('an adjustment keeps its place among the rolls, and can decide', async () => {
  const start = 'start "Talk" persuasion tn 4 3 before 2';
  const table = await running(
    'savage',
    start,
    'byrd persuasion = 2 1',
    '-1 failure',
    'byrd persuasion = 2 1',
  );
  expect(tallyOf(table)).toEqual({ progress: 0, failures: 1, rolls: 2, ending: null });
  expect(await table.refusal('-1 success')).toBe('Talk stands at 0 successes.');
  await table.type('+3 successes');
  expect(await table.refusal('strike')).toContain('Undo takes it back');
  expect(tallyOf(table.restart()).ending).toBe('won');
});

test('the TV gets nothing of one under Hold, or in a secret challenge', async () => {
  const table = await running('age', 'start "Plot" might to 10 secret');
  const sent = table.tvMessages.length;
  await table.type('+4 progress');
  expect([table.tvMessages.length, tallyOf(table).progress]).toEqual([sent, 4]);
  await table.type('abandon', 'start "Door" might to 10');
  await table.hold(true);
  await table.type('+4 progress');
  expect(table.frame.challenges[0].tally.progress).toBe(0);
  await table.hold(false);
  expect(table.frame.challenges[0].tally.progress).toBe(4);
});

test('lanes have no tally to move', async () => {
  const table = await running('age', 'start cliff each');
  expect(await table.refusal('+1 progress')).toContain('has no tally that all share');
});
