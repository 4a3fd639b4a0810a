import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { flagOf } from '../../rules/effects.ts';
import { Accepted } from '../../testing/accepted.ts';
import { TestTable } from '../../testing/table.ts';
import { EDITIONS } from '../registry.ts';
import { CARDS, cardRank, collect, freshDeck, takeTyped } from './cards.ts';

const named = (names) => names.map((name) => ({ name, effects: [] }));

test.each([
  [['Level Headed', 'Quick'], [], '3C 9C', '9C'],
  [['Level Headed', 'Quick'], [], '3C 5C 2C 8C', '8C'],
  [['Level Headed (Imp)'], [], '3C KC 9C', 'KC'],
  [['Level Headed', 'Improved Level Headed'], [], '3C 4C 9C', '9C'],
  [['Quick'], [], '5S 6C', '6C'],
  [['Quick Draw'], [], '2C', '2C'],
  [[], ['Hesitant'], 'KC 4C', '4C'],
  [[], ['Hesitant'], '4C XR', 'XR'],
])('with %o and %o, drawing %s keeps %s', (edges, hindrances, cards, kept) => {
  const pile = [...cards.split(' '), 'AS'];
  const rules = EDITIONS['savage-deluxe'];
  const sheet = { ...rules.sheets.create('pc'), edges: named(edges), hindrances: named(hindrances) };
  const flag = (name) => flagOf(rules.sheets.sources({ sheet, conditions: [] }), name);
  const { draw, state } = rules.initiative.draw({ flag }, { pile, discards: [] }, '', () => 1);
  expect([draw.card, state.pile]).toEqual([kept, ['AS']]);
});

test('Jokers go first, then Aces, and ties go Spades, Hearts, Diamonds, Clubs', () => {
  const order = ['XR', 'AS', 'AH', 'AD', 'AC', 'KS', '10C', '2S', '2C'];
  expect(order.toReversed().sort((a, b) => cardRank(b) - cardRank(a))).toEqual(order);
});

test('the deck is reshuffled only after a round with a Joker', () => {
  expect(collect({ pile: ['2C'], discards: ['3C'] }, ['4C']).pile).toEqual(['2C']);
  expect(collect({ pile: ['2C'], discards: ['3C'] }, ['XB'])).toEqual({
    pile: ['2C', '3C', 'XB'],
    discards: [],
  });
});

test.each([
  ['ks', 'KS'],
  ['10 of Hearts', '10H'],
  ['TD', '10D'],
  ['q♦', 'QD'],
  ['ace clubs', 'AC'],
  ['red joker', 'XR'],
])('“%s” is %s', (typed, card) => {
  expect(takeTyped(freshDeck(), typed).card).toBe(card);
});

test('16 combatants leave 38, 22 and 6 cards, and in round 4 nobody shares a card', async () => {
  const table = await TestTable.of(
    'savage-deluxe',
    Array.from({ length: 16 }, (_, index) => ({ name: `Hero ${index}` })),
  );
  // The Jokers lie at the end of the pile.
  table.script = Array(64).fill(1);
  await table.type('fight');
  for (const left of [38, 22, 6]) {
    expect(table.view.fight.remark).toBe(`${left} cards left in the deck`);
    await table.type(...Array(16).fill('next'));
  }
  expect(table.view.fight.round).toBe(4);
  expect(new Set(table.view.fight.turns.map(({ draw }) => draw.card)).size).toBe(16);
});

test('no card is ever duplicated or lost', async () => {
  const who = fc.constantFrom('byrd', 'ines', 'marlow', 'kelt', 'rooftop', 'smugglers');
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.constant(['next', 'next', 'next']) },
    fc
      .tuple(who, fc.constantFrom('AS', '2C', '5H', 'joker', ''))
      .map(([name, card]) => [`card ${name} ${card}`]),
    fc.tuple(fc.constantFrom('remove', 'add', 'wait', 'act'), who).map((words) => [words.join(' ')]),
    fc.constantFrom(['add 3 smugglers'], ['hurt marlow 4'], ['heal marlow 4'], ['undo'], ['undo', 'redo']),
  );
  const accepted = new Accepted();
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.array(step, { minLength: 30, maxLength: 40 }), async (seed, steps) => {
      const table = await TestTable.sample('savage', { seed });
      for (const line of steps.flat()) {
        if (!table.desk.game.campaign.fight) await table.type('fight');
        accepted.note(line.split(' ')[0], await table.try('line.run', { line }));
        const { fight } = table.desk.game.campaign;
        const hands = fight?.order.flatMap(({ draw }) => draw.card ?? []);
        if (fight)
          expect([...fight.initiative.pile, ...fight.initiative.discards, ...hands].sort()).toEqual(
            CARDS.toSorted(),
          );
      }
    }),
    { seed: 1, numRuns: 12 },
  );
  accepted.expectEvery(['next', 'card', 'remove', 'add', 'wait', 'act', 'hurt', 'heal', 'undo', 'redo']);
});
