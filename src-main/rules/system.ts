import type { Settings } from '#shared/campaign';
import type { HouseRules, Step } from '#shared/challenge';
import type { CharacterKind, Derived, Vitals } from '#shared/character';
import type { EditionFacts } from '#shared/edition';
import type { Deck, Draw } from '#shared/fight';
import type { DiceSet, Sheet } from '#shared/systems/registry';
import type { Attempt, Check, Contest, Damage, Harm, Modifier, Outcome } from '#shared/roll';
import type { DieSpec, Random } from './dice/throw.ts';

export interface Weapon {
  name: string;
  trait: string;
  rateOfFire: number;
}

export interface Spell {
  name: string;
  trait: string;
  tn: number | null;
  cost: number;
}

export interface SheetRules<S extends Sheet> {
  create(kind: CharacterKind): S;
  /** An ordinary armed foe, for "6 thugs" of whom there is no sheet. */
  stockFoe(): S;
  /** Makes an edited sheet consistent, or refuses it. */
  settle(sheet: S, before: S, kind: CharacterKind): S;
  /** The traits on the sheet, and the edition's others. */
  traits(sheet: S | null): { own: string[]; other: string[] };
  /** The traits that typed text could mean, looking on the sheet first. */
  findTrait(sheet: S | null, text: string): string[];
  vitals(sheet: S): Vitals;
  derived(sheet: S): Derived[];
  weapons(sheet: S): Weapon[];
  spells(sheet: S): Spell[];
  /** Health lost, or wounds taken. */
  injury(sheet: S): number;
  /** Heals when the amount is negative. */
  injure(sheet: S, amount: number): S;
  power(sheet: S): { name: string; left: number };
  spendPower(sheet: S, amount: number): S;
  withBennies(sheet: S, bennies: number): S;
  /** The sheet as a new session finds it. */
  refreshed(sheet: S, kind: CharacterKind): S;
}

/** What bears on a roll besides the sheet. */
export interface Situation {
  conditions: string[];
  opponentConditions: string[];
  weapon: string | null;
  rateOfFire: number;
  /** Several like Extras rolling once. */
  group: boolean;
  joker: boolean;
  /** What helpers have added up. */
  support: number;
  /** The wounds being soaked, which give no penalty yet. */
  incoming: number;
}

export interface Judged<P extends DiceSet> {
  check: Check<P>;
  outcome: Outcome;
}

export interface TestRules<S extends Sheet, P extends DiceSet> {
  check(sheet: S, trait: string, situation: Situation): Check<P>;
  /** Bonuses from talents, Edges and items, which the GM can switch off. */
  standing(sheet: S, trait: string): Modifier[];
  /** The check of someone with no sheet. Null if the rating is not one of this system's. */
  standIn(rating: string, trait: string): Check<P> | null;
  dice(pool: P): DieSpec[];
  notation(check: Check<P>): string;
  /** The attempt behind a total that was called out. Refuses an impossible one. */
  called(check: Check<P>, total: number, dragon: number | null): Attempt;
  judge(check: Check<P>, attempt: Attempt, tn: number | null): Outcome;
  /** Takes outcomes judged with no TN, and gives them their verdicts. */
  oppose(actor: Judged<P>, opponent: Judged<P>, tn: number | null): { contest: Contest; outcomes: Outcome[] };
  step(outcome: Outcome, houseRules: HouseRules): Step;
  /** Whether this outcome stands, whatever else was or could be rolled. */
  isFinal(outcome: Outcome): boolean;
  /** Why a Benny cannot reroll this, or null if it can. */
  bennyBar(roll: Outcome | 'damage', settings: Settings): string | null;
  /** Whether a d6 may yet turn the attempt into snake eyes. */
  confirmable(check: Check<P>, attempt: Attempt): boolean;
  /** What a helper's roll gives the lead. */
  support(outcome: Outcome): number;
  castingCost(cost: number, outcome: Outcome): number;
}

export interface Chances {
  success: number;
  others: { name: string; chance: number }[];
}

export type StepChance = Step & { chance: number };

export interface OddsRules<P extends DiceSet> {
  test(check: Check<P>, tn: number): Chances;
  /** The acting side's chances. */
  opposed(actor: Check<P>, opponent: Check<P>, tn: number | null): Chances;
  steps(check: Check<P>, tn: number, houseRules: HouseRules): StepChance[];
}

export interface DamageDice {
  notation: string;
  ap: number;
}

export interface FightRules<S extends Sheet> {
  newDeck(): Deck;
  /** Takes back the draws of a finished round. Null if the order lasts for the whole fight. */
  collect(deck: Deck, draws: Draw[]): Deck | null;
  /** `typed` is what the GM read off real dice or cards; empty leaves it to `random`. */
  draw(sheet: S, deck: Deck, typed: string, random: Random): { draw: Draw; deck: Deck };
  /** The Bennies that a draw brings each Wild Card on its side. */
  bennyGift(draw: Draw): number;
  /** The TN of an attack, and whether it gives away a number on the target's sheet. */
  attackTn(attacker: S, weapon: string, target: S): { tn: number; fromSheet: boolean };
  damage(attacker: S, weapon: string, hit: { raise: boolean; joker: boolean; extra: string }): DamageDice;
  harm(target: S, conditions: string[], total: number, damage: Pick<Damage, 'ap' | 'armor'>): Harm;
  /** Null where the system has no such roll. */
  recovery: { condition: string; trait: string; soakTrait: string } | null;
}

/** One edition of one rule system. Everything in it is pure. */
export interface Rules<S extends Sheet = Sheet, P extends DiceSet = DiceSet> {
  facts: EditionFacts;
  sheets: SheetRules<S>;
  tests: TestRules<S, P>;
  odds: OddsRules<P>;
  fights: FightRules<S>;
}

export const AT_EASE: Situation = {
  conditions: [],
  opponentConditions: [],
  weapon: null,
  rateOfFire: 1,
  group: false,
  joker: false,
  support: 0,
  incoming: 0,
};
