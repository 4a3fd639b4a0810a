import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unlessRefused } from '../rules/context.ts';
import { GENERAL_SAYINGS } from '../rules/sayings.ts';
import { EDITIONS } from '../systems/registry.ts';
import { TestTable } from '../testing/table.ts';
import { readLine } from './read-line.ts';
import { Reader } from './reader.ts';

const read = (table, line) => readLine({ game: table.desk.game, reader: new Reader(line), secret: false });

async function train(...lines) {
  const table = await TestTable.sample('adventure');
  await table.call('import.addToSheet', {
    id: table.character('Odile').id,
    list: 'powers',
    text: 'Blast, Protection (1 PP)',
  });
  await table.type('add 4 robbers', ...lines);
  return table;
}

describe('a guess means what its plain line does', () => {
  test.each([
    [
      'adventure',
      ['add 4 robbers', 'fight'],
      {
        'kit persuade +1': 'kit persuasion +1',
        'kit climbs athletics': 'kit athletics',
        'kit tries to sneak': 'kit stealth',
        'kit makes a notice roll': 'kit notice',
        'kit notices': 'kit notice',
        'odile ck': 'odile common knowledge',
        'kit +2 stealth': 'kit stealth +2',
        'roll notice for kit': 'kit notice',
        'kit notice vs 6': 'kit notice tn 6',
        'kit notice dc 8 rolled 7': 'kit notice tn 8 = 7',
        'kit strength vs lazar': 'kit strength vs lazar strength',
        'kit steals vs reeve notice d6': 'kit thievery vs "Reeve" d6 notice',
        'bruno intimidate vs d8': 'bruno intimidation vs "Opponent" d8',
        'guard notice d6': '"Guard" d6 notice',
        'all notice -2 secretly': 'party notice -2 secret',
        'secret kit notice': 'kit notice secret',
        'secret /r d20 # luck': '/gmroll d20 # luck',
        'veiled kit notice': 'kit notice veiled',
        'ghouls stealth secret': 'ghoul stealth secret',
        'juno marksman shoots r3': 'juno shoots robber 3 marksman',
        'bruno slashes lazar +2 gang up': 'bruno attacks lazar gang 2',
        'odile spark robbers 3 4 3pp': 'odile casts spark at robber 3, robber 4 3 pp',
        'juno joker': 'card juno joker',
        'juno draws 9h': 'card juno 9h',
        'robber 2 flees': 'remove robber 2',
        'robber 1 down': 'robber 1 is out',
        '3 more ghouls arrive': 'add 3 ghouls',
        'bruno +1 wound': 'hurt bruno 1',
        'bruno -1 wound': 'heal bruno 1',
        'end combat': 'end fight',
        oops: 'undo',
        'juno shoots lazar cover -4': 'juno shoots lazar medium cover',
        'juno shoots lazar long -4': 'juno shoots lazar long',
        'juno multi 2 shoots lazar': 'juno shoots lazar 2 actions',
        'juno shoots robber 1 robber 2 rof 2': 'juno shoots robber 1, robber 2 rof 2',
        'odile recharge': 'odile rests',
        'party gets $600 split': 'split $600',
        'recap The crew got away': 'recap: The crew got away',
        'robbers spirit group': 'group robbers spirit',
        'all vigor -1 heat': 'party vigor -1 "Heat"',
        'kit takes 2d6 fire': 'kit takes 2d6 "Fire"',
        'kit benny +1': 'give kit benny',
        'benny to kit for a good joke': 'give kit benny',
        'odile spends benny for 5 pp': 'odile benny pp',
        'juno gets joker': 'card juno joker',
        'bruno frenzy lazar': 'bruno attacks lazar frenzy',
        'kit stealth vs lazar': 'kit stealth vs lazar notice',
        'next day': 'sleep',
        'gm spends a benny': 'spend gm benny',
        'gm benny -1': 'spend gm benny',
        'bruno goes berserk': 'bruno is berserk',
        'kit injury': 'kit 2d6 "Injury Table"',
        'go to baggage': 'play baggage',
        'fear table': 'd20 "Fear Table"',
        'kit fear table +2': 'kit d20+2 "Fear Table"',
        'kit notice to spot the ambush': 'kit notice',
        'kit searches the cabin -2 secret': 'kit notice -2 secret',
        'party notice for traps tn 6': 'party notice tn 6',
        'kit sneaks past the sentries = 3 4': 'kit stealth = 3 4',
        'kit persuades lazar': 'kit persuasion vs lazar spirit',
        'kit notice -2 for darkness': 'kit notice dim',
        'kit notice -4 dark': 'kit notice dark',
        'juno shoots lazar -4 cover': 'juno shoots lazar medium cover',
        'juno shoots lazar -4 long range': 'juno shoots lazar long',
        'two robbers attack bruno': 'robbers 1-2 attack bruno',
        'robbers 1 and 2 are down': 'robbers 1-2 down',
        'juno takes cover': 'juno is cover',
        'juno is behind medium cover': 'juno medium cover',
        "juno's turn": 'act juno',
        'bruno fatigue 1': 'fatigue bruno',
        'remove bruno fatigue': 'bruno -1 fatigue',
        'party finds $400': 'split $400',
        'odile learns dispel': 'odile gains power Dispel',
        'kit persuades lazar +1': 'kit persuasion +1 vs lazar spirit',
        'kit sneaks past lazar secret': 'kit stealth vs lazar notice secret',
        'lazar lies to kit': 'lazar persuasion vs kit notice',
        'kit takes a level of fatigue from the cold': 'fatigue kit',
        'bruno stomps lazar': 'bruno punches lazar',
        'bruno lowers vigor to d4': 'bruno raises vigor to d4',
        'kit ducks down': 'kit prone',
        'kit falls down': 'kit prone',
        'kit sneaks past the robbers': 'kit stealth vs robber 1 notice',
        'everyone makes a fear check': 'party fear',
        'the light is dim': 'dim light',
        'fear table kit +2': 'kit d20+2 "Fear Table"',
        'juno gets a joker': 'card juno joker',
        'secret notice for everyone -2': 'party notice -2 secret',
        'take a 10 minute break': 'break 10',
        'back to juno': 'act juno',
        'kit is knocked prone': 'kit prone',
        'odile recovers 5 pp': 'odile +5 pp',
        'remove fatigue bruno': 'bruno -1 fatigue',
        'scene 2': 'play baggage',
        'lights dim': 'dim light',
        'that was secret': 'conceal',
      },
    ],
    [
      'age',
      [],
      {
        'perception hard': 'party perception hard',
        'tam climbs tn 11': 'tam climbing tn 11',
        'mira sneaks vs goalie seeing': 'mira stealth vs goalie seeing',
        'tam -5 hp': 'hurt tam 5',
        'tam loses 5 health': 'hurt tam 5',
        'tam +3 health': 'heal tam 3',
        'xp 50': 'give party 50 xp',
        '300 xp each': 'give party 300 xp',
        'award 200 xp': 'give party 200 xp',
        'reveal lurker': 'unhide lurker',
        'reveal vessa': 'unmask vessa',
        'roll initiative': 'fight',
      },
    ],
  ])('in the %s sample', async (sample, before, guesses) => {
    const table = await TestTable.sample(sample);
    await table.type(...before);
    for (const [guess, plain] of Object.entries(guesses))
      expect.soft(read(table, guess), guess).toEqual(read(table, plain));
  });
});

test('however loosely a line is put, one that says “secret” shows the players no roll', async () => {
  const table = await train();
  const words = (text) => fc.constantFrom(...text.split('|'));
  const parts = fc.tuple(
    words('|kit|party|all|everyone|robbers|2 robbers|lazar|the party'),
    words(
      'notice|rolls notice|searches|sneaks|makes a fear check|persuades|shoots|lies to|takes 2d6|regains d6 pp|fear table',
    ),
    words(
      '|for everyone|for traps|the cabin|past lazar|lazar|vs lazar|vs party notice|to spot the ambush|for the party',
    ),
    words('|-2|+1 for luck|-2 for darkness|tn 6|fire'),
  );
  let accepted = 0;
  const keepsItSecret = (said, place) => {
    const line = said.toSpliced(place, 0, 'secret').filter(Boolean).join(' ');
    const command = unlessRefused(() => read(table, line));
    if (!command?.call?.startsWith('rolls.')) return;
    accepted++;
    expect(command.input.visibility, line).toBe('secret');
  };
  await fc.assert(fc.property(parts, fc.nat(4), keepsItSecret), { seed: 1, numRuns: 1500 });
  expect(accepted).toBeGreaterThan(150);
});

test('no saying can take a word of secrecy off a line, or put "public" on one that did not ask for it', () => {
  for (const sayings of [GENERAL_SAYINGS, ...Object.values(EDITIONS).map((rules) => rules.sayings)]) {
    for (const [meaning, phrases] of Object.entries(sayings)) {
      if (meaning !== 'secret' && meaning !== 'conceal')
        expect(phrases).not.toMatch(/secret|veiled|hidden|private/);
      if (meaning === 'public')
        expect(phrases.split(', ').filter((one) => !/open|public/.test(one))).toEqual([]);
    }
  }
});

test.each([
  ['add 2 hides', 'Did you mean “hidden”'],
  ['kit notice secrts', 'is not a word I know'],
  ['secrt kit notice', 'is not a character or a command'],
  ['secret next', 'cannot be rolled in secret'],
  ['lazr notice d6', 'is not a character or a command'],
  ['kit +2 stelth', 'is not one of Kit’s traits'],
  ['heal lazar', 'Add an amount'],
  ['hide', 'Hide whom?'],
  ['lazar hide', 'is not one of Lazar’s traits'],
  ['lazar stealth hide', 'not a word I know'],
  ['add 2 ghouls privately', 'Did you mean “secret”'],
  ['add 2 ghouls gm only', 'Did you mean “secret”'],
  ['give kit cursed ring gm only', 'Did you mean “secret”'],
  ['privately notice d6', 'Did you mean “secret”'],
  ['recap secret: Lazar did it', 'would be taken as text'],
  ['recap The cook did it secret', 'would be taken as text'],
  ['recap for session 1', 'is not a character or a command'],
  ['reveal veiled cinderhulk', 'needs no name'],
  ['hulk notice d6', 'is not a character or a command'],
  ['cinderhulk notice open', 'not a word I know'],
  ['lazar fighting d4', '“raises”'],
  ['kit retreats', 'type “leaves”'],
  ['add 2 ghouls, hounds', 'Nobody is called “hounds”'],
  ['add 2 ghouls and 3 hounds secrte', 'Did you mean “secret”'],
  ['kit 0 wounds', 'An amount'],
  ['kit buys rope for ten', 'whole number'],
  ['kit gets power armor', 'is not one of Kit’s traits'],
  ['kit notice for secrte', 'Did you mean “secret”'],
  ...[
    'the ambush covertly',
    'ambush conceal',
    'ambush sekrit',
    'ambush dont show',
    'ambush offscreen',
    'privat',
    'minus two',
  ].map((words) => [`kit notice for ${words}`, '“']),
  ['kit strength to force the door with vigor', 'not a word I know'],
  ['kit gets out', 'is not one of Kit’s traits'],
  ['odile learns the truth', 'is not one of Odile’s traits'],
  ['void lazar', '“attack Lazar”'],
  ['lazar is known as The Count', '“is disguised as”'],
  ['kill both robbers', 'more than two'],
  ['kit goes out', 'is not one of Kit’s traits'],
  ['odile learns lazar lied', 'is not one of Odile’s traits'],
  ['kit notice under the table', 'not a word I know'],
  ['kit notice for traps undisclosed', 'not a word I know'],
  ['strike lazar', '“attack Lazar”'],
  ['kit notice for sec', 'not a word I know'],
  ['kit notice for my eyes', 'not a word I know'],
  ['kit notice on the quiet', 'not a word I know'],
  ['kit notice in the drak', 'Did you mean “dark”'],
  ['kit vigor to soak up', 'not a word I know'],
  ['juno shoots lazar in the hat', 'not a word I know'],
  ['kit notice -3 for darkness', 'not both'],
  ['party vigor or fatigue', '“failed”'],
  ['9 robbers attack bruno', 'Only 4 of them'],
  ['all vigor sandstorm', '“sandstorm” is not a word I know'],
])('“%s” is refused', async (line, cause) => {
  expect(await (await train('fight')).refusal(line)).toContain(cause);
});

test('an ace can be typed as its faces, one by one', async () => {
  const { record } = await (await train()).type('bruno fighting = 8 5 6 2');
  expect(record.sides[0].outcome.dice.map(({ faces }) => faces)).toEqual([
    [8, 5],
    [6, 2],
  ]);
});

test('“apply” does not reach past another’s miss, or into the scene before', async () => {
  const table = await train('bruno takes 20', 'kit attacks lazar = 2 3');
  expect(await table.refusal('apply')).toContain('The latest attack has no damage');
  await table.type('strike', 'play');
  expect(await table.refusal('apply')).toContain('before this scene');
  expect(table.character('Bruno').sheet.wounds).toBe(0);
});

test('“benny” with a name rerolls while that roll is the last thing that happened, and else awards one', async () => {
  const table = await train('kit notice = 3 2', 'benny kit');
  expect(table.character('Kit').sheet.bennies).toBe(3);
  await table.type('note Time passes', 'benny kit');
  expect(table.character('Kit').sheet.bennies).toBe(4);
});

test('“next round” lets each turn pass, and “back” takes that back', async () => {
  const table = await train('fight', 'lazar distracted', 'next round', 'next round');
  expect(table.view.fight.round).toBe(3);
  expect(table.character('Lazar').conditions).toEqual([]);
  await table.type('back');
  expect(table.view.fight.round).toBe(2);
  await table.type('kit notice');
  expect(await table.refusal('back')).toContain('no change of turn');
});

test('typed dice take the place of the sheet’s, and serve a power that has none', async () => {
  const table = await train('bruno attacks lazar = 14 3');
  expect((await table.type('damage 2d6+1 = 3 4 2')).record).toMatchObject({
    notation: '2d6!+d6!+1',
    outcome: { total: 10 },
  });
  await table.type('odile casts limelight on lazar = 5 2');
  expect((await table.type('damage 2d6 = 1 2')).record.damage.targets).toMatchObject([{ name: 'Lazar' }]);
});

test('effects can be put on someone in plain words, or by the name of a power', async () => {
  const table = await train('fight');
  const toughness = () => table.view.present[0].vitals.guards[1].value;
  const before = toughness();
  await table.type('bruno +2 armor for 2 rounds');
  expect(toughness()).toBe(before + 2);
  await table.type('next round', 'next round');
  expect(toughness()).toBe(before);
  await table.type('bruno has protection');
  expect([toughness(), table.character('Bruno').conditions[0].rounds]).toEqual([before + 2, 5]);
  await table.call('fights.end');
  expect(toughness()).toBe(before);
  await table.type('bruno toughness 11');
  expect(toughness()).toBe(11);
});

test('the Vigor roll of someone Incapacitated is the one that is due', async () => {
  const { record } = await (await train('hurt kit 4')).type('kit vigor = 5 2');
  expect(record.purpose.kind).toBe('survive');
});

test('loot is split, goods are traded, and change is made', async () => {
  const table = await TestTable.sample('age');
  const purse = (name) => ['gold', 'silver', 'copper'].map((coin) => table.character(name).sheet[coin]);
  for (const name of ['Mira', 'Tam', 'Oswin', 'Petra'])
    await table.edit(name, { sheet: { gold: 0, silver: 0, copper: 0 } });
  await table.type('split 22 silver', 'give mira 1 gold');
  expect([purse('Mira'), purse('Tam'), purse('Petra')]).toEqual([
    [1, 6, 0],
    [0, 6, 0],
    [0, 5, 0],
  ]);
  await table.type('mira buys 2 healing potions for 20', 'mira uses potion', 'mira buys rope 30 cp');
  expect(purse('Mira')).toEqual([0, 85, 70]);
  expect(table.character('Mira').sheet.gear.slice(-2)).toMatchObject([
    { name: 'Healing potion', count: 1 },
    { name: 'Rope' },
  ]);
  await table.type('mira sells rope for 1 silver');
  expect(purse('Mira')).toEqual([0, 86, 70]);
  expect(await table.refusal('tam buys a horse for 50 silver')).toContain('only 6 Silver');
});

test('damage that play has moved on from is on offer, until “apply all” takes it', async () => {
  const table = await train(
    'fight',
    'kit attacks robber 1 = 7 2',
    'bruno attacks robber 2 = 7 2',
    'damage = 5 5',
    'juno notice',
  );
  expect(table.view.owed.map(({ label }) => label)).toEqual(['Apply to Robber 2', 'Damage to Robber 1']);
  for (let count = 0; count < 14; count++) await table.type('juno notice');
  await table.type('kit damage = 5 3', 'juno notice', 'apply all');
  expect(table.view.owed).toEqual([]);
  expect(table.character('Robber 2').sheet.wounds).toBe(1);
  expect(table.character('Robber 1').conditions).toMatchObject([{ name: 'Shaken' }]);
});

test('a foe’s weapon that is taken can be used, and an Advance is spent by a line', async () => {
  const table = await train('kit takes sabre', 'kit gains edge Brawler', 'kit raises notice to d8');
  expect((await table.type('kit sabre lazar')).record.purpose.item).toBe('Sabre');
  expect(table.character('Kit').sheet.edges.at(-1).name).toBe('Brawler');
  expect((await table.type('kit notice')).record.sides[0].check.diceSet.sides).toBe(8);
  expect(await table.refusal('kit takes point')).toContain('How much?');
});

test('a weapon can be taken by its owner’s name, and goes when it is given away', async () => {
  const table = await train('kit takes lazar’s sabre');
  expect((await table.type('kit sabre lazar')).record.purpose.item).toBe('Sabre');
  await table.type('kit drops sabre');
  expect(table.character('Kit').sheet.weapons.map(({ name }) => name)).toEqual(['Knife']);
});

test('to intimidate nobody is a plain roll, and in a fight asks whom', async () => {
  const table = await train();
  const { record } = await table.type('bruno intimidate = 7 4');
  expect([record.sides[0].check.trait, record.purpose]).toEqual(['Intimidation', null]);
  await table.type('fight');
  expect(await table.refusal('bruno intimidate')).toContain('Whom');
});

test.each([
  ['add 2 thugs and 3 hounds', [false, false]],
  ['add 2 thugs, 3 hidden hounds', [false, true]],
  ['add 2 hidden thugs & 3 hounds', [true, false]],
  ['add 2 thugs and 3 hounds hidden', [true, true]],
  ['add 2 thugs, 3 hounds, secret', [true, true]],
  ['secret add 2 thugs and 3 hounds', [true, true]],
])('“%s” adds both kinds in one step', async (line, [thugs, hounds]) => {
  const table = await train();
  const before = table.view.present.length;
  await table.type(line);
  expect([table.character('Thug 2').hidden, table.character('Hound 3').hidden]).toEqual([thugs, hounds]);
  expect(table.view.present).toHaveLength(before + 5);
  await table.type('undo');
  expect(table.view.present).toHaveLength(before);
});

test.each([
  ['adventure', 'bruno', { parry: 0, toughness: 2 }, { steps: 2, bonus: 1 }],
  ['savage', 'marlow', { parry: -2, toughness: 2 }, { steps: 0, bonus: 4 }],
])('Berserk counts in the %s sample, until the fight ends', async (sample, hero, guards, roll) => {
  const table = await TestTable.sample(sample);
  await table.type('fight', `hurt ${hero} 2`);
  const figures = async () => {
    const [side] = (await table.type(`${hero} strength = 2 2`)).record.sides;
    const { vitals } = table.view.present.find(({ name }) => name.toLowerCase() === hero);
    return [...vitals.guards.map(({ value }) => value), side.check.diceSet.sides, side.outcome.total];
  };
  const before = await figures();
  await table.type(`${hero} goes berserk`);
  const gains = (await figures()).map((figure, index) => figure - before[index]);
  expect(gains).toEqual([guards.parry, guards.toughness, roll.steps, roll.bonus]);
  await table.call('fights.end');
  expect(await figures()).toEqual(before);
});

test('a power ends without a name while only one bears it', async () => {
  const table = await train('bruno has protection');
  for (const guess of ['drop protection', 'protection ends', 'bruno protection ends'])
    expect(read(table, guess), guess).toEqual(read(table, 'bruno ends protection'));
  await table.type('kit has protection');
  expect(await table.refusal('end protection')).toContain('Whose?');
});

test('“healing skill” is the skill, for someone who has the power too', async () => {
  const table = await train('hurt kit 1');
  await table.call('import.addToSheet', {
    id: table.character('Odile').id,
    list: 'powers',
    text: 'Healing (3 PP)',
  });
  expect(read(table, 'odile healing skill on kit')).toEqual(read(table, 'odile heals kit'));
});

test('reinforcements do not get the number of one who fled, and the dead are not “deads”', async () => {
  const table = await train('robber 3 flees', 'add 2 robbers', 'add 3 walking dead');
  expect(
    table.view.present.flatMap(({ numbered }) => (numbered?.stem === 'Robber' ? numbered.number : [])),
  ).toEqual([1, 2, 4, 5, 6]);
  expect(table.view.present.at(-1).group.name).toBe('Walking Dead');
  expect((await table.type('dead 2 3 attack kit')).record.sides).toHaveLength(2);
});

test('coin in a list of gear is counted as coin, and a gold piece that is split is changed', async () => {
  const savage = await train();
  await savage.call('import.addToSheet', {
    id: savage.character('Kit').id,
    list: 'gear',
    text: 'Rope, $1,045',
  });
  expect(savage.character('Kit').sheet).toMatchObject({ money: 1045, gear: [{ name: 'Rope' }] });
  const age = await TestTable.sample('age');
  await age.call('import.addToSheet', { id: 1, list: 'gear', text: '12 silver, Silver ring' });
  await age.type('split 1 gold');
  expect(age.character('Mira').sheet).toMatchObject({ gold: 0, silver: 37 });
});

test('a counter that is ticked down from nothing counts down, and one of an earlier scene comes back', async () => {
  const table = await train(
    'counter oxygen 10',
    'oxygen -1',
    'play baggage',
    'tick miles',
    'play robbers',
    'miles +2',
  );
  expect(table.view.counters.map(({ name, value }) => `${name} ${value}`).sort()).toEqual([
    'Miles gone 3',
    'Oxygen 9',
  ]);
});

test('the result of a Test can be picked with its victim’s name, and “oops” with faces amends', async () => {
  const table = await train('kit taunts lazar = 7 2 / 3 2', 'lazar distracted');
  expect((await table.last()).record.purpose.figures.result).toBe(0);
  expect((await table.type('kit notice = 3 2', 'oops 5 9')).record.sides[0].outcome.total).toBe(9);
});

test('a trait is raised by a step or to a die, and a power is cast by the verb that is its name', async () => {
  const table = await train(
    'kit raises vigor',
    'kit raises notice to d10',
    'odile gains power Healing (3 PP)',
    'hurt kit 1',
  );
  const { attributes, skills } = table.character('Kit').sheet;
  expect([attributes.Vigor.sides, skills.find(({ name }) => name === 'Notice').sides]).toEqual([8, 10]);
  expect((await table.type('odile heals kit 3pp')).record.purpose).toMatchObject({
    kind: 'cast',
    item: 'Healing',
  });
});

test('“reveal” with a name is refused while it could mean their roll', async () => {
  const table = await TestTable.sample('age');
  await table.type('vessa deception secret');
  for (const line of ['reveal vessa', 'reveal vessa roll'])
    expect((await table.try('line.run', { line })).ok).toBe(false);
  expect(table.character('Vessa Thorn').alias).toBe('The Stranger');
});

test('whoever is held escapes by a roll, and a looted weapon goes with its item', async () => {
  const table = await train('kit is entangled', 'kit takes sabre', 'kit gives bruno sabre');
  expect((await table.type('kit escapes')).record.purpose.kind).toBe('breakFree');
  const hasSabre = (name) => table.character(name).sheet.weapons.some((weapon) => weapon.name === 'Sabre');
  expect(['Kit', 'Bruno'].map(hasSabre)).toEqual([false, true]);
  expect((await table.type('fix +2')).revisions).toMatchObject([{ what: 'amended' }]);
});
