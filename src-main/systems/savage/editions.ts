import type { EditionId } from '#shared/systems/registry';
import type { Attribute } from '#shared/systems/savage/sheet';
import type { Catalogue } from '../../rules/effects.ts';
import { ADVENTURE_CONDITIONS, DELUXE_CONDITIONS, FEATURES } from './catalogue.ts';

export interface SavageEdition {
  id: EditionId;
  title: string;
  skills: Partial<Record<Attribute, string[]>>;
  /** Skills that everyone has at d4. */
  freeSkills: string[];
  /** Skills that Charisma adds to. */
  charismaSkills: string[];
  features: Catalogue;
  conditions: Catalogue;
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
  features: FEATURES,
  conditions: DELUXE_CONDITIONS,
  snakeEyesIsFinal: false,
  onesForSnakeEyes: (dice) => dice,
  extrasConfirmOnes: false,
  bennyOnDamage: false,
  opposedFloor: -Infinity,
  support: { mostFromRaises: Infinity, onSnakeEyes: 0 },
  jokerBennies: 0,
  failedCastingCap: Infinity,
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
  features: FEATURES,
  conditions: ADVENTURE_CONDITIONS,
  snakeEyesIsFinal: true,
  onesForSnakeEyes: (dice) => Math.floor(dice / 2) + 1,
  extrasConfirmOnes: true,
  bennyOnDamage: true,
  opposedFloor: 4,
  support: { mostFromRaises: 1, onSnakeEyes: -2 },
  jokerBennies: 1,
  failedCastingCap: 1,
};
