import type { Challenge, Lane, Tally } from './challenge.ts';
import type { ChallengeSize, KindFacts } from './edition.ts';
import type { TestInput } from './requests.ts';

// What the GM window is told of challenges.

export interface ChallengeView extends Challenge {
  facts: KindFacts;
  tally: Tally;
  /** Who takes part, in their order. */
  takers: { id: number; name: string }[];
  /** Such as "5 before 3", and the usual ones for so many people. */
  size: string;
  sizes: (ChallengeSize & { words: string })[];
  /** Whether only time passes. */
  endless: boolean;
  /** The ending in words, once there is one. */
  result: string | null;
}

export interface RunningChallenge extends ChallengeView {
  pending: number;
  /** Whether its tally can be moved by hand just now. */
  adjustable: boolean;
  lanes: (Lane & { name: string })[];
  /** Where cards are dealt. */
  round: number | null;
  hands: { id: number; name: string; card: string; warning: string; done: boolean }[];
  /** Who can roll, with their trait for each approach, and the one of them who rolled last. */
  rollers: { id: number; name: string; traits: string[] }[];
  lastRoller: number | null;
  /** The names of those whose roll is due. */
  due: string[];
  /** The roll of whoever is next, and that of everyone who is due. */
  next: { id: number; name: string; trait: string; request: TestInput } | null;
  all: TestInput | null;
  /** Those whom it waits for, and who cannot roll. */
  stranded: { id: number; name: string }[];
}

export interface Forecast {
  chance: number;
  /** Null when it would never end. Of several on their own, until the last is done. */
  expectedRolls: number | null;
  /** The chance that it ends on the first roll, the second, and so on. */
  endings: { won: number; lost: number }[];
  /** The chance of each lane, and of a tie between them. */
  lanes: number[];
  tie: number;
  /** How many rerolls are paid for, on average. */
  spent: number;
  /** Where it runs its course: the chance of ending with no progress, with 1, and so on up to the goal. */
  totals: number[];
}

export interface PartyOdds {
  /** Null where there are too many ways of paying for rerolls to work them all out. */
  forecast: Forecast | null;
  /** With nothing paid for rerolls. Null if nobody could pay. */
  plain: Forecast | null;

  laneNames: string[];
  /** Who rolls what, and how many rerolls they can pay for. */
  rollers: { id: number; name: string; trait: string; spare: number }[];
}

/** Each one alone, by each approach. */
export type Outlook = Pick<Forecast, 'chance' | 'expectedRolls'>;

export interface Design {
  rows: {
    id: number;
    name: string;
    /** Null for an approach that the edition cannot roll. `paying` is the chance with rerolls, if they have any. */
    cells: ((Outlook & { paying: number | null }) | null)[];
  }[];
}

export interface Tuning extends Pick<Challenge, 'goal' | 'failureLimit' | 'rounds'> {
  /** Its name, if it is one of the usual sizes. */
  size: string;
  words: string;
  /** Added to every approach's TN. `tn` is then the first roller's. */
  tnShift: number;
  tn: number;
  chance: number;
}
