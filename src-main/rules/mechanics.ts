import type { ActionFacts, HelpLine } from '#shared/edition';
import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { FollowUpRequest } from '#shared/requests';
import type { Damage, Harm, Outcome, Purpose, RollRecord } from '#shared/roll';
import type { HouseRules, Sheet } from '#shared/systems/registry';
import type { FollowUpPart, Offer, Prompt, ResourceView } from '#shared/views';
import type { Bearer, Rules } from './system.ts';

// What a system offers the core. The line, the buttons, completion and the `?` sheet are all drawn from these.

/** A number on a sheet that play spends and gives. A `bonus` is used up by its holder's next test. */
export interface Resource<S extends Sheet = Sheet> extends Omit<ResourceView, 'value'> {
  /** Its words after "give" and "spend". */
  words: string[];
  help?: HelpLine;
  /** Whether the GM has a pool of it, which also serves whoever has none of their own. */
  shared: boolean;
  /** Null for a sheet that has none of its own. */
  range(sheet: S): { least: number; most: number } | null;
}

export interface ActionRequest<S extends Sheet> {
  actor: Bearer<S>;
  item: string;
  target: Bearer<S> | null;
  options: Partial<Record<string, number>>;
}

/** What an action settles about its test. */
export interface ActionPlan<S extends Sheet = Sheet> {
  figures?: Purpose['figures'];
  trait?: string;
  tn?: number | null;
  tnPrivate?: boolean;
  /** The sheet that the test is made with, if not the actor's as it is. */
  sheet?: S;
}

/** A test that has been made as an action. `parent` is the entry that it follows from. */
export interface Done {
  actor: number | null;
  purpose: Purpose;
  outcome: Outcome;
  parent: number | null;
}

export interface Action<S extends Sheet = Sheet> {
  facts: ActionFacts;
  help?: HelpLine;
  /** How an effect names it, as in "+2 to unshake". */
  effectWord?: string;
  /** Whether it helps its target. Else effects against the target apply. */
  helps?: boolean;
  /** Whether damage follows from it. What is switched off for it is then off for that too. */
  dealsDamage?: boolean;
  /** Whether one member rolls for a whole group. */
  forGroup?: boolean;
  /** What the TV calls it, in place of its item or trait. */
  shownAs?: string;
  /** The condition that makes it due, at the start of a turn too. It cannot be taken without. */
  prompt?: Pick<Prompt, 'condition' | 'label'>;
  /** What can be paid in place of the roll. */
  instead?: NonNullable<Prompt['instead']> & { word: string; changes(actor: number): AimedChange[] };
  items?(sheet: S): { name: string; trait: string }[];
  plan(request: ActionRequest<S>): ActionPlan<S>;
  /** What follows the name of whoever took it. */
  words(purpose: Purpose): string;
  /** What it does to the sheets. Every outcome gives the same kinds of change, so that an amended one keeps its place. */
  changes?(done: Done): AimedChange[];
}

/** A roll in the log, by its attempt that counts. */
export interface Roll<R extends RollRecord = RollRecord> {
  readonly id: number;
  readonly record: R;
  readonly parent: Roll | null;
  readonly followers: Roll[];
  /** The places of its hits, or of its damage, from which nothing follows yet. */
  readonly open: number[];
  /** What its damage did, or would do now. */
  readonly harm: Harm | null;
}

export interface FollowUpContext {
  rules: Rules;
  houseRules: HouseRules;
  bearer(id: number | null): Bearer;
}

/** What a follow-up has the core do to its roll, in order. */
export type Deed =
  /** The core judges the record again. */
  | { do: 'revise'; record: RollRecord }
  | { do: 'confirm'; side: number; die: string }
  | { do: 'reroll'; side: number; paid?: string }
  | {
      do: 'rollDamage';
      attacker: number;
      notation: string;
      damage: Omit<Damage, 'target' | 'applied'> & { target: number };
    }
  | { do: 'test'; who: number; action: string; options: Record<string, number> };

export interface Choice {
  value: string;
  /** What can be typed for it. */
  names: string[];
}

export interface FollowUp {
  kind: string;
  /** Its word on the command line. */
  word: string;
  help?: HelpLine;
  takes: FollowUpPart[];
  choices?(houseRules: HouseRules): Choice[];
  /** The roll that its word means, among the latest ones, newest first. `who` is a name on the line. */
  find(recent: Roll[], who: Bearer | null): Roll;
  /** Whether it is the likeliest next step after these rolls. */
  isNext?(recent: Roll[]): boolean;
  offers(roll: Roll, context: FollowUpContext): Omit<Offer, 'kind'>[];
  run(roll: Roll, request: FollowUpRequest, context: FollowUpContext): { label: string; deeds: Deed[] };
}

export function actionOf({ actions, facts }: Rules, kind: string): Action {
  return actions.find((action) => action.facts.kind === kind) ?? refuse(`${facts.title} has no such action.`);
}

export function resourceOf({ resources, facts }: Rules, field: string): Resource {
  return resources.find((resource) => resource.field === field) ?? refuse(`${facts.title} has no ${field}.`);
}

export function amountOf(sheet: Sheet, { field }: Pick<Resource, 'field'>): number {
  return Number(Reflect.get(sheet, field));
}

export function latestOf([latest]: Roll[]): Roll {
  return latest ?? refuse('Nothing has been rolled yet.');
}

export function spend(who: number | null, resource: string, amount: number, needs = amount): AimedChange {
  return { who, change: { kind: 'gain', resource, amount: 0 - amount, needs } };
}
