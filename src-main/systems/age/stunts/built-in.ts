import type { Effect } from '#shared/effects';
import type { Stunt } from '#shared/systems/age/play';
import { MOST_STUNT_POINTS, type StuntKind } from '#shared/systems/age/stunts';
import { PRONE } from '../../../rules/conditions.ts';
import { onDamage, onFigure, onTarget } from '../../../rules/effects.ts';
import { SPELLPOWER, stuntFlag } from '../vocabulary.ts';

/** A name, a cost or a range of costs, and effects. */
type Rows = Record<string, [cost: number | [least: number, most: number], ...effects: Effect[]]>;

/** For those with no effect that the app could apply. */
const REMINDERS: Record<string, string> = {
  Skirmish: 'Move either of you, 2 yards a point',
  'Rapid Reload': 'Reload for free',
  Disarm: 'Win an opposed attack roll, and they drop it',
  'Imposing Spell': 'Foes hesitate to close in',
  'Advantageous Positioning': 'You end up well placed',
  'Efficient Search': 'It uses fewer supplies',
  'Speedy Search': 'It takes half the time',
  'The Object of Your Attention': 'A bonus on further tests about it',
  'That Makes Me Wonder': 'Try for one more clue',
  'The Upper Hand': 'An early start if a fight follows',
  'Resources at Hand': 'Borrow a focus for now',
  'With a Flourish': 'Onlookers are impressed',
  'Bon Mot': 'They will be quoting you',
  'Sway the Crowd': 'One more listener is moved',
  'Stunned Silence': 'Nobody has an answer',
  'And Another Thing': 'Follow up with a second test',
  Jest: 'You get a laugh',
  Flirt: 'Someone takes a shine to you',
  'Tower of Will': 'Harder to sway for now',
  Enrage: 'They storm off or lash out',
};

function listOf(kind: StuntKind, rows: Rows): Stunt[] {
  return Object.entries(rows).map(([name, [price, ...effects]]) => {
    const [cost, maxCost] = typeof price === 'number' ? [price, null] : price;
    return { name, kind, cost, maxCost, text: REMINDERS[name] ?? '', effects };
  });
}

const IN_EVERY_EDITION: Rows = {
  'Mighty Blow': [2, onDamage('1d6')],
  'Pierce Armor': [2, stuntFlag('halfArmor')],
  'Knock Prone': [2, onTarget(PRONE)],
  Disarm: [2],
  'Lightning Attack': [3, stuntFlag('anotherAttack')],
};

const COMBAT = listOf('combat', {
  Skirmish: [[1, MOST_STUNT_POINTS]],
  'Rapid Reload': [1],
  ...IN_EVERY_EDITION,
  'Defensive Stance': [2, onFigure('defense', 2)],
  'Dual Strike': [4, stuntFlag('secondTarget')],
  'Seize the Initiative': [4, stuntFlag('goesFirst')],
  'Lethal Blow': [5, onDamage('2d6')],
});

function spellList(stronger: string, shield: string): Stunt[] {
  return listOf('spell', {
    [stronger]: [[1, 3], onFigure(SPELLPOWER, 1)],
    'Skillful Casting': [2, stuntFlag('lessMana')],
    'Mighty Spell': [2, onDamage('1d6'), stuntFlag('oneTarget')],
    [shield]: [3, onFigure('defense', 2)],
    'Fast Casting': [4, stuntFlag('anotherSpell')],
    'Imposing Spell': [4],
  });
}

export const DRAGON_AGE_STUNTS = [...COMBAT, ...spellList('Puissant Casting', 'Mana Shield')];
export const FANTASY_AGE_1E_STUNTS = [...COMBAT, ...spellList('Powerful Casting', 'Magic Shield')];
export const FANTASY_AGE_2E_STUNTS = listOf('combat', {
  ...IN_EVERY_EDITION,
  'Defensive Stance': [3, onFigure('defense', 4)],
});

/** Not in a new campaign, and a click away. */
export const FURTHER_STUNTS = [
  ...listOf('exploration', {
    'Advantageous Positioning': [1],
    'Efficient Search': [2],
    'Speedy Search': [2],
    'The Object of Your Attention': [3],
    'That Makes Me Wonder': [3],
    'The Upper Hand': [4],
    'Resources at Hand': [4],
    'With a Flourish': [5],
  }),
  ...listOf('roleplaying', {
    'Bon Mot': [1],
    'Sway the Crowd': [2],
    'Stunned Silence': [2],
    'And Another Thing': [3],
    Jest: [3],
    Flirt: [4],
    'Tower of Will': [4],
    Enrage: [5],
  }),
];
