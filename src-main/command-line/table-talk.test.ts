import { expect, test } from 'vitest';
import { rollRemarks } from '#shared/paper';
import { TestTable } from '../testing/table.ts';

async function train(...lines) {
  const table = await TestTable.sample('adventure');
  const text = 'Bolt (1 PP), Protection (1 PP), Detect/Conceal Arcana (2 PP)';
  await table.call('import.addToSheet', { id: table.character('Odile').id, list: 'powers', text });
  await table.type('add 4 robbers', ...lines);
  return table;
}

const conditionsOf = (table, name) => table.character(name).conditions.map((one) => one.name);
const totalOf = ({ record }) => record.sides[0].outcome.total;

test('what a test is for stays off the TV, and the preview says that it is left out', async () => {
  const table = await train();
  const line = 'kit notice to spot the ambush';
  expect((await table.call('line.preview', line)).preview.details[0]).toContain(
    '“spot the ambush” is left out',
  );
  await table.type(line);
  expect(table.frame.roll.sides[0].trait).toBe('Notice');
  expect(JSON.stringify(table.tvMessages)).not.toContain('ambush');
});

test('a modifier and an option that were clicked both count', async () => {
  const table = await train();
  const click = (line, click) => table.call('line.compose', { line, click });
  const line = await click('kit notice -4', { on: 'option', id: 'dark', value: 1 });
  expect(totalOf(await table.type(`${line} = 3 2`))).toBe(-5);
});

test.each(['kit spends a benny = 3 5', 'kit bennies 3 5', 'kit uses a benny to reroll = 3 5'])(
  'right after a roll, “%s” rerolls it',
  async (line) => {
    const table = await train('juno, kit notice = 2 2 / 3 2');
    const { record } = await table.type(line);
    expect([record.sides[1].outcome.total, table.character('Kit').sheet.bennies]).toEqual([5, 3]);
  },
);

test('later, it only spends one, and the bare word asks how many there are', async () => {
  const table = await train('kit notice = 3 2', 'note Time passes', 'kit spends a benny');
  expect((await table.last()).record.kind).toBe('event');
  expect((await table.call('line.preview', 'kit bennies')).preview.subject).toBe('Kit: Bennies 3');
});

test('an earlier roll is amended or struck by its roller’s name', async () => {
  const table = await train('fight');
  const { id } = await table.type('robber 1 shoots kit = 5');
  await table.type('juno notice', 'robber 1 attack had medium cover');
  const entry = () => table.desk.game.campaign.log.get(id);
  expect(totalOf(entry())).toBe(1);
  await table.type("strike robber 1's attack");
  expect([entry().struck, (await table.last()).struck]).toEqual(['struck', null]);
});

test('“failed” names those who failed the latest test', async () => {
  const table = await train('kit, juno, bruno vigor = 2 3 / 5 2 / 1 1', 'failed fatigued');
  expect(['Kit', 'Juno', 'Bruno'].map((name) => table.character(name).sheet.fatigue)).toEqual([1, 0, 1]);
});

test('cover that someone takes counts against shots until they leave it, and is not added to itself', async () => {
  const table = await train('fight', 'kit takes heavy cover', 'kit takes cover');
  const totals = [];
  for (const line of ['robber 1 shoots kit', 'robber 2 shoots kit medium cover', 'robber 3 punches kit'])
    totals.push(totalOf(await table.type(`${line} = 5`)));
  expect(totals).toEqual([3, 1, 5]);
  await table.type('kit leaves cover');
  expect(conditionsOf(table, 'Kit')).toEqual([]);
});

test('extra damage costs a power 2 more, and adds a die', async () => {
  const table = await train('odile casts bolt at lazar extra damage = 5 2');
  expect(table.character('Odile').sheet.powerPoints).toBe(12);
  expect((await table.type('damage = 1 2 3')).record.outcome.total).toBe(6);
});

test.each([['party rests'], ['play']])(
  'a power that lasts for rounds does not outlast “%s”',
  async (line) => {
    const table = await train('odile casts detect arcana = 5 2');
    expect(conditionsOf(table, 'Odile')).toEqual(['Detect/Conceal Arcana']);
    await table.type(line);
    expect(conditionsOf(table, 'Odile')).toEqual([]);
  },
);

test('in a Dramatic Task the rounds count for a power, and Support with any trait helps the task’s roll', async () => {
  const table = await train(
    'odile casts protection on kit = 5 2',
    'start "Bomb" repair 9 in 3 for kit',
    'next',
  );
  expect(table.character('Kit').conditions[0].rounds).toBe(4);
  await table.type('kit redraws', 'card kit 9H', 'bruno, juno support kit with strength = 5 2 / 5 2');
  const { modifiers } = (await table.type('kit repair = 3 2')).record.sides[0].check;
  expect(modifiers.filter(({ name }) => name.startsWith('Support'))).toMatchObject([{ value: 2 }]);
});

test.each([
  ['5 2 / 2 3', 'Juno'],
  ['2 3 / 5 2', 'Lazar'],
])('to interrupt is an opposed roll, and with %s the turn is %s’s', async (faces, name) => {
  const table = await train('fight', 'card lazar red joker', 'juno holds');
  const { record } = await table.type(`juno interrupts lazar ${name === 'Juno' ? '+9' : ''} = ${faces}`);
  expect(record.sides.map(({ check }) => check.trait)).toEqual(['Athletics', 'Athletics']);
  const { order, turn } = table.desk.game.campaign.fight;
  expect(order.find(({ key }) => key === turn)).toMatchObject({
    members: [table.character(name).id],
    onHold: false,
  });
});

test('gear that is added with a bonus in brackets gives it', async () => {
  const table = await train();
  const { id } = table.character('Kit');
  const toughness = () => table.view.present.find((one) => one.id === id).vitals.guards[1].value;
  const before = toughness();
  await table.call('import.addToSheet', { id, list: 'gear', text: 'Leather jacket (+1 Armor)' });
  expect(toughness()).toBe(before + 1);
});

test('dice restore mana, and follow a correction', async () => {
  const table = await TestTable.sample('age');
  const mana = () => table.character('Oswin').sheet.mana;
  await table.type('give oswin Lyrium (restores 1d6+4 mana)');
  const { gear } = await table.call('characters.quickSheet', [table.character('Oswin').id]);
  expect(gear.at(-1)).toMatchObject({ name: 'Lyrium', restoring: { notation: '1d6+4', restores: 'mana' } });
  await table.type('oswin mana 0', 'oswin regains 1d6+4 mana = 2');
  expect(mana()).toBe(6);
  await table.type('amend = 5');
  expect(mana()).toBe(9);
  await table.type('strike');
  expect(mana()).toBe(0);
});

test('an item is handed over by a part of its name', async () => {
  const table = await TestTable.sample('age');
  await table.type('give mira 2 lesser healing potions');
  const things = await table.call('rewards.read', 'healing potion');
  await table.call('rewards.give', {
    ids: [table.character('Tam').id],
    from: table.character('Mira').id,
    things,
  });
  expect(table.character('Tam').sheet.gear.at(-1)).toMatchObject({ name: 'Lesser healing potion', count: 1 });
});

test.each([['tam'], ['goalie']])('dice for 3 rounds come due on 3 turns of %s', async (name) => {
  const table = await TestTable.sample('age');
  await table.type(
    'remove vessa',
    'remove lurker',
    'fight',
    'init tam = 6 6 6',
    'init mira = 5 5 5',
    'init goalie = 1 1 1',
    'next',
  );
  await table.type(`${name} is burning 1d6 for 3 rounds`);
  let turns = 0;
  for (let step = 0; step < 30; step++) {
    await table.type('next');
    const { order, turn } = table.desk.game.campaign.fight;
    const acting = table.desk.game.campaign.characters.get(order.find(({ key }) => key === turn).members[0]);
    if (acting.conditions.length > 0) turns++;
  }
  expect(turns).toBe(3);
});

test('the TV does not say that a caster helps herself', async () => {
  const table = await train('odile casts protection on herself');
  expect([table.frame.roll.targets, rollRemarks(table.frame.roll)]).toEqual([['Odile'], '']);
});

test('“is disguised as” gives an alias, and is never a reminder', async () => {
  const table = await train('lazar is disguised as "The Porter"', 'lazar notice');
  expect(table.frame.roll.sides[0].who.name).toBe('The Porter');
  expect(await table.refusal('lazar is disguised')).toContain('As whom?');
});

test('a foe can pay what is not on their sheet, and loot with dice is a weapon', async () => {
  const table = await train(
    'lazar gives kit, juno $50',
    'give kit Anchor (Str+d8)',
    'give kit a tonic (heals 1d4)',
  );
  expect(['Kit', 'Juno'].map((name) => table.character(name).sheet.money)).toEqual([25, 25]);
  expect(table.character('Kit').sheet.weapons.map(({ name }) => name)).toEqual(['Knife', 'Anchor']);
  expect(await table.refusal('bruno gives kit $5')).toContain('no Money');
});

test('a first casting with extra damage remembers the plain cost', async () => {
  const table = await train('odile gains power Burst', 'odile casts burst at lazar extra damage 4 pp = 5 2');
  expect(table.character('Odile').sheet.powers.at(-1).cost).toBe(2);
});

test('only a scene’s one handout answers to a word for its kind', async () => {
  const table = await TestTable.of('savage-adventure');
  await table.call('handouts.create', { text: 'Come at dawn.' });
  await table.type('show the letter');
  expect(table.frame.exhibit).toMatchObject({ text: 'Come at dawn.' });
  expect(await table.refusal('show map')).toContain('No handout');
  await table.call('handouts.create', { text: 'It was the cook.' });
  expect(await table.refusal('show letter')).toContain('No handout');
});

test.each([
  ['lazar', 'public'],
  ['cinderhulk', 'secret'],
])('the party rolls against one total of %s, and both rolls are %s', async (name, visibility) => {
  const table = await train();
  table.script = [3, 2];
  await table.type(`party notice vs ${name} stealth +9`);
  const [first, second] = await table.call('log.page', { before: null, count: 2 });
  expect([first.visibility, second.visibility]).toEqual([visibility, visibility]);
  expect([second.record.tn, second.record.sides.length]).toEqual([totalOf(first) + 1, 5]);
  await table.type('undo');
  expect(table.desk.game.campaign.log.get(first.id).struck).toBe('undone');
});

test.each([
  'ghouls stealth vs kit notice',
  'cinderhulk stealth vs party notice',
  'lazar, ghouls stealth vs kit',
  'party notice vs cinderhulk veiled',
  'secret lazar stealth vs party notice',
])('with someone hidden on either side, “%s” changes nothing on the TV', async (line) => {
  const table = await train('add 3 hidden ghouls');
  const sent = table.tvMessages.length;
  await table.type(line);
  expect((await table.last()).record.form).toBe('party');
  expect(table.tvMessages).toHaveLength(sent);
});

test('a Benny that wins an interrupt gives the turn', async () => {
  const table = await train(
    'fight',
    'card lazar red joker',
    'kit holds',
    'kit interrupts lazar = 1 2 / 3 2',
    'benny kit = 15 5',
  );
  const { order, turn } = table.desk.game.campaign.fight;
  expect(order.find(({ key }) => key === turn).members).toEqual([table.character('Kit').id]);
});

test('whoever is Prone and drops prone stays so, and a scroll with dice is gear', async () => {
  const table = await train('kit prone', 'kit drops prone', 'give kit Scroll of Fire 2d6');
  expect(conditionsOf(table, 'Kit')).toEqual(['Prone']);
  expect(table.character('Kit').sheet.weapons).toHaveLength(1);
});

test('of two groups of one name, the one whose turn it is attacks', async () => {
  const table = await train('add 2 robbers', 'fight', 'card robber 5 red joker');
  const { record } = await table.type('robbers attack bruno');
  expect(record.sides.map(({ actor }) => actor.name)).toEqual(['Robber 5', 'Robber 6']);
});

test('a second shot in a turn is with the same weapon, and a bare reload is of all', async () => {
  const table = await train('fight', 'card juno red joker', 'juno carbine lazar');
  expect((await table.type('juno shoots lazar')).record.purpose.item).toBe('Carbine');
  await table.type('juno tommy lazar', 'juno reloads');
  expect(table.character('Juno').sheet.weapons.every(({ fired }) => fired === 0)).toBe(true);
});

test('a weapon is found by the end of its name', async () => {
  const table = await train('give bruno Sledgehammer (Str+d8)');
  expect((await table.type('bruno attacks lazar with hammer')).record.purpose.item).toBe('Sledgehammer');
});

test('an amendment that names another foe changes the target, and a strike can name the kind of roll', async () => {
  const table = await train('bruno attacks robber 1 = 7 2', 'oops that was lazar');
  const { id, record } = await table.last();
  expect([record.sides[0].actor.name, record.purpose.targets[0].name]).toEqual(['Bruno', 'Lazar']);
  await table.type('bruno notice', 'strike bruno attack');
  expect(table.desk.game.campaign.log.get(id).struck).toBe('struck');
});

test('an ace can be typed face by face in an opposed roll too', async () => {
  const { record } = await (await train()).type('kit stealth vs lazar notice = 8 5 3 2 1');
  expect(record.sides.map(({ outcome }) => outcome.dice.map(({ faces }) => faces))).toEqual([
    [[8, 5], [3]],
    [[2], [1]],
  ]);
});

test('a list of approaches is several, a task goes by its cards, and help needs no trait there', async () => {
  const table = await train();
  const approaches = [{ trait: 'Repair, Occult -2 or Smarts, tn 5', tn: 4 }];
  await table.call('challenges.create', {
    title: 'Bomb',
    kind: 'task',
    goal: 9,
    rounds: 3,
    approaches,
    start: true,
  });
  expect(table.desk.game.campaign.challenges.all().at(-1).approaches).toEqual([
    { trait: 'Repair', tn: 4 },
    { trait: 'Occult', tn: 6 },
    { trait: 'Smarts', tn: 5 },
  ]);
  await table.type('card odile red joker');
  expect(table.view.nextStep).toMatch(/^Odile /);
  expect((await table.type('kit supports odile')).record.purpose.kind).toBe('support');
});

test.each([
  ['5 2', 13],
  ['9 2', 14],
])('with Channeling, a casting of %s leaves %i Power Points', async (faces, left) => {
  const table = await train('odile gains edge Channeling', `odile casts detect arcana = ${faces}`);
  expect(table.character('Odile').sheet.powerPoints).toBe(left);
});

test('a potion adds the ability of whoever drinks it', async () => {
  const table = await TestTable.sample('age');
  for (const [name, value] of [
    ['Tam', 3],
    ['Mira', 1],
  ])
    await table.call('characters.edit', {
      id: table.character(name).id,
      path: ['sheet', 'abilities', 'Constitution'],
      value,
    });
  const totals = [];
  for (const name of ['tam', 'mira'])
    totals.push((await table.type(`heal ${name} 2d6+Constitution = 3 4`)).record.outcome.total);
  expect(totals).toEqual([10, 8]);
  expect(await table.refusal('heal tam, mira 2d6+Constitution')).toContain('one at a time');
});

test('after Lightning Attack the next step is the same one’s second attack', async () => {
  const table = await TestTable.sample('age');
  await table.type('add 3 wolves', 'fight');
  await table.try('line.run', { line: 'act wolf 1' });
  await table.type('wolf 1 attacks tam = 6 6 5', 'stunt lightning', 'damage', 'apply');
  expect(table.view.nextStep).toBe('Wolf 1 attack Tam');
});

test('whoever regenerates is offered that on their turn, while they are hurt', async () => {
  const table = await TestTable.sample('age');
  const { id } = table.character('Goalie');
  await table.call('import.addToSheet', {
    id,
    list: 'talents',
    text: 'Regenerate (regains 3 Health a round)',
  });
  await table.type('fight', 'init goalie = 6 6 6');
  const offered = () => table.view.fight.turns.flatMap(({ regenerating }) => regenerating);
  expect(offered()).toEqual([]);
  await table.type('hurt goalie 5');
  expect(offered()).toEqual([{ id, amount: '3' }]);
});

test.each([
  ['party stealth vs lazar', 4],
  ['lazar stealth vs party notice', 2],
])('after a total of 2, “%s” is against TN %i', async (line, tn) => {
  const table = await train('lazar raises stealth to d6');
  table.script = [2, 2];
  expect((await table.type(line)).record.tn).toBe(tn);
});

test('damage “for” someone with a hit waiting is theirs, and does not fall on them', async () => {
  const table = await train('fight', 'robber 3 attacks kit = 17', 'robber 4 notice');
  const { record } = await table.type('roll damage for robber 3');
  expect([record.actor.name, record.damage.targets[0].name]).toEqual(['Robber 3', 'Kit']);
});

test('Puppet is an opposed roll, and is paid in full though it is resisted', async () => {
  const table = await train('odile gains power Puppet (3 PP)');
  const { record } = await table.type('odile casts puppet on lazar = 5 2 / 7 2');
  expect([record.sides[1].check.trait, record.contest.winner]).toEqual(['Spirit', 1]);
  expect(table.character('Odile').sheet.powerPoints).toBe(12);
});

test('Double Tap adds 1 to the shot and to its damage, and fires twice', async () => {
  const table = await train('juno gains edge Double Tap');
  expect(totalOf(await table.type('juno double taps lazar with carbine = 3 2'))).toBe(4);
  expect((await table.type('damage')).record.damage.effects).toMatchObject([
    { name: 'Double Tap', amount: 1 },
  ]);
  expect(table.character('Juno').sheet.weapons.find(({ name }) => name === 'Carbine').fired).toBe(2);
});

test('effects with no rounds outlast a fight only if they were given before it', async () => {
  const table = await TestTable.sample('age');
  await table.call('import.addToSheet', {
    id: table.character('Oswin').id,
    list: 'spells',
    text: 'Rock Armor (TN 10, 1 MP, +3 armor)',
  });
  await table.type('tam is Spooked -1 Willpower', 'oswin casts rock armor = 6 5 4', 'fight', 'mira +2 armor');
  await table.call('fights.end');
  expect(['Tam', 'Oswin', 'Mira'].map((name) => conditionsOf(table, name))).toEqual([
    ['Spooked'],
    ['Rock Armor'],
    [],
  ]);
});

test('a printed attack bonus holds the focus, and loot can be named after a copy that was unmasked', async () => {
  const table = await TestTable.sample('age');
  await table.type('add 1 widow', 'widow 1 attacks tam');
  expect(await table.refusal('focus')).toContain('has its focus already');
  await table.call('characters.create', { name: 'Lantern Hag', kind: 'foe' });
  await table.edit('Lantern Hag', { inScene: false, creature: true, alias: 'A veiled woman' });
  await table.type('add 1 lantern hag');
  expect((await table.type('give mira a lantern')).visibility).toBe('secret');
  expect((await table.type('unmask lantern hag 1', 'give mira a lantern')).visibility).toBe('public');
});

test('a modifier stays with the party’s trait, and a stronger potion is another item', async () => {
  const table = await train('give kit potion (heals 2d6)', 'give kit potion (heals 4d6, from Juno)');
  expect(table.character('Kit').sheet.gear.slice(-2)).toMatchObject([
    { name: 'Potion', note: 'heals 2d6' },
    { name: 'Potion (heals 4d6, from Juno)' },
  ]);
  const { record } = await table.type('lazar stealth vs party notice -2');
  expect(record.request.sides.map(({ modifier }) => modifier)).toEqual(Array(5).fill(-2));
});

test('“is free” ends a hold, a caster ends a power on another, and a long name goes by its first word', async () => {
  const table = await train('kit is bound', 'odile casts protection on juno = 5 2', 'add 2 drowned men');
  await table.type('kit is free', 'odile ends protection');
  expect([conditionsOf(table, 'Kit'), conditionsOf(table, 'Juno')]).toEqual([[], []]);
  expect((await table.type('drowned 2 attacks kit')).record.sides[0].actor.name).toBe('Drowned Man 2');
});

test('a latecomer takes the place of their card, though someone holds with none', async () => {
  const table = await train(
    'fight',
    'kit holds',
    'next round',
    'card lazar red joker',
    'add 2 ghouls',
    'card ghoul 1 2C',
  );
  const names = table.view.fight.turns.map(({ name }) => name);
  expect(names.indexOf('Ghouls')).toBeGreaterThan(names.indexOf('Lazar'));
});

test.each(['"The Fuse" athletics or thievery 6 in 3', 'The Fuse: dramatic task athletics, thievery 6 in 3'])(
  'in a scene, “%s” prepares that task',
  async (title) => {
    const table = await train();
    await table.call('scenes.addChallenge', { id: 1, title });
    expect(table.desk.game.campaign.challenges.all().at(-1)).toMatchObject({
      title: 'The Fuse',
      status: 'prepared',
      goal: 6,
      rounds: 3,
      approaches: [{ trait: 'Athletics' }, { trait: 'Thievery' }],
    });
  },
);

test('poor light counts on a group’s Notice', async () => {
  expect(totalOf(await (await train('dim light')).type('group robbers notice = 3 2'))).toBe(1);
});

test.each([
  ["kit picks lazar's pocket", 'Thievery'],
  ['kit pickpockets lazar', 'Thievery'],
])('“%s” is opposed by Notice', async (line, trait) => {
  const { record } = await (await train()).type(line);
  expect(record.sides.map(({ check }) => check.trait)).toEqual([trait, 'Notice']);
});

test.each(['kit pays lazar $5', 'kit pays $5 to lazar', 'kit bribes lazar 5'])(
  '“%s” hands the money over',
  async (line) => {
    const table = await train('give kit $20');
    const purses = () => ['Kit', 'Lazar'].map((name) => table.character(name).sheet.money);
    const [own, his] = purses();
    await table.type(line);
    expect(purses()).toEqual([own - 5, his + 5]);
  },
);

test('a trait after a Benny says which roll is meant', async () => {
  const table = await train('kit vigor = 2 3', 'kit notice = 2 3');
  const [{ check, outcome }] = (await table.type('kit benny vigor = 5 2')).record.sides;
  expect([check.trait, outcome.total]).toEqual(['Vigor', 5]);
});

test('a word after a modifier is its reason, unless it could change the roll', async () => {
  const table = await train('bruno attacks lazar = 9 2');
  expect((await table.type('damage +4 silver = 2 3')).record.outcome.total).toBe(9);
  expect(totalOf(await table.type('kit athletics +2 good rope = 3 2'))).toBe(
    totalOf(await table.type('kit athletics = 3 2')) + 2,
  );
  await table.type('bruno attacks lazar = 9 2');
  expect(await table.refusal('damage with a raise')).toContain('“raise” is not a word');
  expect(await table.refusal('kit athletics +2 secert')).toContain('secret');
});

test('dice after “is knocked back” are rolled once', async () => {
  const table = await train('kit is knocked back 2d6 inches');
  expect([(await table.last()).record.notation, conditionsOf(table, 'Kit')]).toEqual(['2d6', []]);
});

test('a weapon that is given is a reward like any other', async () => {
  const table = await train('give kit Silver cutlass (Str+d6+1)');
  expect(table.character('Kit').sheet.weapons.at(-1).name).toBe('Silver cutlass');
  expect(await table.last()).toMatchObject({ visibility: 'public', words: 'Kit: Silver cutlass 0 → 1' });
  await table.type('strike');
  expect(JSON.stringify(table.character('Kit').sheet)).not.toContain('cutlass');
});

test.each(['party rests 8 hours', 'party rests eight hours', 'party rests through the night'])(
  '“%s” is a night’s rest in either system',
  async (line) => {
    for (const sample of ['age', 'adventure'])
      expect((await (await TestTable.sample(sample)).type(line)).words).toContain('A night’s rest');
  },
);

test('with no hero at the table, the refusal says how to bring them', async () => {
  const table = await train('party leaves');
  expect(await table.refusal('party notice')).toContain('“add party”');
  expect((await table.type('add the party', 'party notice')).record.sides).toHaveLength(5);
});

test.each([
  [[], 'gm gets 4 bennies', 'Bennies'],
  [[], 'kit intimidates "Coroner" d6', 'Coroner'],
  [[], 'kit streetwise', 'Persuasion'],
  [
    ['robber 1 gains weapon Knife', 'robber 2 gains weapon Knife'],
    'robbers 1-2 attack kit with knives',
    'with Knife',
  ],
  [['kill robbers 1-3'], 'robber attacks kit', 'Robber 4'],
])('after %j, “%s” is understood', async (before, line, told) => {
  expect(JSON.stringify(await (await train(...before)).type(line))).toContain(told);
});

test('“make … public” shows a counter', async () => {
  const table = await train('counter tide 6', 'make tide public');
  expect(table.frame.counters).toHaveLength(1);
});
