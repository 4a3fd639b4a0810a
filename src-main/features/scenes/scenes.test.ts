import { describe, expect, test } from 'vitest';
import { play } from '../../testing/journal.ts';
import { TestTable } from '../../testing/table.ts';

const foes = (table) =>
  table.view.present.flatMap(({ kind, name, hidden }) =>
    kind === 'foe' ? name + (hidden ? ' (hidden)' : '') : [],
  );
const castOf = async (table, id) =>
  (await table.call('scenes.get', id)).cast.map(({ name, count, hidden }) => [count, name, hidden]);

async function addToCast(table, id, text) {
  await table.call('scenes.addToCast', { id, members: await table.call('scenes.readCast', text) });
}

describe('Play', () => {
  test('sets the Table in one step of undo, and ends a fight', async () => {
    const table = await TestTable.sample('savage');
    await table.type('play bell', 'add 2 thugs', 'hurt kelt 1', 'fight');
    const before = { ...table.view, undo: null };
    expect(before).toMatchObject({
      ready: [{ title: 'Question the Kelt' }],
      counters: [{ name: 'Her patience' }],
    });

    await table.type('play quay');
    expect(foes(table)).toEqual([
      'The Kelt',
      'Rooftop Sniper (hidden)',
      ...[1, 2, 3, 4, 5, 6].map((n) => `Smuggler ${n}`),
    ]);
    expect(table.view).toMatchObject({
      fight: null,
      ready: [],
      counters: [{ name: 'The tide turns' }],
      undo: 'Play Ambush on the quay',
    });
    expect(table.character('The Kelt').sheet.wounds).toBe(1);
    expect((await table.call('scenes.list')).map(({ status }) => status)).toEqual(['played', 'playing']);

    await table.type('undo');
    expect({ ...table.view, undo: null, redo: null }).toEqual(before);
    expect(table.frame.scene.title).toBe('The Drowned Bell');
  });

  test.each([
    'play',
    'play next',
    'next scene',
    'play the next scene',
    'play the drowned bell',
    'play "drowned"',
    'play scene bell',
  ])('“%s” takes the first', async (line) => {
    const table = await TestTable.sample('savage');
    await table.type(line);
    expect(table.view.scene.id).toBe(1);
  });

  test('someone whom the GM has hidden stays so, but not someone whom the last scene hid', async () => {
    const table = await TestTable.sample('savage');
    await table.call('scenes.edit', { id: 2, path: ['cast', 2, 'hidden'], value: false });
    await table.type('play bell', 'hide kelt', 'play quay');
    expect(foes(table).slice(0, 2)).toEqual(['The Kelt (hidden)', 'Rooftop Sniper']);
  });

  test('a challenge that is over stands ready again as a fresh one', async () => {
    const table = await TestTable.sample('savage');
    await table.type('play bell', 'start kelt', 'win', 'play quay', 'play bell');
    expect(table.view).toMatchObject({ running: [], ready: [{ id: 2, title: 'Question the Kelt' }] });
  });

  test('in the next session the scene is off the TV until it is resumed, which brings nobody on', async () => {
    const table = await TestTable.sample('savage');
    await play(table, 'session', 'play quay', 'remove smugglers', 'show letter', 'session');
    expect(table.frame).toMatchObject({ scene: null, exhibit: null, counters: [] });
    await table.type('play quay');
    expect([table.frame.scene.title, foes(table).length]).toEqual(['The quay at night', 2]);
    expect(await table.refusal('play quay')).toContain('is being played already');
  });
});

describe('the cast', () => {
  test.each([
    ['4 smugglers', [[4, 'Smuggler', false]]],
    ['four Smugglers', [[4, 'Smuggler', false]]],
    ['smuggler x3', [[3, 'Smuggler', false]]],
    ['2 hidden hounds', [[2, 'Hound', true]]],
    ['2 hounds, hidden', [[2, 'Hound', true]]],
    ['sniper', [[1, 'Rooftop Sniper', true]]],
    [
      'the kelt, barkeep and 2 guards (hidden)',
      [
        [1, 'The Kelt', false],
        [1, 'Barkeep', false],
        [2, 'Guard', true],
      ],
    ],
  ])('takes “%s”', async (text, cast) => {
    const table = await TestTable.sample('savage');
    const id = await table.call('scenes.create', 'Cove');
    await addToCast(table, id, text);
    expect(await castOf(table, id)).toEqual(cast);
    expect(foes(table)).toHaveLength(3);
  });

  test.each([
    ['2 hiden hounds', 'Did you mean “hidden”'],
    ['99 rats', 'from 1 to 50'],
    ['4', 'needs a name'],
    ['1d4 rats', 'no dice'],
    ['kelt', 'in the cast already'],
  ])('refuses “%s”', async (text, cause) => {
    const table = await TestTable.sample('savage');
    await expect(addToCast(table, 1, text)).rejects.toThrow(cause);
    expect(table.view.undo).toBeNull();
  });
});

test('a copy has handouts and counters of its own, and a deleted scene comes back whole', async () => {
  const table = await TestTable.sample('savage');
  const original = await table.call('scenes.get', 2);
  const copy = await table.call('scenes.get', await table.call('scenes.duplicate', 2));
  expect(copy).toMatchObject({
    name: 'Ambush on the quay 2',
    notes: original.notes,
    cast: original.cast,
    backdrop: copy.handouts[0].id,
  });
  await table.call('scenes.remove', 2);
  expect(await table.call('scenes.get', copy.id)).toEqual(copy);
  await table.type('undo');
  expect(await table.call('scenes.get', 2)).toEqual(original);
});

test('scenes are played in the order in which they are put', async () => {
  const table = await TestTable.sample('savage');
  await table.call('scenes.move', { id: await table.call('scenes.create', 'Cove'), by: -1 });
  await table.type('play', 'play');
  expect(table.view.undo).toBe('Play Cove');
});

test.each(['age', 'savage', 'adventure'])(
  'every line in the notes of the %s sample works, in order',
  async (sample) => {
    const table = await TestTable.sample(sample);
    const scenes = table.desk.game.campaign.scenes.all();
    expect(scenes).toHaveLength(2);
    for (const { id, notes } of scenes) {
      await table.call('scenes.play', id);
      const lines = [...notes.matchAll(/`(.+?)`/g)].map(([, line]) => line);
      expect(lines.length).toBeGreaterThan(2);
      for (const line of lines)
        expect(await table.try('line.run', { line }), line).toMatchObject({ ok: true });
    }
  },
);

describe('counters', () => {
  test.each([
    ['counter "The tide" 6', { name: 'The tide', size: 6, secret: true }],
    ['counter "The tide" 6 public', { name: 'The tide', size: 6, secret: false }],
    ['counter "The tide" public 6', { name: 'The tide', size: 6, secret: false }],
    ['clock the tide to 6, public', { name: 'The tide', size: 6, secret: false }],
    ['counter traitor not on the tv', { name: 'Traitor', secret: true }],
    ['counter public alarm: 10', { name: 'Alarm', size: 10, secret: false }],
    ['counter ritual (8)', { name: 'Ritual', size: 8, secret: true }],
    ['counter torches 3/6', { name: 'Torches', value: 3, size: 6, secret: true }],
    ['counter arrows', { name: 'Arrows', size: null, secret: true }],
    ['counter "Room 101" public', { name: 'Room 101', size: null, secret: false }],
  ])('“%s”', async (line, counter) => {
    const table = await TestTable.sample('age');
    await table.type(line);
    expect(table.view.counters).toMatchObject([{ value: 0, ...counter }]);
    expect(table.frame.counters).toHaveLength(counter.secret ? 0 : 1);
  });

  test('are ticked, shown, hidden and removed by line, and are there after a restart', async () => {
    let table = await TestTable.sample('age');
    await table.type(
      'counter "The tide" 6',
      'tick',
      'counter doom',
      'tick tide 3',
      'tick tide -1',
      'untick the tide',
      'doom +40',
      'set doom 3',
    );
    table = table.restart();
    await table.type('show tide');
    expect(table.frame.counters).toEqual([{ name: 'The tide', value: 2, size: 6 }]);
    await table.type('tick tide 9');
    expect(await table.refusal('tick tide')).toBe('The tide is full.');
    expect(await table.refusal('tick')).toContain('The tide or Doom');
    await table.type('hide tide', 'reset tide', 'remove doom');
    expect([table.frame.counters, table.view.counters]).toMatchObject([[], [{ value: 0 }]]);
  });

  test.each([
    ['counter "Tide" 6 publc', 'publc” is not understood'],
    ['counter tide 6 publc', 'publc” is not understood'],
    ['counter secrt plan 6 public', 'Did you mean “secret”'],
    ['counter "Tide" 0', 'from 1 to 200'],
    ['counter', 'Give the counter a name'],
    ['tick tide', 'There is no counter'],
  ])('“%s” is refused', async (line, cause) => {
    expect(await (await TestTable.sample('age')).refusal(line)).toContain(cause);
  });
});

test('search finds scenes, sheets and GM notes by how their words begin', async () => {
  const table = await TestTable.sample('savage');
  const found = async (text) =>
    (await table.call('journal.findPages', text)).pages.map(({ kind, name }) => `${kind} ${name}`);
  expect(await found('BARREL')).toEqual(['scene Ambush on the quay']);
  expect(await found('spades sunday')).toEqual(['scene Ambush on the quay']);
  expect(await found('oilskin')).toEqual(['character Marlow']);
  expect(await found('grandfather')).toEqual(['challenge Question the Kelt']);
  expect([await found('arrel'), await found('savage'), await found(' ')]).toEqual([[], [], []]);
  await table.edit('Byrd', { notes: 'Brave.\nOwes O’Brien a horse.' });
  expect((await table.call('journal.findPages', 'byrd brien')).pages).toEqual([
    { kind: 'character', id: 1, name: 'Byrd', excerpt: 'Owes O’Brien a horse.' },
  ]);
  expect((await found('kelt'))[0]).toBe('character The Kelt');
});

test('a disguised creature that is alone in two casts keeps its wounds from one to the next', async () => {
  const table = await TestTable.sample('age');
  await table.edit('Bandit', { alias: 'The Count' });
  for (const name of ['Ball', 'Garden']) {
    const id = await table.call('scenes.create', name);
    await table.call('scenes.addToCast', { id, members: await table.call('scenes.readCast', 'bandit') });
  }
  await table.type('play ball', 'hurt bandit 5', 'unmask bandit', 'play garden');
  const [copy, ...others] = table.view.present.filter(({ kind }) => kind === 'foe');
  expect([copy.alias, copy.vitals.gauge.max - copy.vitals.gauge.value, others]).toEqual(['', 5, []]);
});

test('a counter that is under way follows into the next scene, and one that is not begun stays behind', async () => {
  const table = await TestTable.sample('savage');
  await table.type('play');
  for (const name of ['Torches', 'Alarm'])
    await table.call('counters.create', { name, size: 6, scene: table.view.scene.id });
  await table.type('tick torches -1', 'play');
  const counters = Object.fromEntries(table.view.counters.map(({ name, value }) => [name, value]));
  expect([counters.Torches, counters.Alarm]).toEqual([5, undefined]);
});

test('a counter that follows is still its scene’s, and gives way to one of its name', async () => {
  const table = await TestTable.of('dragon-age');
  const ids = [];
  for (const name of ['Gate', 'Yard', 'Keep']) ids.push(await table.call('scenes.create', name));
  await table.call('counters.create', { name: 'Alarm', size: 6, scene: ids[0], secret: false });
  await table.call('counters.create', { name: 'Supplies', value: 10, scene: ids[0] });
  await table.call('counters.create', { name: 'Alarm', size: 4, scene: ids[2], secret: false });
  await table.type('play gate', 'tick alarm', 'play yard');
  expect(table.view.counters).toMatchObject([{ name: 'Alarm', size: 6, value: 1, scene: ids[0] }]);
  await table.type('play keep', 'tick alarm 2');
  expect(table.frame.counters).toEqual([{ name: 'Alarm', size: 4, value: 2 }]);
});

test('a scene’s counter does not follow to where one of its name is', async () => {
  const table = await TestTable.of('dragon-age');
  const scene = await table.call('scenes.create', 'Gate');
  await table.call('scenes.create', 'Yard');
  await table.call('counters.create', { name: 'Alarm', size: 6, scene });
  await table.type('counter alarm 2 of 8', 'play gate', 'tick alarm', 'play yard');
  expect(table.view.counters).toMatchObject([{ size: 8, value: 2 }]);
});
