import type { Feature } from '#shared/effects';
import type { EditionId } from '#shared/systems/registry';
import type { Attribute } from '#shared/systems/savage/sheet';
import { featureReader, type Catalogue, type Reading } from '../../rules/catalogue.ts';
import type { ConditionRules } from '../../rules/conditions.ts';
import type { Sayings } from '../../rules/sayings.ts';
import type { Tables } from '../../rules/tables.ts';
import { ADVENTURE_FEATURES, DELUXE_FEATURES, DELUXE_HINDRANCES } from './catalogue.ts';
import { ADVENTURE_CONDITIONS, DELUXE_CONDITIONS, OFF_GUARD, VULNERABLE } from './conditions.ts';
import type { OptionNumbers } from './options.ts';
import { ADVENTURE_SAYINGS, DELUXE_SAYINGS } from './sayings.ts';
import { ADVENTURE_TABLES, DELUXE_TABLES } from './tables.ts';
import {
  ADVENTURE_POWERS,
  ADVENTURE_RESISTANCES,
  DELUXE_POWERS,
  DELUXE_RESISTANCES,
  type Resistance,
} from './usual-powers.ts';

export interface SavageEdition {
  id: EditionId;
  title: string;
  skills: Partial<Record<Attribute, string[]>>;
  /** Skills that everyone has at d4. */
  freeSkills: string[];
  /** Skills that Charisma adds to. */
  charismaSkills: string[];
  features: Catalogue;
  readEdges: (features: Feature[]) => Reading[];
  readHindrances: (features: Feature[]) => Reading[];
  conditions: ConditionRules;
  sayings: Sayings;
  tables: Tables;
  options: OptionNumbers;
  /** By option: how much of an attack's penalties it cancels, or what it gives if that is more. */
  aims: Record<string, { cancels: number; gives: number }>;
  /** Whether Size gives Scale and more wounds. */
  hasScale: boolean;
  throwingSkill: string;
  interruptsWith: string;
  shotsFor: (rateOfFire: number) => number;
  /** The total that means death to someone Incapacitated, as snake eyes does. */
  deadlyTotal: number;
  dealsToTheBleeding: boolean;
  /** Whether a Test can use any skill, and its winner picks what it does. */
  picksTestResult: boolean;
  /** Whether snake eyes on a casting tires the caster, and ends their powers. */
  backlash: boolean;
  /** Whether a Benny can buy a card, or Power Points. */
  benniesBuyMore: boolean;
  /** Snake eyes cannot be rerolled, and stands when it comes up on a reroll. */
  snakeEyesIsFinal: boolean;
  /** How many of a roll's dice, the Wild Die among them, must show 1 for snake eyes. */
  onesForSnakeEyes: (dice: number) => number;
  extrasConfirmOnes: boolean;
  bennyOnDamage: boolean;
  /** The least total with which the acting side of an opposed roll can win. */
  opposedFloor: number;
  support: { mostFromRaises: number; onSnakeEyes: number };
  jokerBennies: number;
  /** The most Power Points that a failed casting costs. */
  failedCastingCap: number;
  /** The Power Points that an hour's rest restores. */
  pointsAnHour: number;
  /** What powers do whose source says nothing of it, as it would be typed. A cost is never assumed. */
  powers: Record<string, string>;
  resistances: Record<string, Resistance>;
  /** Whether Advances come of experience points. */
  countsXp: boolean;
  /** A Dramatic Task: its sizes for one as tokens and rounds, its modifier, and the tokens that snake eyes costs. */
  task: { sizes: [name: string, tokens: number, rounds: number][]; modifier: number; botchCosts: number };
  /** Whether it has Social Conflicts and Quick Encounters. */
  hasShortChallenges: boolean;
}

const list = (names: string): string[] => names.split(', ');

export const DELUXE: SavageEdition = {
  id: 'savage-deluxe',
  title: 'Savage Worlds Deluxe',
  skills: {
    Agility: list(
      'Boating, Driving, Fighting, Lockpicking, Piloting, Riding, Shooting, Stealth, Swimming, Throwing',
    ),
    Smarts: list(
      'Gambling, Healing, Investigation, Knowledge, Notice, Psionics, Repair, Spellcasting, Streetwise, Survival, Taunt, Tracking, Weird Science',
    ),
    Spirit: list('Faith, Guts, Intimidation, Persuasion'),
    Strength: ['Climbing'],
  },
  freeSkills: [],
  charismaSkills: ['Persuasion', 'Streetwise'],
  features: DELUXE_FEATURES,
  readEdges: featureReader(DELUXE_FEATURES),
  readHindrances: featureReader(DELUXE_HINDRANCES),
  conditions: DELUXE_CONDITIONS,
  sayings: DELUXE_SAYINGS,
  tables: DELUXE_TABLES,
  options: {
    mostActions: 6,
    range: [-2, -4],
    cover: [-1, -2, -4, -6],
    light: [-1, -2, -4],
    afterWildAttack: OFF_GUARD,
  },
  aims: { aim: { cancels: 0, gives: 2 }, marksman: { cancels: 0, gives: 2 } },
  hasScale: false,
  throwingSkill: 'Throwing',
  interruptsWith: 'Agility',
  shotsFor: (rateOfFire) => rateOfFire ** 2,
  deadlyTotal: 1,
  dealsToTheBleeding: false,
  picksTestResult: false,
  backlash: false,
  benniesBuyMore: false,
  snakeEyesIsFinal: false,
  onesForSnakeEyes: (dice) => dice,
  extrasConfirmOnes: false,
  bennyOnDamage: false,
  opposedFloor: -Infinity,
  support: { mostFromRaises: Infinity, onSnakeEyes: 0 },
  jokerBennies: 0,
  failedCastingCap: Infinity,
  pointsAnHour: 1,
  powers: DELUXE_POWERS,
  resistances: DELUXE_RESISTANCES,
  countsXp: true,
  task: { sizes: [['Standard', 5, 5]], modifier: -2, botchCosts: 0 },
  hasShortChallenges: false,
};

export const ADVENTURE_EDITION: SavageEdition = {
  id: 'savage-adventure',
  title: 'Savage Worlds Adventure Edition',
  skills: {
    Agility: list('Athletics, Boating, Driving, Fighting, Piloting, Riding, Shooting, Stealth, Thievery'),
    Smarts: list(
      'Academics, Battle, Common Knowledge, Electronics, Gambling, Hacking, Healing, Language, Notice, Occult, Psionics, Repair, Research, Science, Spellcasting, Survival, Taunt, Weird Science',
    ),
    Spirit: list('Faith, Focus, Intimidation, Performance, Persuasion'),
  },
  freeSkills: list('Athletics, Common Knowledge, Notice, Persuasion, Stealth'),
  charismaSkills: [],
  features: ADVENTURE_FEATURES,
  readEdges: featureReader(ADVENTURE_FEATURES),
  readHindrances: featureReader(ADVENTURE_FEATURES),
  conditions: ADVENTURE_CONDITIONS,
  sayings: ADVENTURE_SAYINGS,
  tables: ADVENTURE_TABLES,
  options: {
    mostActions: 3,
    range: [-2, -4, -8],
    cover: [-2, -4, -6, -8],
    light: [-2, -4, -6],
    afterWildAttack: VULNERABLE,
    strongerPower: 2,
    bothBarrels: 4,
  },
  aims: { aim: { cancels: 4, gives: 2 }, marksman: { cancels: 2, gives: 1 } },
  hasScale: true,
  throwingSkill: 'Athletics',
  interruptsWith: 'Athletics',
  shotsFor: (rateOfFire) => [1, 5, 10, 20][rateOfFire - 1] ?? 10 * (rateOfFire - 1),
  deadlyTotal: -Infinity,
  dealsToTheBleeding: true,
  picksTestResult: true,
  backlash: true,
  benniesBuyMore: true,
  snakeEyesIsFinal: true,
  onesForSnakeEyes: (dice) => Math.floor(dice / 2) + 1,
  extrasConfirmOnes: true,
  bennyOnDamage: true,
  opposedFloor: 4,
  support: { mostFromRaises: 1, onSnakeEyes: -2 },
  jokerBennies: 1,
  failedCastingCap: 1,
  pointsAnHour: 5,
  powers: ADVENTURE_POWERS,
  resistances: ADVENTURE_RESISTANCES,
  countsXp: false,
  task: {
    sizes: [
      ['Challenging', 4, 3],
      ['Difficult', 6, 4],
      ['Complex', 8, 5],
    ],
    modifier: 0,
    botchCosts: 1,
  },
  hasShortChallenges: true,
};
