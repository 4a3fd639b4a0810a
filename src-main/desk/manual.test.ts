import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEffects } from '../rules/effect-words.ts';
import { EDITIONS } from '../systems/registry.ts';
import { TestTable } from '../testing/table.ts';

const read = (page) => readFileSync(join(import.meta.dirname, '../..', page), 'utf8');
const spansIn = (text) => [...text.replace(/```.*?```/gs, '').matchAll(/`([^`]+)`/g)].map(([, span]) => span);
const rowsIn = (text) =>
  text.split('\n').flatMap((row) =>
    row.startsWith('| ')
      ? [
          row
            .split('|')
            .slice(1)
            .map((cell) => cell.trim()),
        ]
      : [],
  );

/** The first of the ways in which it is accepted, or every refusal. */
async function refusals(ways) {
  const messages = [];
  for (const way of ways) {
    const result = await way();
    if (result.ok) return [];
    messages.push(result.message);
  }
  return messages;
}

async function after(sample, lines, call, input) {
  const table = await TestTable.sample(sample);
  await table.type(...lines);
  return table.try(call, input);
}

const asLine = (line) =>
  [
    ['age', []],
    ['savage', ['add 2 smugglers']],
    ['age', ['start cliff each', 'tam attacks goalie = 6 5 4', 'hurt tam 99']],
    ['age', ['tam, mira take 9']],
  ].map(
    ([sample, before]) =>
      () =>
        after(sample, before, 'line.run', { line }),
  );

const asOption = (words) =>
  [
    'bruno attacks lazar',
    'juno carbine lazar',
    'juno tommy lazar',
    'ezra shotgun lazar',
    'kit knife lazar',
    'odile spark lazar',
  ].map(
    (attack) => () =>
      after('adventure', ['bruno gains edge Sweep', 'juno gains edge Double Tap'], 'line.run', {
        line: `${attack} ${words}`,
      }),
  );

const asEffects = (words) =>
  ['savage-adventure', 'dragon-age'].map((edition) => () => {
    try {
      return { ok: readEffects(EDITIONS[edition], null, words).length > 0 };
    } catch ({ message }) {
      return { message };
    }
  });

const onSheet = (sample, list, text) => () =>
  after(sample, [], 'import.addToSheet', { id: 3, list, text, under: list === 'focuses' ? 'Dexterity' : '' });
const inAnyList = (text) => [
  ...['weapons', 'skills', 'edges'].map((list) => onSheet('savage', list, text)),
  ...['weapons', 'focuses', 'spells'].map((list) => onSheet('age', list, text)),
];

/** By page and heading: the ways of typing its examples, where they are no lines. */
const READERS = {
  'docs/rules.md#Options': asOption,
  'docs/rules.md#Effects': (words) => [
    ...asEffects(words),
    () => after('age', [], 'characters.setEffects', { id: 1, path: ['talents', 0], words }),
  ],
  'docs/rules.md#Edges, Hindrances and abilities': (text) => [onSheet('savage', 'edges', text)],
  'docs/import.md#Savage Worlds': inAnyList,
  'docs/import.md#Tables': inAnyList,
  'docs/characters.md#Conditions': (text) => [
    () => after('savage', [], 'line.run', { line: `byrd is ${text}` }),
  ],
  'docs/playing.md#Stunts': (text) => [() => after('age', [], 'settings.write', { path: ['combat'], text })],
  'docs/scenes.md#Preparing': (text) => [
    () => after('savage', [], /^The/.test(text) ? 'counters.read' : 'scenes.readCast', text),
  ],
};

/** Parts of a line or of a stat block, which say nothing by themselves. */
const FRAGMENTS = [
  '= 4 3 2',
  'at range',
  'rof 3',
  '+1 Climbing',
  'npm run package',
  'Attack: +5 (2d6+2 Boat Axe)',
];
const HAS_ITS_OWN_TEST = ['docs/characters.md#Typing into a list'];
const PAGES = [
  'README',
  'CHANGELOG',
  ...['playing', 'characters', 'scenes', 'rules', 'journal', 'tv', 'import'].map((name) => `docs/${name}`),
];

test('every table of the command line can be typed from top to bottom, in the sample that it names', async () => {
  let table;
  let examples = 0;
  for (const [cell] of rowsIn(read('docs/command-line.md'))) {
    if (cell.startsWith('In the'))
      table = await TestTable.sample(
        cell.includes('AGE') ? 'age' : cell.includes('Adventure') ? 'adventure' : 'savage',
      );
    for (const line of spansIn(cell)) {
      expect((await table.try('line.run', { line })).message, line).toBeUndefined();
      examples++;
    }
  }
  expect(examples).toBe(spansIn(read('docs/command-line.md')).length);
});

test.each(PAGES)(
  'every example in %s is accepted',
  async (name) => {
    for (const section of read(`${name}.md`).split(/^#+ /m)) {
      const place = `${name}.md#${section.split('\n')[0]}`;
      const isOptionOrEffect = /#(Options|Effects|Conditions)$/.test(place);
      // A single word elsewhere is the name of a command or a field.
      const examples = spansIn(section).filter(
        (span) => span.includes(' ') || (isOptionOrEffect && span !== 'unarmed'),
      );
      for (const example of HAS_ITS_OWN_TEST.includes(place) ? [] : examples) {
        if (FRAGMENTS.includes(example) && place !== 'docs/rules.md#Options') continue;
        expect.soft(await refusals((READERS[place] ?? asLine)(example)), `${place}: ${example}`).toEqual([]);
      }
    }
  },
  120_000,
);

test('every example for a sheet’s list is accepted by that list', async () => {
  const [, section] = /## Typing into a list(.*?)\n## /s.exec(read('docs/characters.md'));
  let sample;
  let examples = 0;
  for (const [title, typed] of rowsIn(section)) {
    if (typed === 'Typed') sample = title === 'AGE' ? 'age' : 'savage';
    for (const text of spansIn(typed)) {
      expect
        .soft(await refusals([onSheet(sample, title.toLowerCase().split(' ')[0], text)]), text)
        .toEqual([]);
      examples++;
    }
  }
  expect(examples).toBe(spansIn(section).length);
});

test('the stat blocks in the manual are imported with nothing left over', async () => {
  const blocks = [...read('docs/import.md').matchAll(/```text\n(.*?)```/gs)].map(([, text]) => text);
  const [crawler, sentry] = blocks;
  const withOneAttack = sentry.replace(/Weapon Attack.*\n.*\n/, 'Attack: +5 (2d6+2 Boat Axe)\n');
  for (const [edition, text, weapon] of [
    ['savage-deluxe', crawler, 'Sling'],
    ['fantasy-age-1e', sentry, 'Polearm'],
    ['fantasy-age-1e', withOneAttack, 'Boat Axe'],
  ]) {
    const table = await TestTable.of(edition);
    await table.import([{ content: Buffer.from(text) }]);
    const { notes, sheet } = table.character(text.split('\n')[0]);
    expect(sheet.weapons[0].name).toBe(weapon);
    expect(notes).not.toContain('Not understood');
  }
  expect(blocks).toHaveLength(2);
});
