import { describe, expect, test } from 'vitest';
import { fixture, read, readFixture } from '../../../testing/reading.ts';

const savage = (text) => read(text, 'savage-adventure');
const ATTRIBUTES = 'Attributes: Agility d8, Smarts d6, Spirit d6, Strength d10, Vigor d8';
const FIGURES = 'Pace: 6; Parry: 5; Toughness: 7 (1)';
const block = (name, ...more) => [name, ATTRIBUTES, 'Skills: Fighting d6', FIGURES, ...more].join('\n');

test('a paste from a PDF, with broken lines, a lost comma and two creatures', () => {
  const [crawler, raker, ...others] = readFixture('savage-pasted.txt');
  expect(crawler).toMatchObject({
    name: 'Kiln Crawler',
    kind: 'foe',
    Attributes: 'Agility d6, Smarts d4, Spirit d8, Strength d12+3, Vigor d10',
    Skills: 'Athletics d6, Fighting d10, Knowledge (Clay, glazes) d8, Intimidation d6, Notice d8−2',
    Figures: 'Pace –, Parry 8, Toughness 12 (3), Size −1',
    Attacks:
      'Poker (Fighting, Str+d4), Sling (Shooting, 4/8/16, 2d4, AP 1, RoF 2), Pincers (Fighting, Str+d8)',
    Edges: 'Frenzy (Imp), Level Headed, Quick, Burrow, Size -1',
    unread: ['Treasure: Three blue bowls.'],
    sheet: { wildCard: false, pace: null },
  });
  expect(crawler.notes).toBe(
    'It sleeps in the ashes until someone lights a fire.\n\nSmarts d4 (A)\n\nNot understood on import:\nTreasure: Three blue bowls.',
  );
  expect(raker).toMatchObject({ name: 'Ash Raker', notes: '', Figures: 'Pace 7, Parry 4, Toughness 6' });
  expect(raker.sheet.attributes.Vigor.sides).toBe(8);
  expect(others).toEqual([]);
});

test('Markdown', () => {
  expect(readFixture('savage-markdown.md')).toMatchObject([
    {
      name: 'Belfry Owl',
      notes: 'An owl as tall as a door, which has learned to ring the hours.',
      Skills: 'Fighting d8, Notice d12+2, Faith d6',
      Figures: 'Pace 3, Parry 6, Toughness 9 (1), Size +2, Charisma −2',
      Attacks: 'Talons (Fighting, Str+d6, AP 2)',
      unread: [],
      remarks: ['Each power is set to roll Faith.'],
      sheet: {
        powers: [
          { name: 'Stun', cost: null, note: 'a peal of bells' },
          { name: 'Fear', cost: null },
        ],
      },
    },
  ]);
});

describe('the same creature', () => {
  const parts = [
    ATTRIBUTES,
    'Skills: Fighting d6, Common Knowledge d4, Notice d8-1',
    FIGURES,
    'Edges: Level Headed, Combat Reflexes',
    'Gear: Net (Range 3/6/12), long knife (Str+d4, AP 1).',
    'Powers: Bolt, Fear; Power Points: 10',
    'Special Abilities:',
    '• Sharp Teeth: Str+d6.',
    '• Aquatic: Swims at Pace 8.',
  ];
  const clean = ['Weir Hag', ...parts].join('\n');
  const sheets = (text) => savage(text).map(({ name, sheet, notes }) => ({ name, sheet, notes }));

  test.each([
    ['on one line', clean.replaceAll('\n', ' ')],
    [
      'with its sections in another order',
      ['Weir Hag', parts[3], parts[2], parts[1], parts[0], ...parts.slice(4)].join('\n'),
    ],
    ['double spaced', clean.replaceAll('\n', '\n\n')],
    ['without bullets', clean.replaceAll('• ', '')],
    ['with the bullets of a symbol font', clean.replaceAll('•', '\uf0b7')],
    ['without colons after its figures', clean.replace(/(Pace|Parry|Toughness):/g, '$1')],
    ['without the word Attributes', clean.replace('Attributes: ', '')],
    [
      'as HTML',
      `<h2>Weir Hag</h2>${parts.map((part) => `<p>${part.replace(/^\w+:/, '<b>$&</b>')}</p>`).join('')}`,
    ],
    ['quoted', clean.replace(/^/gm, '> ')],
  ])('%s', (_, text) => expect(sheets(text)).toEqual(sheets(clean)));

  test('wherever one line is broken', () => {
    const twice = `${clean}\n${clean.replace('Weir Hag', 'Crone')}`;
    const spaces = [...twice.matchAll(/(?<!•|Weir) /g)].map(({ index }) => index);
    for (const at of spaces) {
      const broken = `${twice.slice(0, at)}\n${twice.slice(at + 1)}`;
      expect(sheets(broken), broken).toEqual(sheets(twice));
    }
  });
});

test.each([
  ['after a list that ends in a word', `${block('Ox', 'Edges: Level', 'Headed')}\n${block('Mule')}`],
  ['above a description', `${block('Ox')}\n${block('Mule\nIt will not be hurried\nby anyone.')}`],
  ['under a chapter title', `Beasts of Burden\n\n${block('Ox')}\n\n${block('MULE')}`],
  ['as headings', `# Beasts\n## ${block('Ox\n### Stats')}\n## ${block('Mule')}`],
  ['before a section that precedes the attributes', `${block('Ox')}\n\n${block('Mule\nEdges: Iron\nJaw')}`],
])('finds the names %s', (_, text) => {
  expect(savage(text).map(({ name }) => name)).toEqual(['Ox', 'Mule']);
});

test('prose that holds a heading’s word stays prose', () => {
  const prose = 'It has two attributes: pride and patience.';
  expect(savage(block(`Ox\n${prose}`))).toMatchObject([{ name: 'Ox', notes: prose }]);
});

test('abilities that are only a name are told apart without bullets', () => {
  const [ox] = savage(block('Ox', 'Special Abilities', 'Size 2: Big.', 'Low Light Vision', 'Quick'));
  expect(ox.Edges).toBe('Size 2, Low Light Vision, Quick');
});

test('a Wild Card mark that survived the paste counts', () => {
  for (const name of ['Ox (Wild Card)', '[WC] Ox', '★ Ox', 'Ox\nWild Card']) {
    expect(savage(block(name))).toMatchObject([
      { name: 'Ox', notes: '', sheet: { wildCard: true, bennies: 2 } },
    ]);
  }
});

test('what cannot go on a sheet is listed, and so is what was assumed', () => {
  const [ox] = savage(
    `${ATTRIBUTES}\nSkills: Fighting d6, Riding, Notice d7, fighting d8\nParry: high; Toughness: 5`,
  );
  expect(ox).toMatchObject({ name: 'Unnamed', Skills: 'Fighting d6' });
  expect(ox.unread).toEqual(['Riding', 'Notice d7', 'Parry: high', 'Fighting d8, listed a second time']);
  expect(ox.remarks).toEqual([
    'Pace is not given, so it is 6 before any Edge.',
    'The sheet works out Parry, which the text lacks. Is it cut off?',
    'No name was found.',
  ]);
});

test('dice in an ability are damage only where they are stated as such', () => {
  const abilities = ['• Venom: 2d6 rounds of sleep.', '• Spit: Cone, damage 2d4.', '• Stomp: 900d6.'];
  const [ox] = savage(block('Ox', 'Special Abilities', ...abilities));
  expect(ox.Attacks).toBe('Spit (Shooting, 2d4), Stomp (Fighting)');
  expect(ox.unread).toEqual(['Damage of Stomp: 900d6']);
});

test('a block that is cut off, or out of range, is refused by name', () => {
  const text = fixture('savage-pasted.txt');
  expect(() => savage(text.slice(0, text.lastIndexOf('Strength')))).toThrow(
    'Ash Raker: The stat block has no die for Strength or Vigor. It may be cut off.',
  );
  expect(() => savage(block('Ox').replace('Parry: 5', 'Parry: 5000'))).toThrow(
    'Ox: Parry must be a whole number from 0 to 999.',
  );
});

test('a lost comma loses no weapon, and no Edge that works by its name', () => {
  const lists =
    'Edges: Brawny, Level Headed, Quick\nGear: Axe (Str+d6), bow (Range 12/24/48; Damage 2d6), Rope';
  const [{ sheet }] = savage(block('Ox', lists.replaceAll(',', '')));
  expect(sheet).toEqual(savage(block('Ox', lists))[0].sheet);
  expect([sheet.weapons.length, sheet.edges.length]).toEqual([2, 3]);
});

describe('printed figures', () => {
  const ox = (figures, edges, edition = 'savage-adventure') =>
    read(`Ox\n${ATTRIBUTES}\nSkills: Fighting d6\n${figures}\nEdges: ${edges}`, edition)[0];

  test('are kept as a difference only where they differ from the formula', () => {
    expect(ox(FIGURES, 'Luck').sheet.differences).toEqual({});
    expect(ox('Pace: 6; Parry: 7; Toughness: 5', 'Luck').sheet.differences).toEqual({
      parry: 2,
      toughness: -1,
    });
  });

  test('hold the Edges that change them', () => {
    const { Figures, sheet } = ox('Toughness: 8; Pace: 8; Parry: 6\nSize: 2', 'Fleet-Footed, Block, Brawny');
    expect(Figures).toBe('Pace 8, Parry 6, Toughness 8, Size +2');
    expect([sheet.pace, sheet.size, sheet.differences]).toEqual([6, 1, {}]);
    expect(ox(`Charisma: +2; ${FIGURES}`, 'Attractive', 'savage-deluxe').Figures).toContain('Charisma +2');
  });

  test('get the Edge’s effect where they are not stated', () => {
    expect(ox('Toughness: 7', 'Fleet-Footed, Block, Brawny')).toMatchObject({
      Figures: 'Pace 8, Parry 6, Toughness 7, Size +1',
      remarks: ['Pace is not given, so it is 6 before any Edge.', expect.stringContaining('Parry')],
    });
  });
});

test('an ability’s attack is natural, and a roll to resist is no damage', () => {
  const abilities = ['• Lash: Agi+d8.', '• Poison: Vigor -2.'];
  const [{ sheet }] = savage(block('Ox', 'Gear: Claw hammer (Str+d4)', 'Special Abilities', ...abilities));
  expect(sheet.weapons).toMatchObject([{ natural: false }, { damage: 'Agi+d8', natural: true }]);
});

test('a block that stops after its Attributes is cut off', () => {
  expect(() => savage(`Ox\n${ATTRIBUTES}`)).toThrow('It may be cut off');
});
