import { describe, expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

const sideOf = (entry, side = 0) => entry.record.sides[side];
const facesOf = (entry, side = 0) => sideOf(entry, side).outcome.dice.flatMap(({ faces }) => faces);

describe('amending', () => {
  test.each([
    ['amend +2', { total: 13, verdict: 'success' }],
    ['amend focus', { total: 13, verdict: 'success' }],
    ['amend tn 11', { total: 11, verdict: 'success' }],
    ['amend average', { total: 11, verdict: 'success' }],
    ['amend stealth', { total: 14, verdict: 'success' }],
    ['amend tam', { total: 10, verdict: 'failure' }],
    ['amend tam might', { total: 14, verdict: 'success' }],
  ])('“%s” keeps the dice, and verdict and TV follow', async (line, outcome) => {
    const table = await TestTable.sample('age');
    const before = await table.type('mira leg tn 13 = 4 3 2');
    const after = await table.type(line);
    expect([after.id, facesOf(after)]).toEqual([before.id, [4, 3, 2]]);
    expect(sideOf(after).outcome).toMatchObject(outcome);
    expect(after.revisions).toMatchObject([{ what: 'amended', before: before.record }]);
    expect(table.frame.roll.sides[0]).toMatchObject({
      verdict: outcome.verdict,
      result: { total: outcome.total },
    });
  });

  test('one side of an opposed test', async () => {
    const table = await TestTable.sample('age');
    const entry = await table.type('mira leg vs goalie speed = 541 / 461', 'amend goalie -1 = 1 2 3');
    expect([facesOf(entry, 0), sideOf(entry, 1).outcome.total, entry.record.contest.winner]).toEqual([
      [5, 4, 1],
      9,
      0,
    ]);
  });

  test('into a challenge and out again', async () => {
    const table = await TestTable.sample('age');
    await table.type('start cliff', 'tam climbing #none = 4 5 3', 'amend #cliff');
    expect(table.view.running[0].tally.progress).toBe(4);
    await table.type('amend #none');
    expect(table.view.running[0].tally.progress).toBe(0);
  });

  test('dice of another size cannot be kept', async () => {
    const table = await TestTable.sample('savage');
    await table.type('byrd persuasion = 11 2');
    expect(await table.refusal('amend notice')).toContain('these dice cannot be kept');
    expect(facesOf(await table.type('amend notice = 5 2'))).toEqual([5, 2]);
  });

  test('giving a public roll to someone hidden takes it off the TV', async () => {
    const table = await TestTable.sample('age');
    await table.type('mira stealth', 'amend lurker');
    expect(JSON.stringify(table.tvMessages)).not.toContain('Lurker');
  });

  test('applied damage follows an amendment and a strike', async () => {
    const table = await TestTable.sample('age');
    const health = () => table.character('Goalie').sheet.health;
    const { id } = await table.type('tam axe goalie = 654', 'damage = 3 3', 'apply', 'amend +2');
    expect(health()).toBe(8);
    await table.type('strike');
    expect(health()).toBe(18);
    await table.call('log.restore', { entry: id });
    expect(health()).toBe(8);
  });
});

test('editing a sheet never rewrites a roll', async () => {
  const table = await TestTable.sample('age');
  const { record } = await table.type('vessa deception = 1 2 3');
  await table.edit('Vessa Thorn', { sheet: { abilities: {} }, alias: '', name: 'Vessa' });
  expect([(await table.last()).record, table.frame.roll.sides[0].who.name]).toEqual([record, 'The Stranger']);
});

describe('Bennies', () => {
  test('the best attempt stands, until there are none left', async () => {
    const table = await TestTable.sample('savage');
    const entry = await table.type('byrd persuasion = 2 3', 'benny = 7 1', 'benny = 5 2', 'benny = 1 1');
    expect(sideOf(entry)).toMatchObject({ counting: 1, outcome: { total: 7 } });
    expect(await table.refusal('benny')).toBe('Byrd has no Bennies left.');
    expect(sideOf(await table.type('reroll = 9 1')).outcome.total).toBe(9);
    await table.type('give byrd benny');
    expect([table.character('Byrd').sheet.bennies, table.frame.earlier]).toEqual([1, []]);
  });

  test('bad faces cost no Benny', async () => {
    const table = await TestTable.sample('savage');
    await table.type('byrd persuasion = 2 3');
    expect(await table.refusal('benny = 8 2')).toContain('unfinished ace');
    expect(table.character('Byrd').sheet.bennies).toBe(3);
  });

  test('one member of a party roll rerolls alone', async () => {
    const table = await TestTable.sample('savage');
    await table.type('party notice = 2 1 / 2 1 / 2 1 / 2 1');
    expect(await table.refusal('benny')).toContain('Say who rerolls');
    const { record } = await table.type('benny ines = 5 1');
    expect(record.sides.map(({ outcome }) => outcome.total)).toEqual([2, 5, 2, 4]);
    expect(table.character('Ines').sheet.bennies).toBe(2);
  });
});

describe('a total that is called out', () => {
  test('is recorded with no faces, and moves with an amendment', async () => {
    const table = await TestTable.sample('age');
    expect(sideOf(await table.type('mira leg hard = total 15')).outcome).toMatchObject({
      total: 15,
      dice: [],
      verdict: 'success',
    });
    expect(sideOf(await table.type('amend -1')).outcome).toMatchObject({ total: 14, verdict: 'failure' });
    expect(await table.refusal('mira leg = total 21')).toBe('3d6+2 comes to 5 to 20, never 21.');
  });

  test('asks for the Dragon Die only where it is needed', async () => {
    const table = await TestTable.sample('age');
    await table.type('start cliff');
    expect(await table.refusal('tam climbing = total 15')).toContain('needs the Dragon Die');
    expect(await table.refusal('mira leg vs goalie dex = total 12 / total 12')).toContain(
      'needs the Dragon Die',
    );
    expect(await table.refusal('tam climbing = total 20 1')).toContain('cannot be 1');
    await table.type('tam climbing = total 15 dragon 4', 'total 12');
    expect(table.view.running[0].tally).toMatchObject({ progress: 4, ending: 'lost' });
  });
});

test('a standing modifier applies by name, and can be switched off for one roll', async () => {
  const table = await TestTable.sample('age');
  const names = async (line) => sideOf(await table.type(line)).check.modifiers.map(({ name }) => name);
  expect(await names('mira stealth without slippers')).toEqual(['Dexterity', 'focus']);
  expect(await names('mira stealth')).toEqual(['Dexterity', 'focus', 'Felt slippers']);
  expect(await names('mira dex')).toEqual(['Dexterity']);
});

describe('what followed from a roll follows a change to it', () => {
  const stateOf = ({ sheet, conditions }) => [sheet.wounds, conditions.length];
  async function soaked() {
    const table = await TestTable.sample('savage');
    const damage = await table.type('hurt byrd 1', 'kelt attack byrd = total 7', 'kelt damage = total 13');
    await table.type('byrd soak = total 9');
    expect(stateOf(table.character('Byrd'))).toEqual([1, 0]);
    return [table, damage.id];
  }

  test.each([
    ['log.strike', {}, [1, 0]],
    ['rolls.amend', { label: 'ouch' }, [1, 0]],
    ['rolls.amend', { modifier: -4 }, [1, 0]],
    ['rolls.amend', { modifier: 4 }, [2, 1]],
    ['rolls.followUp', { kind: 'reroll', faces: 'total 21' }, [3, 1]],
  ])('after a Soak roll, %s of the damage with %o leaves %o', async (name, input, state) => {
    const [table, entry] = await soaked();
    await table.call(name, { entry, ...input });
    expect(stateOf(table.character('Byrd'))).toEqual(state);
  });

  test.each([
    ['log.strike', {}],
    ['rolls.amend', { faces: '1 1 2' }],
  ])('%s that undoes a hit strikes its damage', async (name, input) => {
    const table = await TestTable.sample('age');
    const { id } = await table.type('tam attack goalie = 6 6 5');
    await table.type('damage', 'apply');
    await table.call(name, { entry: id, ...input });
    expect([table.character('Goalie').sheet.health, (await table.last()).struck]).toEqual([18, 'struck']);
  });

  test('Support that has been used leaves no penalty when it is struck', async () => {
    const table = await TestTable.sample('savage');
    const { id } = await table.type('ines support byrd spirit = total 5');
    await table.type('byrd persuasion');
    await table.call('log.strike', { entry: id });
    expect(table.character('Byrd').conditions).toEqual([]);
  });

  test('the hits of a burst are applied in turn', async () => {
    const table = await TestTable.sample('savage');
    await table.type('marlow drum kelt rof 3 = 7 7 1 2', 'damage = 3 3', 'damage = 3 3', 'apply');
    expect(stateOf(table.character('The Kelt'))).toEqual([1, 1]);
  });

  test('an amended trait leaves a challenge or joins it', async () => {
    const table = await TestTable.sample('age');
    await table.type(
      'start cliff',
      'tam climbing = 5 5 4',
      'amend jumping',
      'tam might tn 13 = 3 5 4',
      'amend climbing',
    );
    expect(table.view.running[0].tally).toMatchObject({ progress: 3, rolls: 1 });

    const savage = await TestTable.sample('savage');
    await savage.type('start kelt', 'byrd persuasion = 5 1');
    expect(await savage.refusal('amend taunt = 1 7')).toContain('Taunt is not listed');
  });

  test('amending a party roll changes everyone, unless one is named', async () => {
    const table = await TestTable.sample('age');
    const { record } = await table.type('party magic = 111 111 111 111', 'amend +2', 'amend tam +1');
    expect(record.sides.map(({ outcome }) => outcome.total)).toEqual([5, 6, 8, 5]);
  });
});
