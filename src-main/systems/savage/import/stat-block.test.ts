import { describe, expect, test } from 'vitest';
import { findings, fixture, read, readFixture } from '../../../testing/reading.ts';

const savage = (text) => read(text, 'savage-adventure');
const ATTRIBUTES = 'Attributes: Agility d8, Smarts d6, Spirit d6, Strength d10, Vigor d8';
const FIGURES = 'Pace: 6; Parry: 5; Toughness: 7 (1)';
const block = (name, ...more) => [name, ATTRIBUTES, 'Skills: Fighting d6', FIGURES, ...more].join('\n');

test('a paste from a PDF, with broken lines, a lost comma and two creatures', async () => {
  const [crawler, raker, ...others] = await readFixture('savage-pasted.txt');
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

test('Markdown', async () => {
  expect(await readFixture('savage-markdown.md')).toMatchObject([
    {
      name: 'Belfry Owl',
      notes: 'An owl as tall as a door, which has learned to ring the hours.',
      Skills: 'Fighting d8, Notice d12+2, Faith d6',
      Figures: 'Pace 3, Parry 6, Toughness 9 (1), Size +2, Charisma −2',
      Attacks: 'Talons (Fighting, Str+d6, AP 2)',
      unread: [],
      remarks: [
        'No cost is given for Stun, Fear, so the first casting asks for it.',
        'No Power Points are given.',
      ],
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
  const sheets = async (text) =>
    (await savage(text)).map(({ name, sheet, notes }) => ({ name, sheet, notes }));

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
  ])('%s', async (_, text) => expect(await sheets(text)).toEqual(await sheets(clean)));

  test('wherever one line is broken', async () => {
    const twice = `${clean}\n${clean.replace('Weir Hag', 'Crone')}`;
    const spaces = [...twice.matchAll(/(?<!•|Weir) /g)].map(({ index }) => index);
    for (const at of spaces) {
      const broken = `${twice.slice(0, at)}\n${twice.slice(at + 1)}`;
      expect(await sheets(broken), broken).toEqual(await sheets(twice));
    }
  });
});

test.each([
  ['after a list that ends in a word', `${block('Ox', 'Edges: Level', 'Headed')}\n${block('Mule')}`],
  ['above a description', `${block('Ox')}\n${block('Mule\nIt will not be hurried\nby anyone.')}`],
  ['under a chapter title', `Beasts of Burden\n\n${block('Ox')}\n\n${block('MULE')}`],
  ['as headings', `# Beasts\n## ${block('Ox\n### Stats')}\n## ${block('Mule')}`],
  ['before a section that precedes the attributes', `${block('Ox')}\n\n${block('Mule\nEdges: Iron\nJaw')}`],
])('finds the names %s', async (_, text) => {
  expect((await savage(text)).map(({ name }) => name)).toEqual(['Ox', 'Mule']);
});

test('prose that holds a heading’s word stays prose', async () => {
  const prose = 'It has two attributes: pride and patience.';
  expect(await savage(block(`Ox\n${prose}`))).toMatchObject([{ name: 'Ox', notes: prose }]);
});

test('abilities that are only a name are told apart without bullets', async () => {
  const [ox] = await savage(block('Ox', 'Special Abilities', 'Size 2: Big.', 'Low Light Vision', 'Quick'));
  expect(ox.Edges).toBe('Size 2, Low Light Vision, Quick');
});

test('a Wild Card mark that survived the paste counts', async () => {
  for (const name of ['Ox (Wild Card)', '[WC] Ox', '★ Ox', 'Ox\nWild Card']) {
    expect(await savage(block(name))).toMatchObject([
      { name: 'Ox', notes: '', sheet: { wildCard: true, bennies: 2 } },
    ]);
  }
});

test('what cannot go on a sheet is listed, and so is what was assumed', async () => {
  const [ox] = await savage(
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

test('dice in an ability are damage only where they are stated as such', async () => {
  const abilities = ['• Venom: 2d6 rounds of sleep.', '• Spit: Cone, damage 2d4.', '• Stomp: 900d6.'];
  const [ox] = await savage(block('Ox', 'Special Abilities', ...abilities));
  expect(ox.Attacks).toBe('Spit (Shooting, 2d4, area), Stomp (Fighting)');
  expect(ox.unread).toEqual(['Damage of Stomp: 900d6']);
});

test('a block that is cut off, or out of range, is left out or refused by name', async () => {
  const text = fixture('savage-pasted.txt');
  expect(await findings(text.slice(0, text.lastIndexOf('Strength')), 'savage-adventure')).toMatchObject({
    characters: [{ character: { name: 'Kiln Crawler' } }],
    leftOut: ['Ash Raker: The stat block has no die for Strength or Vigor. It may be cut off.'],
  });
  await expect(savage(block('Ox').replace('Parry: 5', 'Parry: 5000'))).rejects.toThrow(
    'Ox: Parry must be a whole number from 0 to 999.',
  );
});

test('a lost comma loses no weapon, and no Edge that works by its name', async () => {
  const lists =
    'Edges: Brawny, Level Headed, Quick\nGear: Axe (Str+d6), bow (Range 12/24/48; Damage 2d6), Rope';
  const [{ sheet }] = await savage(block('Ox', lists.replaceAll(',', '')));
  expect(sheet).toEqual((await savage(block('Ox', lists)))[0].sheet);
  expect([sheet.weapons.length, sheet.edges.length]).toEqual([2, 3]);
});

describe('printed figures', () => {
  const ox = async (figures, edges, edition = 'savage-adventure') =>
    (await read(`Ox\n${ATTRIBUTES}\nSkills: Fighting d6\n${figures}\nEdges: ${edges}`, edition))[0];

  test('are kept as a difference only where they differ from the formula', async () => {
    expect((await ox(FIGURES, 'Luck')).sheet.differences).toEqual({});
    expect((await ox('Pace: 6; Parry: 7; Toughness: 5', 'Luck')).sheet.differences).toEqual({
      parry: 2,
      toughness: -1,
    });
  });

  test('hold the Edges that change them', async () => {
    const { Figures, sheet } = await ox(
      'Toughness: 8; Pace: 8; Parry: 6\nSize: 2',
      'Fleet-Footed, Block, Brawny',
    );
    expect(Figures).toBe('Pace 8, Parry 6, Toughness 8, Size +2');
    expect([sheet.pace, sheet.size, sheet.differences]).toEqual([6, 1, {}]);
    expect((await ox(`Charisma: +2; ${FIGURES}`, 'Attractive', 'savage-deluxe')).Figures).toContain(
      'Charisma +2',
    );
  });

  test('get the Edge’s effect where they are not stated', async () => {
    expect(await ox('Toughness: 7', 'Fleet-Footed, Block, Brawny')).toMatchObject({
      Figures: 'Pace 8, Parry 6, Toughness 7, Size +1',
      remarks: ['Pace is not given, so it is 6 before any Edge.', expect.stringContaining('Parry')],
    });
  });
});

test('an ability’s attack is natural, and a roll to resist is no damage', async () => {
  const abilities = ['• Lash: Agi+d8.', '• Poison: Vigor -2.'];
  const [{ sheet }] = await savage(
    block('Ox', 'Gear: Claw hammer (Str+d4)', 'Special Abilities', ...abilities),
  );
  expect(sheet.weapons).toMatchObject([{ natural: false }, { damage: 'Agi+d8', natural: true }]);
});

test('a block that stops after its Attributes is cut off', async () => {
  await expect(savage(`Ox\n${ATTRIBUTES}`)).rejects.toThrow('It may be cut off');
});

const special = (...entries) => ['Special Abilities', ...entries.map((entry) => `• ${entry}`)].join('\n');
const guessed = (...words) => ({ remarks: words.map((text) => expect.stringContaining(text)) });

test.each([
  [special('Bite (Str+d6): It holds on.'), { Attacks: 'Bite (Fighting, Str+d6)', ...guessed() }],
  [
    special('Bite - Str+d6.', 'Claws. Str+d4, AP 1.'),
    { Attacks: 'Bite (Fighting, Str+d6), Claws (Fighting, Str+d4, AP 1)' },
  ],
  [
    special('Rock: Athletics; range 3/6/12; Str+d6.'),
    { Attacks: 'Rock (Athletics, 3/6/12, Str+d6)', Edges: '' },
  ],
  [
    special('Breath: All in a Cone Template make an Agility roll at -2 or suffer 2d10 cold damage.'),
    {
      Attacks: 'Breath (Shooting, 2d10, area)',
      ...guessed('taken for an attack', 'set to roll Shooting', 'It has no Shooting'),
    },
  ],
  [
    special('Weakness: Sunlight does 2d10 damage to it.'),
    { Attacks: '', ...guessed('2d10 is kept as text') },
  ],
  [special('Charge: It adds +1d6 damage after a run.'), { Attacks: '', ...guessed() }],
  [
    special('Maul: Str+d6, or Str+d10 when it is angry.'),
    { Attacks: 'Maul (Fighting, Str+d6)', ...guessed('Str+d10 is kept as text') },
  ],
  [
    special('Thick Hide: Armor +3.', 'Undead (it never tires, eats or sleeps)'),
    { Edges: 'Thick Hide, Undead' },
  ],
  [
    special(
      'Powers: Hags have 20 Power Points and know the following: bolt (1 PP, 2d6), fear and puppet.',
      'Hardy',
    ),
    {
      Powers: 'Bolt (1 PP, 2d6), Fear, Puppet (5 rounds)',
      Figures: expect.stringContaining('Power Points 20'),
      Edges: 'Hardy',
      unread: [],
    },
  ],
  [
    'Powers (15 PP): Blast, Fly',
    {
      sheet: { maxPowerPoints: 15 },
      ...guessed('Blast is given its usual figures: 2d6', 'Fly is given', 'Spellcasting', 'No cost'),
    },
  ],
  [
    'Gear:\n- Weapons: Most of them carry clubs, which do Str+d4 damage, and a few have a short bow (range 12/24/48, damage 2d6).',
    {
      Attacks: 'Clubs (Fighting, Str+d4), Short Bow (Shooting, 12/24/48, 2d6)',
      ...guessed('out of a sentence', 'out of a sentence', 'It has no Shooting'),
    },
  ],
  [
    'Gear: Longsword, boulder (3/6/12, Str+d6), chakram (3/6/12, Str+d4)',
    {
      Attacks: expect.stringContaining('Boulder (Athletics'),
      ...guessed('Longsword states no damage', 'Chakram names no skill', 'It has no Athletics'),
    },
  ],
  [
    'Gear: Knife (Str+d4). Axe (Str+d6, AP 1) with spike (Str+d4).',
    { Attacks: 'Knife (Fighting, Str+d4), Axe (Fighting, Str+d6, AP 1), Spike (Fighting, Str+d4)' },
  ],
  [
    'Gear: Half have clubs (Str+d4), the rest have spears (Str+d6) or axes (Str+d8).',
    { Attacks: 'Clubs (Fighting, Str+d4), Spears (Fighting, Str+d6), Axes (Fighting, Str+d8)' },
  ],
  [
    'Gear: Sword (Str+d8 plus 1d6 fire), axe (Str+d8+1, +1 Fighting)',
    guessed('1d6 is kept as text', '“+1 Fighting” is kept as text'),
  ],
  [
    'Gear: Zapper (Range 5/10/20; Damage 2d6 nonlethal; RoF 1-2)',
    { Attacks: 'Zapper (Shooting, 5/10/20, 2d6, RoF 2)', ...guessed('It has no Shooting') },
  ],
  [
    'Weapon\tRange\tDamage\tAP\nSling\t4/8/16\t2d4\t1\nCutlass\t—\tStr+d6\t—',
    { Attacks: 'Sling (Shooting, 4/8/16, 2d4, AP 1), Cutlass (Fighting, Str+d6)', unread: [] },
  ],
  [special('Spit: Range 3/6/12, 2d6 acid.'), { Attacks: 'Spit (Shooting, 3/6/12, 2d6)' }],
  [
    special('Bite: Str+d6; Claws: Str+d8, AP 2.'),
    { Attacks: 'Bite (Fighting, Str+d6), Claws (Fighting, Str+d8, AP 2)' },
  ],
  [
    special('Bite: Str\n+ d6.', 'Size:\n- 2'),
    { Attacks: 'Bite (Fighting, Str+d6)', Figures: expect.stringContaining('Size −2') },
  ],
  [
    special('Size: Large (+4)', 'Resistance to Magic 4'),
    { Edges: 'Size, Resistance to Magic 4', Figures: expect.stringContaining('Size +4') },
  ],
  ['Charisma:\n- 2; Grit: 3', { Figures: expect.stringContaining('Charisma −2'), unread: ['Grit: 3'] }],
  [
    'Powers: Bolt (1 PP, 2d6/3d6). PP: 15',
    { Powers: 'Bolt (1 PP, 2d6)', ...guessed('3d6 is kept as text', 'Spellcasting') },
  ],
  ['\n## Swamp Gas\n\nIt burns.\n\n• Bite: Str+d8.', { Attacks: '', unread: ['Bite: Str+d8.'] }],
  [
    'Edges: Martial Artist\nGear: Fists (Str+d4)',
    { Attacks: 'Fists (Fighting, Str)', ...guessed('hold Martial Artist') },
  ],
  [
    'Rank: Seasoned\nHindrances: Loyal',
    { kind: 'pc', inScene: false, sheet: { wildCard: true, bennies: 3 }, ...guessed('a hero') },
  ],
  ['\n## Variant\n\n- Paralysis: A bite stuns.', { Edges: '', unread: [] }],
])('%s', async (more, expected) => expect(await savage(block('Ox', more))).toMatchObject([expected]));

test.each([
  [
    '> [!statblock] Ox\n> attributes: Agi d8, Sma d6, Spi d6, Str d10, Vig d8\n> pace: 6\n> special:\n> - [[Hardy]]',
    'Ox',
  ],
  [
    '---\ntags: [foe]\nattributes: { agility: d8, smarts: d6, spirit: d6, strength: d10, vigor: d8 }\npace: 6\ntraits:\n  - name: Hardy\n---\nA note.',
    'Old Ox',
  ],
  [
    '# Ox\n```statblock\nstats: [d8, d6, d6, d10, d8]\npace: 6\nspecial_abilities:\n  - [Hardy, It never tires.]\n```',
    'Ox',
  ],
])('Obsidian’s forms: %#', async (text, name) => {
  expect(await read(text, 'savage-adventure', 'Old Ox.md')).toMatchObject([
    { name, Attributes: ATTRIBUTES.replace('Attributes: ', ''), Edges: 'Hardy', unread: [] },
  ]);
});

test('a name in doubt is flagged, unless the other names settle it', async () => {
  const named = async (text) => (await savage(text)).map(({ name, remarks }) => [name, ...remarks].join(' '));
  expect(await named(`Ox\n\nBeast Of Burden\n\n${block('').trim()}`)).toEqual([
    'Beast Of Burden The name could also be “Ox”.',
  ]);
  const subtitled = ['Ox', 'Mule', 'Elk'].map((name) => block(`## ${name}\nLarge Beast`)).join('\n\n');
  expect(await named(subtitled)).toEqual(['Ox', 'Mule', 'Elk']);
  expect(await named(['Guard 1', 'Guard 2', 'Guard 3'].map((name) => block(name)).join('\n'))).toEqual([
    'Guard 1',
    'Guard 2',
    'Guard 3',
  ]);
  expect(await named(block('# The Crypt\nIt is dark here.\n\nGuards (2 per hero)'))).toEqual(['Guards']);
});

test('skills as Deadlands spells them, and attributes in two letters', async () => {
  const text = `Ox\nAttributes: Ag d8, Sm d6, Sp d6, St d10, Vi d8\nSkills: Fightin' d8, Shootin’ d10\n${FIGURES}\nGear: Colt (12/24/48, 2d6)`;
  expect(await savage(text)).toMatchObject([
    { Skills: 'Fighting d8, Shooting d10', unread: [], remarks: [] },
  ]);
});

test.each([
  ['Mill Guards (4): Bored men who would rather be\nat home.', 'Mill Guards'],
  ['Deck Hands. They follow Mary anywhere.', 'Deck Hands'],
  ['Combat Drone Mk 2\nIt hums.', 'Combat Drone Mk 2'],
  ['WC-12 Droid', 'WC-12 Droid'],
  ['### Kael — Keeper of Boars', 'Kael'],
])('the name in “%s”', async (opening, name) => {
  expect((await savage(`${block('Ox')}\n\n${block(opening)}`))[1]).toMatchObject({
    name,
    sheet: { wildCard: false },
  });
});

test('a description can make a Wild Card, and YAML that is none is text', async () => {
  expect(await savage(`---\nstatus: *draft*\n---\n\n${block('# Sten\nSten is a Wild Card.')}`)).toMatchObject(
    [{ name: 'Sten', sheet: { wildCard: true }, ...guessed('By its description') }],
  );
});

describe('as GMs write in their own notes', () => {
  const BODY =
    'Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6, Shooting d6, Faith d6, Acid Spit d8\nPace: 6; Parry: 5; Toughness: 5\n';
  const some = (text) => expect.arrayContaining([expect.stringContaining(text)]);

  test.each([
    ['Gear: Rapier - STR(d6)+d4', { Attacks: 'Rapier (Fighting, Str+d4)' }],
    [
      'Gear: Shotgun — 12/24/48, Damage 3d6/2d6/1d6 at each range, RoF 1',
      { Attacks: expect.stringMatching(/^Shotgun \(Shooting, 12\/24\/48, 1-3d6/) },
    ],
    [
      'Gear: Revolver — 10/20/40, 2d6, AP —, RoF 1, Shots 6',
      { sheet: { weapons: [{ name: 'Revolver', shots: 6, ap: 0 }], gear: [] } },
    ],
    ['Gear: Pistol, in a boot - 10/20/40, 2d4', { sheet: { weapons: [{ name: 'Pistol, in a boot' }] } }],
    ['Gear: Dart thrower (3/6/12)', { remarks: some('states no damage') }],
    [
      'Powers: Armor, healing, smite (15 Power Points).',
      {
        sheet: { maxPowerPoints: 15, powers: [{}, {}, { name: 'Smite', cost: null }] },
        remarks: some('not for a cost'),
      },
    ],
    ['Powers: Healing, smite (2 PP)', { sheet: { maxPowerPoints: 0, powers: [{}, { cost: 2 }] } }],
    [
      'Special Abilities: Infravision, Size -1',
      { Edges: 'Infravision, Size -1', Figures: expect.stringContaining('Size −1') },
    ],
    ['Special Abilities: none', { Edges: '' }],
    ['Special Abilities:\n• Kick -- Strength', { Attacks: 'Kick (Fighting, Str)' }],
    ['Special Abilities:\n• Acid Spit: Range 2/4/8, 2d6', { sheet: { weapons: [{ skill: 'Acid Spit' }] } }],
    [
      'Special Abilities:\n• Hardy: Tough.\n**Tactics:** It waits.',
      { Edges: 'Hardy', notes: expect.stringContaining('It waits') },
    ],
    [
      'Edges & Hindrances: Noble, Brawny / Loyal',
      { Edges: 'Noble, Brawny', Hindrances: 'Loyal', unread: [] },
    ],
    ['Edges and Hindrances: Noble, Loyal', { remarks: some('one list') }],
    [
      '- **Weapons**: Axe (Str+d6)\n- **Special Abilities**: Low Light Vision, Hardy',
      { Edges: 'Low Light Vision, Hardy', sheet: { gear: [] } },
    ],
    [
      '| **Attacks** | Horns: Str+d6; Bite: Str+d4 |',
      { Attacks: 'Horns (Fighting, Str+d6), Bite (Fighting, Str+d4)' },
    ],
  ])('%s', async (ending, expected) => {
    expect(await read(`Warden\n${BODY}${ending}`, 'savage-adventure')).toMatchObject([expected]);
  });

  test.each([
    '**MOSS WARDEN** — Extra',
    'Example: Moss Warden',
    '## Moss Warden\n| Field | Value |\n|---|---|\n| **Size** | 1 |\n| **Usual use** | Extra |',
  ])('the name in %j', async (opening) => {
    expect(await read(`${opening}\n${BODY}`, 'savage-adventure')).toMatchObject([{ name: 'Moss Warden' }]);
  });
});
