import { describe, expect, test } from 'vitest';
import { DELUXE, skirmish, SWADE } from '../../testing/skirmish.ts';

const at =
  (...lines) =>
  async (table) => {
    await table.type(...lines.slice(0, -1));
    return table.modifier(lines.at(-1));
  };
const figure = (field) => (table) => table.figure('Ada', field);
const damage = (line) => async (table) => (await table.type(line, 'damage')).record.notation;
const dice = (line) => async (table) => {
  const [{ check }] = (await table.type(line)).record.sides;
  return [check.diceSet.count, check.modifiers.length];
};
const bennies = async (table) => {
  await table.call('sessions.start');
  return table.character('Ada').sheet.bennies;
};
const wounded = (line) => at('hurt ada 3', 'ada is shaken', line);
const toBeHit = (line) => at(`brute ${line}`);
const facing = (edge) => ({ brute: { edges: [edge] } });

/** Ada's Edge, what is looked at, and what that comes to in Adventure Edition and in Deluxe. */
const ROWS = [
  ['Alertness', at('ada notice'), 2, 2],
  ['Combat Reflexes', at('ada is shaken', 'ada unshake'), 2, 2],
  ['Combat Reflexes', at('ada spirit'), 0, 0],
  ['Nerves of Steel', wounded('ada notice'), -2, -2],
  ['Nerves of Steel', at('ada notice'), 0, 0],
  ['Improved Nerves of Steel', wounded('ada notice'), -1, -1],
  ['Nerves of Steel, Imp. Nerves of Steel', wounded('ada notice'), -1, -1],
  ['Nerves of Steel, Combat Reflexes', wounded('ada unshake'), 0, 0],
  ['Luck', bennies, 4, 4],
  ['Luck, Great Luck', bennies, 5, 5],
  ['Bad Luck (Major)', bennies, 2, 2],
  ['Block', figure('parry'), 7, 7],
  ['block, Block (Improved)', figure('parry'), 8, 8],
  ['Block', toBeHit('attacks ada gang 2'), 1, 2],
  ['Imp. Block', toBeHit('attacks ada gang 2'), 0, 2],
  ['Imp. Block', toBeHit('attacks ada gang 1'), 0, 1],
  ['Dodge', toBeHit('shoots ada'), -2, -1],
  ['Dodge', toBeHit('shoots ada light cover'), -2, -2],
  ['Dodge', toBeHit('attacks ada'), 0, 0],
  ['Improved Dodge', toBeHit('shoots ada'), -2, -2],
  ['Frenzy', dice('ada attacks brute frenzy'), [2, 0], [2, 1]],
  ['Frenzy, Improved Frenzy', dice('ada attacks brute frenzy'), [3, 0], [2, 0]],
  ['Frenzy', at('ada attacks brute frenzy'), 0, -2],
  ['Brawny', figure('size'), 1, 0],
  ['Brawny', figure('toughness'), 6, 6],
  ['Brawler', figure('toughness'), 6, 5],
  ['Brawler', damage('ada punches brute = 7 1'), 'd6!+d4!', 'd6!+2'],
  ['Brawler', damage('ada club brute = 7 1'), 'd6!+d6!', 'd6!+d6!'],
  ['Martial Artist', at('ada punches brute'), 1, 0],
  ['Martial Artist', damage('ada punches brute = 7 1'), 'd6!+d4!', 'd6!+d4!'],
  ['Martial Artist, Brawler', damage('ada punches brute = 7 1'), 'd6!+d4!', 'd6!+d4!+2'],
  ['Tough as Nails', figure('woundsBorne'), 4, 3],
  ['Tough as Nails, Tougher than Nails', figure('woundsBorne'), 5, 3],
  ['Tough as Nails', figure('toughness'), 5, 6],
  ['Iron Jaw', at('ada takes 9', 'soak'), 2, 0],
  ['Elan', at('ada takes 9', 'soak'), 0, 2],
  ['Hard to Kill', at('hurt ada 4', 'ada survives = 5 5'), 0, -3],
  ['Hard to Kill', wounded('ada vigor'), -3, -3],
  ['Marksman', at('ada shoots brute marksman'), 1, 2],
  ['Marksman', at('ada shoots brute long marksman'), -2, -2],
  ['Rock & Roll', at('ada shoots brute rof 3'), 0, 0],
  ['Rock and Roll!', at('ada shoots brute rof 3 running'), -4, -4],
  ['Steady Hands', at('ada shoots brute unsteady running'), -1, -4],
  ['Weapon Master', figure('parry'), 7, 7],
  ['Weapon Master, Master of Arms', figure('parry'), 8, 8],
  ['Weapon Master', damage('ada club brute = 11 1'), 'd6!+d6!+d8!', 'd6!+d6!+d6!'],
  ['Master of Arms', damage('ada club brute = 11 1'), 'd6!+d6!+d10!', 'd6!+d6!+d6!'],
  ['Master of Arms', damage('ada gun brute = 11 1'), '2d6!+d6!', '2d6!+d6!'],
  ['Assassin', damage('ada club brute drop = 3 1'), 'd6!+d6!+6', 'd6!+d6!+4'],
  ['Assassin', damage('ada club brute = 7 1'), 'd6!+d6!', 'd6!+d6!'],
  ['Attractive', at('ada persuasion'), 1, 2],
  ['Attractive, Very Attractive', at('ada persuasion'), 2, 4],
  ['Attractive', at('ada agility'), 0, 0],
  ['Charismatic', at('ada persuasion'), 0, 2],
  ['Low Light Vision', at('ada notice dim'), 0, 0],
  ['Low-Light Vision', at('dark', 'ada club brute'), 0, 0],
  ['Low Light Vision', at('ada notice pitch'), -6, -4],
  ['Night Vision', at('ada notice pitch'), 0, 0],
  ['Night Vision', at('dark', 'ada agility'), 0, 0],
  ['Night Vision', at('dark', 'ada notice without dark'), 0, 0],
  ['Night Vision, Low Light Vision', at('ada notice dark'), 0, 0],
  ['Brave', at('ada fear'), 2, 0],
  ['Fleet-Footed', figure('pace'), 8, 8],
  ['Small', figure('size'), -1, 0],
  ['Obese', figure('size'), 1, 0],
  ['Clueless', at('ada notice'), -1, 0],
  ['Clumsy', at('ada athletics'), -2, 0],
  ['Mean', at('ada persuasion'), -1, 0],
  ['Outsider (Minor)', at('ada persuasion'), -2, 0],
  ['Mild Mannered', at('ada intimidation'), -2, 0],
  ['Resilient', figure('woundsBorne'), 3, 3],
  ['Undead', wounded('ada unshake'), 0, 2],
  ['Construct', wounded('ada unshake'), 0, 2],
  ['Undead', figure('toughness'), 7, 7],
  ['Construct', figure('toughness'), 5, 5],
  ['Small', toBeHit('attacks ada'), 0, -2],
  ['Size 4 (Large)', toBeHit('attacks ada'), 0, 2],
  ['Huge', toBeHit('shoots ada'), 0, 4],
];

describe.each([SWADE, DELUXE])('in %s', (edition) => {
  test.each(ROWS)('%s (row %#)', async (edges, look, swade, deluxe) => {
    const table = await skirmish(edition, { ada: { edges: edges.split(', ') } });
    expect(await look(table)).toEqual(edition === SWADE ? swade : deluxe);
  });

  test('Elan counts on the rerolled attempt alone, and only for a Benny', async () => {
    const table = await skirmish(edition, { ada: { edges: ['Elan'] } });
    const outcome = async (...lines) => (await table.type(...lines)).record.sides[0].outcome;
    expect(await outcome('ada notice tn 5 = 3 1', 'benny = 2 1')).toMatchObject({
      total: 4,
      verdict: 'failure',
    });
    expect(table.frame.roll.sides[0].result.modifier).toBe(2);
    expect(await outcome('ada notice tn 5 = 3 1', 'reroll = 2 1')).toMatchObject({ total: 3 });
  });

  test('No Mercy', async () => {
    const table = await skirmish(edition, { ada: { edges: ['No Mercy'] } });
    const { record } = await table.type('ada club brute = 7 1', 'damage = 1 2', 'benny = 3 3');
    expect(record.outcome.total).toBe(edition === SWADE ? 8 : 6);
  });

  test.each([
    [6, 0],
    [9, 1],
  ])('Hardy and Shaken, a hit for %i is %i wounds', async (total, wounds) => {
    const table = await skirmish(edition, facing('Hardy'));
    await table.type('brute shaken', `brute takes ${total}`, 'apply');
    expect(table.character('Brute').sheet.wounds).toBe(wounds);
  });

  test('the Undead take no more from a called shot, and neither they nor Constructs bleed', async () => {
    expect(await damage('ada club brute head = 11 1')(await skirmish(edition, facing('Undead')))).toBe(
      'd6!+d6!',
    );
    const table = await skirmish(edition, facing('Construct'));
    await table.type('hurt brute 4', 'brute survives = 3 2');
    expect(table.conditions('Brute')).toEqual(['Injury (lasting)']);
  });

  test('a printed figure keeps its difference, and follows the sheet', async () => {
    const table = await skirmish(edition, { ada: { edges: ['Block'], parry: 7, toughness: 8 } });
    expect(table.character('Ada').sheet.differences).toEqual({ toughness: 3 });
    await table.edit('Ada', {
      sheet: { skills: [{ name: 'Fighting', sides: 12 }], attributes: { Vigor: { sides: 8 } } },
    });
    expect([await table.figure('Ada', 'parry'), await table.figure('Ada', 'toughness')]).toEqual([9, 9]);
    await table.edit('Ada', { sheet: { toughness: null } });
    expect(await table.figure('Ada', 'toughness')).toBe(6);
  });

  test('the sheet says what applies, and anything can be switched off', async () => {
    const table = await skirmish(edition, {
      ada: { edges: ['Alertness', 'Luck', 'Great Luck', 'Connections'], hindrances: ['Small'] },
    });
    const { features } = await table.call('characters.get', 1);
    expect(features.edges.map(({ listed, replacedBy }) => replacedBy || listed)).toEqual([
      '+2 Notice',
      'Great Luck',
      '+2 Bennies a session',
      '',
    ]);
    expect(features.hindrances[0].listed).toBe(edition === SWADE ? '−1 Size' : '');
    expect(await table.modifier('ada notice without alertness')).toBe(0);
    await table.call('characters.edit', { id: 1, path: ['sheet', 'edges', 0, 'use'], value: 'off' });
    expect(await table.modifier('ada notice')).toBe(0);
  });
});

test('Giant Killer, and Assassin against the Vulnerable', async () => {
  const table = await skirmish(SWADE, {
    ada: { edges: ['Giant Killer', 'Assassin'] },
    brute: { size: 3 },
    mook: { size: 2 },
  });
  await table.type('mook is stunned');
  expect([await damage('ada club brute = 7 1')(table), await damage('ada club mook = 3 1')(table)]).toEqual([
    'd6!+d6!+1d6!',
    'd6!+d6!+2',
  ]);
});

test('Strong Willed resists a Test, and Combat Reflexes ends Stunned', async () => {
  const table = await skirmish(SWADE, { brute: { edges: ['Strong Willed', 'Combat Reflexes'] } });
  const resisting = async (line) => (await table.type(line)).record.sides[1].check.modifiers;
  expect(await resisting('ada taunts brute = 1 2 / 5 1')).toEqual([{ name: 'Strong Willed', value: 2 }]);
  expect(await resisting('ada tests brute athletics = 1 2 / 5 1')).toEqual([]);
  expect(await at('brute stunned', 'brute unstun')(table)).toBe(0);
});

test('Charismatic gives one free reroll of Persuasion', async () => {
  const table = await skirmish(SWADE, { ada: { edges: ['Charismatic'] } });
  await table.type('ada persuasion = 2 1', 'charismatic = 5 1');
  expect([table.character('Ada').sheet.bennies, await table.refusal('charismatic')]).toEqual([
    3,
    'That roll has had its free reroll.',
  ]);
});

test.each([
  [[], 0, 1],
  [['Resilient'], 0, 2],
  [['Resilient', 'Very Resilient'], 0, 3],
  [[], 4, 2],
  [['Resilient'], 8, 4],
  [[], 12, 4],
])('an Extra with %o and Size %i is out at wound %i', async (edges, size, last) => {
  const table = await skirmish(SWADE, { mook: { edges, size } });
  for (let wound = 1; wound <= last; wound++) {
    await table.type('hurt mook 1');
    expect(table.summary('Mook').vitals.out).toBe(wound === last);
  }
});

test('a sheet copied from top to bottom comes to its printed figures', async () => {
  const table = await skirmish(SWADE, { ada: { skills: [], parry: 7, toughness: '9 (2)' } });
  const add = (list, text) => table.call('import.addToSheet', { id: 1, list, text });
  await add('skills', 'Fighting d8, Com. Knowledge d6');
  await add('edges', 'Block, Brawny, Brawler');
  await add('weapons', 'Colt 12/24/48 2d6+1 AP1 6 shots');
  await add('powers', 'Smite (2)');
  const { sheet } = table.character('Ada');
  expect(table.summary('Ada').vitals.guards.map(({ value, suffix }) => value + suffix)).toEqual([
    '7',
    '9 (2)',
  ]);
  expect([
    sheet.differences,
    sheet.skills[1].name,
    sheet.weapons.at(-1).shots,
    sheet.powers.at(-1).cost,
  ]).toEqual([{}, 'Common Knowledge', 6, 2]);
  await add('edges', 'Improved Block');
  expect(await table.figure('Ada', 'parry')).toBe(8);
});
