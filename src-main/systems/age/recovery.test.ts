import { describe, expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { ambush, DRAGON_AGE, FIRST, SECOND } from '../../testing/ambush.ts';

const roundsLeft = (table) => table.character('Ada').conditions.find(({ name }) => name === 'Dying')?.turns;

describe('dying', () => {
  test.each([
    [DRAGON_AGE, 4],
    [FIRST, 4],
    [SECOND, 6],
  ])('in %s a hero with Constitution 2 has %i rounds, and a foe is out', async (edition, rounds) => {
    const table = await ambush(edition);
    expect((await table.type('ada, imp take 50')).harms.map(({ result }) => result)).toEqual([
      'Health 40 → 0, Dying',
      'Health 30 → 0',
    ]);
    await table.type('apply');
    expect([roundsLeft(table), table.conditions('Imp')]).toEqual([rounds, []]);
  });

  test('the rounds are counted on their turn, and death is then offered', async () => {
    const table = await ambush();
    await table.fight();
    await table.type('hurt ada 40');
    const seen = [];
    for (let round = 0; round < 5; round++) {
      await table.turnOf('Ada');
      seen.push([roundsLeft(table), table.summary('Ada').moves.length]);
    }
    expect(seen).toEqual([
      [3, 0],
      [2, 0],
      [1, 0],
      [0, 1],
      [0, 1],
    ]);
    expect((await table.entries()).map(({ words }) => words)).toContain('Ada: Dying 4 → 3');
    expect(await table.refusal('ada holds')).toBe('Ada is out of the fight.');
    await table.call('characters.move', { ids: [1], kind: table.summary('Ada').moves[0].kind });
    expect(table.conditions('Ada')).toEqual(['Dead']);
    expect(await table.refusal('mo heals ada')).toBe('Ada is Dead.');
  });

  test.each([
    [['heal ada 1'], undefined],
    [['party sleeps'], undefined],
    [['ada not dying'], undefined],
    [['breather'], 3],

    [['ada takes 5', 'apply'], 3],
    [['heal ada 1', 'hurt ada 1'], 4],
    [['heal ada 1', 'strike'], 3],
    [['ada is dying 2'], 2],
  ])('with 3 rounds left, %j leaves %s', async (lines, rounds) => {
    const table = await ambush();
    await table.fight();
    await table.type('hurt ada 40');
    await table.turnOf('Ada');
    await table.type(...lines);
    expect(roundsLeft(table)).toBe(rounds);
  });

  test('the count outlasts the fight', async () => {
    const table = await ambush();
    await table.fight();
    await table.type('hurt ada 40');
    await table.call('fights.end');
    expect(roundsLeft(table)).toBe(4);
  });

  test('striking the blow ends it, rounds later too', async () => {
    const table = await ambush();
    await table.fight();
    const { id: entry } = await table.type('hurt ada 40');
    await table.turnOf('Ada');
    await table.call('log.strike', { entry });
    expect([table.health('Ada'), table.conditions('Ada')]).toEqual([[40], []]);
  });
});

describe('Heal', () => {
  test.each([
    [DRAGON_AGE, 'mo heals ada = 4 3 2', 'Cunning (Healing)', 6],
    [DRAGON_AGE, 'mo heals ada = 4 3 1', 'Cunning (Healing)', 0],
    [FIRST, 'mo treats ada = 4 3 2', 'Intelligence (Healing)', 7],
    [SECOND, 'mo heals ada = total 15 6', 'Intelligence (Healing)', 9],
  ])('in %s, “%s” is %s against 11, for %i', async (edition, line, trait, health) => {
    const table = await ambush(edition);
    const { record } = await table.type('ada out', line);
    expect([record.sides[0].check.trait, record.tn, ...table.health('Ada')]).toEqual([trait, 11, health]);
    expect(table.conditions('Ada')).toEqual(health > 0 ? [] : ['Dying']);
  });

  test('it heals at least 1, is previewed, and needs the Dragon Die', async () => {
    const table = await ambush(DRAGON_AGE, { mo: { abilities: { Cunning: -2 } } });
    await table.type('hurt ada 10');
    expect((await table.preview('mo heals ada')).details).toContain(
      'heals the Dragon Die−2: Health 30 → 31 to 34',
    );
    expect((await table.call('line.preview', 'mo heals ada = 12')).error).toMatch(
      /^This needs the Dragon Die too/,
    );
    await table.type('mo heals ada = 1 6 6');
    expect(table.health('Ada')).toEqual([31]);
  });
});

describe('rest', () => {
  test.each([
    ['breather', 22, 5],
    ['party takes a breather', 22, 5],
    ['take a breather', 22, 5],
    ['ada breather', 22, 5],
    ['party sleeps', 27, 20],
    ['long rest', 27, 20],
  ])('with Constitution 2 at level 3, “%s” takes Health from 12 to %i', async (line, health, mana) => {
    const table = await ambush();
    await table.type('hurt ada 28', 'mo -15 mana', 'hurt imp 9');
    expect((await table.preview(line)).subject).toContain(`Ada: Health 12 → ${health}`);
    await table.type(line);
    expect([...table.health('Ada', 'Imp'), table.mana()]).toEqual([health, 21, mana]);
  });

  test('a breather does nothing for someone whom a correction leaves at 0 Health, and a night nothing for the dead', async () => {
    const table = await ambush();
    const { id: entry } = await table.type('ada takes 39');
    await table.type('apply', 'breather');
    await table.call('rolls.amend', { entry, modifier: 1 });
    expect([table.health('Ada'), table.conditions('Ada')]).toEqual([[0], ['Dying']]);
    await table.type('kill ada', 'party sleeps');
    expect(table.health('Ada')).toEqual([0]);
  });

  test('“rest” stays the TV’s, and “party rests” asks which', async () => {
    const table = await ambush();
    expect(await table.call('line.run', { line: 'rest' })).toEqual({ menu: 'rest' });
    expect(await table.refusal('party rests')).toBe(
      'For how long? Type “breather”, “sleep” or “rests 2 hours”.',
    );
  });
});

test('“is dying” is logged with the Health that it takes', async () => {
  const table = await ambush();
  expect((await table.type('ada is dying')).words).toContain('Health 40 → 0');
});

test('Dying as a mere reminder, as 0.1.0 saved it, takes no Health', async () => {
  const table = await ambush();
  const { campaign } = table.desk.game;
  const ada = table.character('Ada');
  campaign.act(() => campaign.characters.put({ ...ada, conditions: [{ name: 'Dying', rounds: null }] }));
  await table.type('ada strength', 'hurt ada 1');
  expect(table.health('Ada')).toEqual([39]);
});

test('“heal” with no amount is never a foe’s first aid, and “fully” needs none', async () => {
  const table = await ambush();
  await table.fight();
  await table.type('hurt ada 30');
  expect(await table.refusal('heal ada')).toContain('Add an amount');
  await table.type('heal ada fully');
  expect(table.health('Ada')).toEqual([40]);
});

test('the Heal action is first aid, even for a mage with a spell of that name', async () => {
  const table = await TestTable.sample('age');
  await table.type('oswin learns spell Heal (TN 10, 1-3 MP, heals 1d6 per MP)', 'hurt tam 5');
  const by = [table.character('Oswin').id];
  const begun = await table.call('line.compose', { line: '', click: { on: 'action', by, action: 'heal' } });
  const line = await table.call('line.compose', {
    line: begun,
    click: { on: 'people', ids: [table.character('Tam').id] },
  });
  expect((await table.call('line.preview', line)).draft.draft.action).toBe('heal');
  expect((await table.type('oswin heals tam 2 mana')).record.purpose.kind).toBe('cast');
});

test('healing that was left unapplied is on offer, though its target is down', async () => {
  const table = await TestTable.sample('age');
  await table.type('fight', 'hurt tam 99', 'heal tam d6', 'mira dex');
  expect(table.view.owed).toMatchObject([{ label: 'Apply to Tam' }]);
});

test('each hour of rest restores 1d6 + Magic in mana, to those who have spent some', async () => {
  const table = await TestTable.sample('age');
  expect(await table.refusal('party rests 2 hours')).toBe('That would restore nothing.');
  await table.edit('Oswin', { sheet: { mana: 0 } });
  table.script = [1, 2];
  await table.type('party rests 2 hours');
  const { mana, abilities } = table.character('Oswin').sheet;
  expect(mana).toBe(3 + 2 * abilities.Magic);
});
