import type { Step } from '#shared/challenge';
import type { CharacterKind, Condition, Derived, Vitals } from '#shared/character';
import type { EditionFacts, HelpLine } from '#shared/edition';
import type { Effect, Source } from '#shared/effects';
import type { Draw } from '#shared/fight';
import type { AimedChange } from '#shared/operation';
import type { SheetBody } from '#shared/paper';
import type { Attempt, Check, Contest, Damage, Harm, Outcome, Purpose, Shot } from '#shared/roll';
import type { ChallengeRules, DiceSet, HouseRules, InitiativeState, Sheet } from '#shared/systems/registry';
import type { DieSpec, Random } from './dice/throw.ts';
import type { Action, FollowUp, Resource } from './mechanics.ts';

/** Someone with a sheet, as the rules see them. */
export interface Bearer<S extends Sheet = Sheet> {
  id: number;
  name: string;
  kind: CharacterKind;
  sheet: S;
  conditions: Condition[];
  /** What the fight grants them just now. */
  granted: Source[];
}

/** A source of effects on a sheet. The GM can switch a `feature` off for one roll, and `once` is used up by a roll. */
export interface SheetSource extends Source {
  kind: 'feature' | 'state' | 'once';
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
  sources(sheet: S): SheetSource[];
  /** Heals when the amount is negative. */
  injure(sheet: S, amount: number): S;
  /** The sheet with nothing spent and no harm taken, for a copy of it. */
  unspent(sheet: S, kind: CharacterKind): S;
  /** The sheet as a new game session finds it, where that differs. */
  atSessionStart?(sheet: S, kind: CharacterKind): S;
  paper(sheet: S, rules: Rules): SheetBody;
}

export interface Judged<D extends DiceSet> {
  check: Check<D>;
  outcome: Outcome;
}

export interface TestRules<S extends Sheet, D extends DiceSet> {
  /** The dice and the modifiers of the trait itself, before any effects. */
  check(sheet: S, trait: string, purpose: Purpose | null): Check<D>;
  /** The check of someone with no sheet. Null if the rating is not one of this system's. */
  standIn(rating: string, trait: string): Check<D> | null;
  dice(diceSet: D): DieSpec[];
  notation(check: Check<D>): string;
  /** The attempt behind a total that was called out. Refuses an impossible one. */
  called(check: Check<D>, total: number, special: number | null): Attempt;
  judge(check: Check<D>, attempt: Attempt, tn: number | null): Outcome;
  /** Takes outcomes judged with no TN, and gives them their verdicts. */
  oppose(actor: Judged<D>, opponent: Judged<D>, tn: number | null): { contest: Contest; outcomes: Outcome[] };
  step(outcome: Outcome, houseRules: ChallengeRules): Step;
  /** Whether this outcome stands, whatever else was or could be rolled. */
  isFinal?(outcome: Outcome): boolean;
}

export interface Chances {
  success: number;
  others: { name: string; chance: number }[];
}

export type StepChance = Step & { chance: number };

export interface OddsRules<D extends DiceSet> {
  test(check: Check<D>, tn: number): Chances;
  /** The acting side's chances. */
  opposed(actor: Check<D>, opponent: Check<D>, tn: number | null): Chances;
  steps(check: Check<D>, tn: number, houseRules: ChallengeRules): StepChance[];
}

export interface DamageRules<S extends Sheet> {
  /** The dice that the quality of a hit adds, if any. */
  bonusFor?(hit: Shot): string;
  /** A weapon's dice, with the dice and numbers in `more`. */
  dice(attacker: S, weapon: string, more: string[]): { notation: string; ap: number };
  harm(target: Bearer<S>, total: number, damage: Pick<Damage, 'ap' | 'armor'>): Harm;
  /** How the number was reached, and what it does. */
  words(harm: Harm): { working: string; result: string };
}

/** Whoever draws for a place in the order, with their effects gathered. */
export interface Drawer<D extends DiceSet = DiceSet> {
  id: number;
  check(trait: string): Check<D>;
  flag(name: string): number;
}

export interface InitiativeRules<S extends Sheet, D extends DiceSet> {
  /** Its words on the command line. */
  words: string[];
  help: HelpLine;
  /** `typed` is what the GM read off real dice or cards; empty leaves it to `random`. The state starts as null. */
  draw(
    drawer: Drawer<D>,
    state: InitiativeState,
    typed: string,
    random: Random,
  ): { draw: Draw; state: InitiativeState };
  /** Takes back draws: of those who have `left`, or that were `mistaken`. */
  takeBack?(state: InitiativeState, draws: Draw[], why: 'left' | 'mistaken'): InitiativeState;
  /** Takes back the draws of a finished round. Without it, the order lasts for the whole fight. */
  endRound?(state: InitiativeState, draws: Draw[]): InitiativeState;
  /** The effects that a draw has on whoever holds it. */
  grants?(draw: Draw): Source | null;
  /** What a draw brings those on its side. */
  gifts?(draw: Draw, side: Bearer<S>[]): AimedChange[];
  remark?(state: InitiativeState): string;
}

/** One edition of one rule system. Everything in it is pure. */
export interface Rules<S extends Sheet = Sheet, D extends DiceSet = DiceSet> {
  facts: EditionFacts;
  /** The house rules that a new challenge takes from the campaign's. */
  challengeRules?(houseRules: HouseRules): ChallengeRules;
  /** The conditions that the edition knows, with their effects. */
  conditions: Record<string, Effect[]>;
  sheets: SheetRules<S>;
  tests: TestRules<S, D>;
  odds: OddsRules<D>;
  damage: DamageRules<S>;
  initiative: InitiativeRules<S, D>;
  resources: Resource<S>[];
  actions: Action<S>[];
  followUps: FollowUp[];
}

type Derivable = 'conditions' | 'actions' | 'help';
type Definition<S extends Sheet, D extends DiceSet> = Omit<Rules<S, D>, 'facts'> & {
  facts: Omit<EditionFacts, Derivable>;
  /** Lines for the `?` sheet that belong to no single mechanic. */
  help: HelpLine[];
};

/** Completes the facts from the mechanics, so that the buttons and the `?` sheet cannot differ from the line. */
export function defineRules<S extends Sheet, D extends DiceSet>({
  help,
  ...rules
}: Definition<S, D>): Rules<S, D> {
  const mechanics = [...rules.actions, ...rules.followUps, ...rules.resources, rules.initiative];
  return {
    ...rules,
    facts: {
      ...rules.facts,
      conditions: Object.keys(rules.conditions),
      actions: rules.actions.map(({ facts }) => facts),
      help: [...help, ...mechanics.flatMap((mechanic) => (mechanic.help ? [mechanic.help] : []))],
    },
  };
}
