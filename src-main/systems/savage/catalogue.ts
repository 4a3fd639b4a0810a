import type { Effect, Source } from '#shared/effects';
import { NAMED_WITH_IT, type Catalogue } from '../../rules/catalogue.ts';
import { againstThem, NOT, onDamage, onFigure, onRerolls, onRolls, when } from '../../rules/effects.ts';
import { REROLLED } from '../../rules/rerolls.ts';
import { grants } from './vocabulary.ts';

// Edges, Hindrances and abilities that work by their name.

const parry = (amount: number): Effect => onFigure('parry', amount);
const toughness = (amount: number): Effect => onFigure('toughness', amount);
const charisma = (amount: number): Effect => onFigure('charisma', amount);
const bennies = (amount: number): Effect => onFigure('sessionBennies', amount);
const toBeHit = (amount: number): Effect => againstThem(amount, { when: ['attack'], group: 'scale' });
const fistDie = onDamage('d4', { when: ['unarmed'], group: 'fists' });
const charm = ['Persuasion', 'Performance'];

/** Cancels the penalties of poor light, from the mildest on. */
const sight = (...amounts: number[]): Effect[] =>
  ['dim', 'dark', 'pitch']
    .slice(0, amounts.length)
    .map((light, place) => onRolls(amounts[place] ?? 0, null, { when: [light], group: 'sight' }));

const IN_BOTH: Catalogue['rows'] = {
  Alertness: [onRolls(2, ['Notice'])],
  'Nerves of Steel': [grants('ignoreWounds', 1)],
  'Improved Nerves of Steel': [grants('ignoreWounds', 2)],
  Luck: [bennies(1)],
  'Great Luck': [bennies(2)],
  'Bad Luck': [bennies(-1)],
  'Level Headed': [grants('extraCards', 1)],
  'Improved Level Headed': [grants('extraCards', 2)],
  Quick: [grants('quick')],
  Hesitant: [grants('hesitant')],
  'Rock and Roll!': [when(2, 'recoil', `${NOT}running`)],
  Ambidextrous: [when(2, 'offhand')],
  'Double Tap': [grants('doubleTap')],
  Healer: [onRolls(2, ['Healing']), when(2, 'mending')],
  'Mr. Fix It': [onRolls(2, ['Repair'])],
  Scholar: [onRolls(2, [NAMED_WITH_IT])],
  Sweep: [grants('sweep'), when(-2, 'sweep')],
  'Improved Sweep': [grants('sweep')],

  'Weakness (Head)': [grants('weakHead')],
  Hardy: [grants('hardy')],
  Fearless: [grants('fearless')],
  Size: [grants('inItsField')],
  Armor: [grants('inItsField')],
};

const replaces = {
  'Great Luck': 'Luck',
  'Very Attractive': 'Attractive',
  'Master of Arms': 'Weapon Master',
  'Tougher than Nails': 'Tough as Nails',
  'Very Resilient': 'Resilient',
};

const deluxeConstruct = [when(2, 'recover'), grants('ignoreAllWounds'), grants('bloodless')];
const DELUXE_SCALES = { Small: -2, Large: 2, Huge: 4 };

export const DELUXE_FEATURES: Catalogue = {
  replaces,
  rows: {
    ...IN_BOTH,
    'Fleet-Footed': [onFigure('pace', 2), grants('runningDie', 10)],
    Investigator: [onRolls(2, ['Investigation', 'Streetwise'])],
    Thief: [onRolls(2, ['Climbing', 'Lockpicking'])],
    Woodsman: [onRolls(2, ['Survival', 'Tracking'])],
    'Low Light Vision': sight(1, 2),
    'Night Vision': sight(1, 2, 4),
    'Combat Reflexes': [when(2, 'recover')],
    Elan: [onRerolls(2, REROLLED.test, `${NOT}soak`), when(2, 'soak')],
    'No Mercy': [grants('damageReroll')],
    Block: [parry(1)],
    'Improved Block': [parry(2)],
    Dodge: [againstThem(-1, { when: ['ranged'] })],
    'Improved Dodge': [againstThem(-2, { when: ['ranged'] })],
    Frenzy: [grants('frenzy', 2), when(-2, 'frenzy')],
    'Improved Frenzy': [grants('frenzy', 2)],
    Brawny: [toughness(1)],
    Brawler: [onDamage(2, { when: ['unarmed'] })],
    'Martial Artist': [fistDie],
    'Tough as Nails': [toughness(1)],
    'Tougher than Nails': [toughness(1)],
    Marksman: [grants('marksman')],
    'Weapon Master': [parry(1)],
    'Master of Arms': [parry(2)],
    Attractive: [charisma(2)],
    'Very Attractive': [charisma(4)],
    Charismatic: [charisma(2)],
    Construct: deluxeConstruct,
    Undead: [...deluxeConstruct, toughness(2), grants('noVitals')],
    ...Object.fromEntries(
      Object.entries(DELUXE_SCALES).flatMap(([name, amount]) => [
        [name, [toBeHit(amount)]],
        [`Size (${name})`, [toBeHit(amount), grants('inItsField')]],
      ]),
    ),
  },
};

/** Deluxe's Small is both a creature's ability, which the catalogue has, and a Hindrance, which it does not. */
const { Small: _ability, ...allButSmall } = DELUXE_FEATURES.rows;
export const DELUXE_HINDRANCES: Catalogue = { replaces, rows: allButSmall };

/** Which of the names a sheet suggests under Hindrances, and not under Edges. */
export const HINDRANCES = [
  'Bad Luck',
  'Clueless',
  'Clumsy',
  'Hesitant',
  'Mean',
  'Mild Mannered',
  'Obese',
  'Outsider',
  'Small',
  'Yellow',
];

const construct = [when(2, 'recover'), grants('ignoreWounds', 1), grants('bloodless')];
const dodge = [againstThem(-2, { when: ['ranged'], group: 'cover' })];

export const ADVENTURE_FEATURES: Catalogue = {
  replaces,
  rows: {
    ...IN_BOTH,
    'Fleet-Footed': [onFigure('pace', 2), grants('runningDie', 8)],
    Investigator: [onRolls(2, ['Research'])],
    Channeling: [grants('channels')],
    Menacing: [onRolls(2, ['Intimidation'])],
    Thief: [onRolls(1, ['Thievery'])],
    Woodsman: [onRolls(2, ['Survival'])],
    'Low Light Vision': sight(2, 4),
    'Night Vision': sight(2, 4, 6),
    Yellow: [when(-2, 'fear')],
    'Combat Reflexes': [when(2, 'recover'), when(2, 'unstun')],
    Elan: [onRerolls(2, REROLLED.test)],
    'No Mercy': [onRerolls(2, REROLLED.dice)],
    Block: [parry(1), grants('lessGangUp', 1)],
    'Improved Block': [parry(2), grants('lessGangUp', 2)],
    Dodge: dodge,
    'Improved Dodge': dodge,
    Frenzy: [grants('frenzy', 2)],
    'Improved Frenzy': [grants('frenzy', 3)],
    Brawny: [onFigure('size', 1)],
    Brawler: [toughness(1), fistDie],
    'Martial Artist': [when(1, 'unarmed'), fistDie],
    'Tough as Nails': [onFigure('woundsBorne', 1)],
    'Tougher than Nails': [onFigure('woundsBorne', 2)],
    'Iron Jaw': [when(2, 'soak')],
    'Hard to Kill': [grants('hardToKill')],
    Marksman: [grants('marksman')],
    'Steady Hands': [when(2, 'unsteady'), when(1, 'running')],
    'Weapon Master': [parry(1), grants('raiseDie', 8)],
    'Master of Arms': [parry(2), grants('raiseDie', 10)],
    'Giant Killer': [onDamage('1d6', { when: ['giant'] })],
    Assassin: [onDamage(2, { when: ['opening'] })],
    Attractive: [onRolls(1, charm)],
    'Very Attractive': [onRolls(2, charm)],
    Charismatic: [grants('freePersuasion')],
    Brave: [when(2, 'fear')],
    'Strong Willed': [onRolls(2, ['Smarts', 'Spirit'], { when: ['tested'] })],
    Small: [onFigure('size', -1)],
    Obese: [onFigure('size', 1), grants('runningDie', 4)],
    Clueless: [onRolls(-1, ['Common Knowledge', 'Notice'])],
    Clumsy: [onRolls(-2, ['Athletics', 'Stealth'])],
    Mean: [onRolls(-1, ['Persuasion'])],
    Outsider: [onRolls(-2, ['Persuasion'])],
    'Mild Mannered': [onRolls(-2, ['Intimidation'])],
    Resilient: [grants('extraWounds', 1)],
    'Very Resilient': [grants('extraWounds', 2)],
    Construct: construct,
    Undead: [...construct, toughness(2), grants('noVitals')],
  },
};

export const JOKER: Source = { name: 'Joker', effects: [onRolls(2), onDamage(2)] };
