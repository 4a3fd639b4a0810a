import type { EditionId, SystemId } from './systems/registry.ts';
import type { Modifier } from './roll.ts';

export interface Rung {
  name: string;
  tn: number;
}

export interface ChallengeSize {
  name: string;
  goal: number;
  /** Left out where the size does not settle it. */
  failureLimit?: number;
}

/** What code outside a rule system may know about it. */
export interface EditionFacts {
  id: EditionId;
  system: SystemId;
  title: string;
  systemTitle: string;
  /** Abilities with their focuses, or attributes with their skills. */
  traitGroups: { name: string; members: string[] }[];
  /** Skills that everyone has, on the sheet or not. */
  freeTraits: string[];
  /** What a weapon or a spell rolls unless the sheet names a trait. */
  usualTraits: { attack: string; cast: string };
  ladder: Rung[];
  defaultTn: number | null;
  /** The name of the die that is not like the others. */
  specialDie: string;
  /** How to type real dice, in a few words. */
  facesHint: string;
  facesExample: string;
  /** Whether `352` means three faces. */
  packsFaces: boolean;
  /** How to rate someone who has no sheet. */
  ratingExample: string;
  conditions: string[];
  /** Bonuses that `amend` knows by name. */
  namedBonuses: Modifier[];
  hasBennies: boolean;
  bennyOnSnakeEyes: boolean;
  /** The condition that a roll or a Benny ends. */
  recoverableCondition: string | null;
  armorCanBeHalved: boolean;
  hasCharisma: boolean;
  hasSupport: boolean;
  hasRateOfFire: boolean;
  hasStunts: boolean;
  dealsCards: boolean;
  challenge: {
    title: string;
    style: 'track' | 'marks';
    sizes: ChallengeSize[];
    defaultTn: number;
    /** Whether TNs are kept from the players, and a trait that is not listed needs a ruling. */
    secretApproaches: boolean;
  };
}
