import { expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';

async function rogue(talent, words) {
  const table = await TestTable.sample('age');
  const { id } = table.character('Mira');
  await table.call('import.addToSheet', { id, list: 'talents', text: talent });
  const path = ['talents', table.character('Mira').sheet.talents.length - 1];
  if (words) await table.call('characters.setEffects', { id, path, words });
  return table;
}

const withIt = ({ record: { sides } }, name) => [
  sides[0].check.modifiers.some((one) => one.name === name),
  sides[0].carries.some((one) => one.name === name),
];

test.each([
  ['Backstab', ''],
  ['Low Blow', '+2 to attack; +1d6 damage when attacking from behind'],
  ['Low Blow', '+2 to attack from behind, +1d6 damage'],
])('%s with “%s” counts only when it is named', async (name, words) => {
  const table = await rogue(name, words);
  expect(withIt(await table.type('mira attacks goalie knife'), name)).toEqual([false, false]);
  expect(withIt(await table.type(`amend ${name}`), name)).toEqual([true, true]);
  expect(withIt(await table.type(`amend without ${name}`), name)).toEqual([false, false]);
  expect(withIt(await table.type(`mira attacks goalie with ${name}`), name)).toEqual([true, true]);
  expect(await table.refusal(`tam attacks goalie ${name}`)).toContain('by someone who has it');
});

test('it is a chip on the rolls that it changes, and a verb', async () => {
  const table = await rogue('Backstab', '+2 to attack');
  const click = { on: 'option', id: 'with Backstab', value: 1 };
  const chips = async (line) =>
    (await table.call('line.preview', line)).draft.options.map(({ name }) => name);
  expect(await chips('mira attacks goalie knife')).toContain('Backstab');
  expect(await chips('mira stealth')).not.toContain('Backstab');
  const line = await table.call('line.compose', { line: 'mira attacks goalie knife', click });
  expect(withIt(await table.type(line), 'Backstab')[0]).toBe(true);
  expect(withIt(await table.type('mira backstabs goalie'), 'Backstab')[0]).toBe(true);
});

test('a figure cannot count only now and then', async () => {
  await expect(rogue('Duck', '+2 Defense against arrows')).rejects.toThrow('is not a trait');
});
