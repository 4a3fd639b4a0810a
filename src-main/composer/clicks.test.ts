import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';
import { readDraft } from './read.ts';
import { writeDraft } from './write.ts';

const SAMPLES = { age: 'bandits', savage: 'smugglers', adventure: 'robbers' };

/** A sample with a group of three, and a pointer to click with. */
async function seated(sample) {
  const table = await TestTable.sample(sample);
  await table.type(`add 3 ${SAMPLES[sample]}`);
  const idsOf = (name) =>
    table.view.present.flatMap((one) => (one.name === name || one.group?.name === name ? one.id : []));
  return Object.assign(table, {
    trait: (name, trait) => ({ on: 'trait', by: idsOf(name), trait }),
    act: (name, action, item) => ({ on: 'action', by: idsOf(name), action, item }),
    on: (name) => ({ on: 'people', ids: idsOf(name) }),
    async click(line, ...clicks) {
      for (const click of clicks) line = (await table.call('line.compose', { line, click })) ?? line;
      return line.trim();
    },
  });
}

const set = (fields) => ({ on: 'field', set: fields });
const option = (id, value = 1) => ({ on: 'option', id, value });

describe('clicks write the line that the GM could have typed', () => {
  test.each([
    ['Mira Stealth hard', '', (t) => [t.trait('Mira', 'Dexterity (Stealth)'), set({ tn: 15 })]],
    [
      'Mira Stealth vs Goalie Speed',
      'mira stealth',
      (t) => [t.on('Goalie'), t.trait('Goalie', 'Dexterity (Speed)')],
    ],
    [
      'Tam attacks Bandit 2 with Battle Axe charge',
      '',
      (t) => [t.act('Tam', 'attack', 'Battle Axe'), t.on('Goalie'), t.on('Bandit 2'), option('charge')],
    ],
    [
      'Bandits attack Mira, Tam with Cudgel',
      '',
      (t) => [t.act('Bandits', 'attack', 'Cudgel'), t.on('Mira'), t.on('Tam')],
    ],
    [
      'Oswin casts Cinder Wave at Bandits',
      '',
      (t) => [t.act('Oswin', 'cast', 'Cinder Wave'), t.on('Bandits')],
    ],
    ['Tam takes 2d6', '', (t) => [{ on: 'die', sides: 6 }, { on: 'die', sides: 6 }, t.on('Tam')]],
    [
      'Tam Might +1 "the door" secret = 4 4 2',
      'tam might "the door" secret = 4 4 2',
      () => [{ on: 'step', field: 'modifier', by: 1 }],
    ],
    [
      'Mira Stealth vs Goalie Speed secret',
      'mira stealth secret vs ',
      (t) => [t.on('Goalie'), t.trait('Goalie', 'Dexterity (Speed)')],
    ],
    [
      'Mira Stealth vs Goalie Speed',
      'mira stealth vs goalie',
      (t) => [t.trait('Goalie', 'Dexterity (Speed)')],
    ],
    ['Tam Might secret', 'tam attacks goalie secret', (t) => [t.trait('Tam', 'Strength (Might)')]],
    ['Oswin casts Ember Dart secret', 'oswin casts secret', (t) => [t.act('Oswin', 'cast', 'Ember Dart')]],
    ['d6 veiled', 'tam takes veiled', () => [{ on: 'die', sides: 6 }]],
    [
      'Tam attacks Goalie with Sling Stone +2 "x" = 4 4 4',
      'tam attacks goalie +2 "x" = 4 4 4',
      (t) => [t.act('Tam', 'attack', 'Sling Stone')],
    ],
    ['heal Tam 5 secret', 'heal tam 5', () => [set({ visibility: 'secret' })]],
    ['heal party', 'heal party', (t) => [t.on('Goalie')]],
    ['Tam attacks Lurker with Battle Axe', 'tam attacks goalie public', (t) => [t.on('Lurker')]],
    [
      'Tam attacks Lurker with Battle Axe public',
      'tam attacks lurker',
      () => [set({ visibility: 'public' })],
    ],
    ['hurt Tam', 'hurt ', (t) => [t.on('Tam')]],
  ])('%s', async (written, typed, clicks) => {
    const table = await seated('age');
    expect(await table.click(typed, ...clicks(table))).toBe(written);
  });
});

test('a click on someone leaves alone a line that is no roll', async () => {
  const table = await seated('age');
  expect(
    await table.call('line.compose', { line: 'note the door is ajar ', click: table.on('Tam') }),
  ).toBeNull();
});

test('“Everyone rolls” offers the party’s last roll again, as secret as it was', async () => {
  const table = await seated('age');
  await table.type('hide petra', 'party perception hard secret', 'tam might');
  expect(await table.click('', { on: 'party' })).toBe('party Perception hard secret');
});

test('“Everyone rolls” passes over a roll in which each had a trait of their own', async () => {
  const table = await seated('age');
  await table.type('party perception hard');
  const { request } = (await table.last()).record;
  const sides = request.sides.with(0, { ...request.sides[0], trait: 'Cunning' });
  expect(
    (await table.call('rolls.test', { ...request, sides }).then(() => table.last())).record.ofParty,
  ).toBe(true);
  expect(await table.click('', { on: 'party' })).toBe('party Perception hard');
});

test('a weapon that is named like an option stays that weapon', async () => {
  const table = await seated('age');
  await table.call('import.addToSheet', {
    id: table.character('Tam').id,
    list: 'weapons',
    text: 'Charge 3d6',
  });
  const line = await table.click('', table.act('Tam', 'attack', 'Charge'), table.on('Goalie'));
  expect(readDraft(table.desk.game, line)).toMatchObject({ item: 'Charge', options: {} });
});

/** Everything that could be clicked with this line in the composer. */
async function controls(table, line) {
  const { present, facts } = table.view;
  const groups = [...Map.groupBy(present, ({ id, group }) => group?.id ?? id).values()];
  const seats = [...groups.map((all) => all.map(({ id }) => id)), ...present.map(({ id }) => [id])];
  const view = line ? (await table.call('line.preview', line)).draft : null;
  const onSheet = async (by) => {
    const { traits, items } = await table.call('characters.quickSheet', by);
    const plain = facts.actions.filter(
      ({ needs, personal, words }) => !personal && words.length > 0 && !needs.includes('item'),
    );
    return [
      traits.flat().map(({ trait }) => ({ on: 'trait', by, trait })),
      items.map(({ action, name }) => ({ on: 'action', by, action, item: name })),
      plain.map(({ kind }) => ({ on: 'action', by, action: kind })),
    ];
  };
  const chips = view && [
    seats.map((ids) => ({ on: 'people', ids })),
    seats.map((ids) => ({ on: 'people', ids })),
    view.options.map(({ id, value, count }) => option(id, value ? 0 : (count?.usual ?? count?.least ?? 1))),
    view.ladder.map(({ tn }) => set({ tn })),
    [{ on: 'step', field: 'modifier', by: -1 }, set({ visibility: 'secret' }), set({ label: 'at the gate' })],
  ];
  return { seats, onSheet, chips: chips ?? [] };
}

test.each(Object.keys(SAMPLES))(
  'in the %s sample, any clicks leave a line that reads back as it was written',
  async (sample) => {
    const table = await seated(sample);
    const { game } = table.desk;
    const picks = fc.array(fc.tuple(fc.nat(999), fc.nat(999), fc.nat(999)), { minLength: 6, maxLength: 10 });
    const rolled = new Set();
    await fc.assert(
      fc.asyncProperty(picks, async (all) => {
        let line = '';
        for (const [seat, kind, place] of all) {
          const { seats, onSheet, chips } = await controls(table, line);
          const by = seats[seat % seats.length];
          const kinds = (line && kind % 5 ? chips : await onSheet(by)).filter(({ length }) => length > 0);
          const clicks = kinds[(kind >> 2) % kinds.length];
          const click = clicks[place % clicks.length];
          line = await table.click(line, click);
          const draft = readDraft(game, line);
          expect(draft, line).not.toBeNull();
          expect(writeDraft(game, draft)).toBe(line);
          if (click.on === 'action')
            expect(draft, line).toMatchObject({ action: click.action, item: click.item ?? '' });
          if (click.on === 'field') expect(draft, line).toMatchObject(click.set);
          if (click.on === 'option') expect(draft.options[click.id] ?? 0, line).toBe(click.value);
          if ((await table.call('line.preview', line)).preview) rolled.add(draft.action);
        }
      }),
      { seed: 1, numRuns: 120 },
    );
    expect([...rolled]).toEqual(expect.arrayContaining([null, 'attack', 'cast']));
  },
);
