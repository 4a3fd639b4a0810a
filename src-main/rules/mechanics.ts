import type { Condition } from '#shared/character';
import type { ActionFacts, OptionFacts } from '#shared/edition';
import type { Effect, Source } from '#shared/effects';
import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { FollowUpRequest, Options } from '#shared/requests';
import type { Damage, Harm, Modifier, Outcome, Purpose, RollRecord, TestRecord } from '#shared/roll';
import type { HouseRules, Sheet } from '#shared/systems/registry';
import type { FollowUpPart, Offer, Prompt, ResourceView } from '#shared/views';
import { namesWords } from '#shared/words';
import type { Hit } from './attacks.ts';
import { hasCondition } from './conditions.ts';
import type { HelpLine } from './help.ts';
import type { Bearer, Rules, State } from './system.ts';

// What a system offers the core. The line, the buttons, completion and the `?` sheet are all drawn from these.

/** A number on a sheet that play spends and gives. */
export interface Resource<S extends Sheet = Sheet> extends Omit<ResourceView, 'value' | 'most'> {
  /** Its words after "give" and "spend". */
  words: string[];
  help?: HelpLine;
  /** Whether the GM has a pool of it, which also serves whoever has none of their own. */
  shared: boolean;
  isCoin?: boolean;
  /** Whether a price with no unit is in this. */
  isUsualCoin?: boolean;
  /** The larger coin that is changed when this runs short, and for how many. */
  changedFrom?: { field: string; into: number };
  /** A word for it that means something else too, and so serves only where it is given. */
  givenAs?: string;
  /** So much of it, where that is not the number and its name. */
  amountWords?(count: number): string;
  /** Whether the sheet has a place of its own for it, under the name. */
  inByline?: boolean;
  /** The name of an item whose bare dice restore it. */
  restoredBy?: RegExp;
  /** What someone is said to do who gains one of it. */
  verbs?: string[];
  /** Null for a sheet that has none of its own. */
  range(sheet: S): { least: number; most: number } | null;
}

export interface ActionRequest<S extends Sheet> {
  actor: Bearer<S>;
  item: string;
  trait: string;
  targets: Bearer<S>[];
  options: Partial<Options>;
  figures: Partial<Purpose['figures']>;
}

/** What an action settles about one roller's test. */
export interface ActionPlan<S extends Sheet = Sheet> {
  figures?: Purpose['figures'];
  gives?: Condition;
  trait?: string;
  tn?: number | null;
  tnPrivate?: boolean;
  /** Besides the action's kind. */
  tags?: string[];
  /** Effects that come of the action itself. */
  sources?: Source[];
  /** The sheet that the test is made with, if not the actor's as it is. */
  sheet?: S;
  /** What the target rolls against it, which makes the test an opposed one. */
  resistedBy?: string;
  /** By option: the numbers that its item allows. */
  counts?: Record<string, OptionFacts['count']>;
  /** What it would come to, for the preview. */
  details?: string[];
  /** Set where its damage rests on more of the roll than its boon. */
  noOdds?: boolean;
  warning?: string;
}

/** A test that has been made as an action. `parent` is the entry that it follows from. */
export interface Done {
  actor: number;
  targets: number[];
  purpose: Purpose;
  outcome: Outcome;
  trait: string;
  parent: number | null;
}

/** The tag of an item that is used on a trait, which is named with it. */
export const ON_A_TRAIT = 'on a trait';

/** In place of the trait that is supported: whatever the lead rolls next. */
export const NEXT_ROLL = 'next roll';

/** A weapon or a spell. */
export interface Item {
  name: string;
  trait: string;
  /** The tags that a roll with it would have, by which a verb or an option picks it. */
  tags?: string[];
  /** Of a spell: what it leaves on its target, and for how long. */
  effects?: Effect[];
  rounds?: number | null;
}

/** What a verb says besides its action, as "shoot" does. */
export interface Manner {
  trait?: string;
  /** The tag of the item that it means. */
  tag?: string;
  options?: Options;
}

export interface Action<S extends Sheet = Sheet> {
  facts: ActionFacts;
  help?: HelpLine;
  /** By those of its words that say more. */
  manners?: Record<string, Manner>;
  /** Whether it is forced on the roller, and so is none of their turn's actions. */
  reacts?: boolean;
  /** Whether winning it gives the roller the turn. */
  seizesTurn?: boolean;
  /** Whether it helps its targets. Else effects against a target apply. */
  helps?(purpose: Purpose): boolean;
  /** Whether a roll for damage, or for healing, can follow it. */
  dealsDamage?(purpose: Purpose): boolean;
  /** Its hits, given those that its successes make. */
  hits?(record: ActionRecord, successes: Hit[]): Hit[];
  /** Why no damage follows, where that is not a miss. */
  whyNoHit?(record: ActionRecord): string | null;
  /** What its targets must roll in answer before anything else follows, as a key that changes with that. */
  answeredBy?(record: ActionRecord): string | null;
  /** For such an answer: its record with all that it takes from the roll that it answers. */
  answering?(record: ActionRecord, parent: ActionRecord): ActionRecord;

  /** The options, and the tags of items, that let one roll have several targets. */
  spreadBy?: string[];
  /** Whom it is against, where nobody is named. They count only while they are in the scene. */
  against?(bearer: Bearer<S>): number | undefined;
  /** Whether its word alone means the whole party. */
  forParty?: boolean;
  /** The label of the table that a failure leads to. */
  table?: string;
  /** Whether it helps its target’s next roll. Its item is then the trait of that roll. */
  supports?: boolean;
  /** Why someone does not roll it, if they do not. */
  exempt?(bearer: Bearer<S>): string | null;
  /** What the TV calls it, in place of its item or trait. */
  shownAs?: string;
  /** The condition that makes it due, at the start of a turn too. It cannot be taken without. */
  prompt?: Pick<Prompt, 'condition' | 'label'> & { whileOut?: boolean };
  /** Something else that makes it due on each turn, by its name. It can be taken without. */
  dueBy?(state: State<S>): string | undefined;
  /** The follow-up that the app takes at once, if it has thrown the dice itself. */
  andThen?: string;
  items?(sheet: S): Item[];
  plan(request: ActionRequest<S>): ActionPlan<S>;
  /** What follows the name of whoever took it. */
  words(purpose: Purpose): string;
  changes?(done: Done): AimedChange[];
}

/** Something that a character does with no roll. */
export interface Move<S extends Sheet = Sheet> {
  kind: string;
  words: string[];
  help?: HelpLine;
  /** The condition that it ends. */
  ends?: string;
  /** Its title, if its word alone means the whole party. */
  forParty?: string;
  /** Whether someone who is out makes it too. */
  whileOut?: boolean;
  /** Whether it can go on for so many hours. */
  byTheHour?: boolean;
  /** The dice that are rolled with it, their label, and the resource that they are added to. Null if it is not for them. */
  dice?(bearer: Bearer<S>, hours: number): { notation: string; label: string; restores?: string } | null;
  /** Its buttons for this character, one for each item that it can be done with. */
  offers(bearer: Bearer<S>): { label: string; item?: string }[];
  /** An empty `item` leaves the choice to it. */
  changes(bearer: Bearer<S>, item: string): AimedChange[];
}

/** A roll in the log, by its attempt that counts. */
export interface Roll<R extends RollRecord = RollRecord> {
  readonly id: number;
  readonly record: R;
  /** Whether something since has left it doing nothing. */
  readonly lapsed: boolean;
  /** Whether it is the kind of roll that damage follows, and its hits. */
  readonly dealsDamage: boolean;
  readonly hits: Hit[];
  readonly parent: Roll | null;
  readonly followers: Roll[];
  /** The places of its hits, or of its damage, from which nothing follows yet. */
  readonly open: number[];
  /** What its damage did to each target, or would do now. */
  readonly harms: Harm[];
}

export interface FollowUpContext {
  rules: Rules;
  houseRules: HouseRules;
  bearer(id: number | null): Bearer;
  /** The latest rolls of this scene, newest first. */
  recent(): Roll[];
  /** Everyone in the scene who is not out. */
  up(): (Bearer & { hidden: boolean })[];
}

/** What a follow-up has the core do to its roll, in order. */
export type Deed =
  /** The core judges the record again. It is the roll's own, or that of `entry`. */
  | { do: 'revise'; record: RollRecord; entry?: number }
  | { do: 'confirm'; side: number; die: string }
  /** Rolls dice for one of the action's figures. */
  | { do: 'rollFigure'; figure: string; notation: string }
  | { do: 'reroll'; side: number; paid?: string; bonuses: Modifier[] }
  | {
      do: 'rollDamage';
      /** The place of the hit among the roll's openings. */
      place: number;
      attacker: number;
      notation: string;
      faces: string;
      damage: Omit<Damage, 'targets' | 'applied'> & { targets: number[] };
    }
  | { do: 'test'; place: number; who: number[]; trait?: string; action: string; figures: Purpose['figures'] };

export type DeedOf<Do extends Deed['do']> = Extract<Deed, { do: Do }>;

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
  /** `roll` finds the roll that its word means. */
  choices?(context: FollowUpContext, roll: () => Roll): Choice[];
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

export function targetNames({ targets }: Pick<Purpose, 'targets'>): string {
  return namesWords(targets.map(({ name }) => name));
}

/** Why someone cannot take an action, or null if they can. */
export function barOf({ prompt, exempt }: Action, bearer: Bearer): string | null {
  if (prompt && !hasCondition(bearer, prompt.condition)) return `${bearer.name} is not ${prompt.condition}.`;
  return exempt?.(bearer) ?? null;
}

/** The actions that someone's conditions call for. Whoever is out makes only those that are for the fallen. */
export function dueFor({ actions, sheets }: Rules, state: State): Prompt[] {
  return actions.flatMap(({ facts, prompt, dueBy }) => {
    const cause = dueBy?.(state);
    if (cause && !sheets.vitals(state).out)
      return { action: facts.kind, condition: cause, label: facts.title };
    if (!prompt || !hasCondition(state, prompt.condition)) return [];
    const { condition, label, whileOut } = prompt;
    return whileOut || !sheets.vitals(state).out ? { action: facts.kind, condition, label } : [];
  });
}

export type ActionRecord = TestRecord & { purpose: Purpose };

/** An action's record with a figure that was settled after its roll. */
export function settling(record: ActionRecord, figure: string, value: number): ActionRecord {
  return {
    ...record,
    purpose: { ...record.purpose, figures: { ...record.purpose.figures, [figure]: value } },
  };
}

/** The one test of a roll that was made as this action. */
export function takenAs(kind: string, record: RollRecord): ActionRecord | null {
  return record.kind === 'test' && record.purpose?.kind === kind
    ? { ...record, purpose: record.purpose }
    : null;
}

export function isOnATrait(items: Item[], name: string): boolean {
  return items.some((item) => item.name === name && item.tags?.includes(ON_A_TRAIT));
}

export function spreads(
  { spreadBy = [], items }: Action,
  sheet: Sheet,
  { item, options }: { item: string; options: Options },
): boolean {
  const tags = items?.(sheet).find(({ name }) => name === item)?.tags ?? [];
  return spreadBy.some((word) => options[word] || tags.includes(word));
}
