import type { HouseRules, Step } from './challenge.ts';
import type { Condition } from './character.ts';
import type { Draw } from './fight.ts';
import type { DiceSet } from './systems/registry.ts';
import type { TestRequest } from './requests.ts';

export type Visibility = 'public' | 'veiled' | 'secret';
export type Verdict = 'success' | 'failure' | 'snake-eyes';
export type DieRole = 'plain' | 'dragon' | 'wild';
export type ArmorUse = 'full' | 'half' | 'none';

export interface Die {
  sides: number;
  role: DieRole;
  /** More than one when it aced. */
  faces: number[];
  kept: boolean;
}

export interface Modifier {
  name: string;
  value: number;
}

/** What one character is about to roll. */
export interface Check<P extends DiceSet = DiceSet> {
  trait: string;
  pool: P;
  modifiers: Modifier[];
}

/** One throw of the dice. */
export interface Attempt {
  dice: Die[];
  /** Thrown on the table, not by the app. */
  real: boolean;
  /** Set when only a total was called out: what the dice came to, and the Dragon Die if it was given. */
  called?: { sum: number; dragon: number | null };
  /** The d6 that settles whether an Extra's 1 is snake eyes. */
  confirmation?: number;
}

export interface Boon {
  kind: 'raises' | 'stunts' | 'stunts-if-success';
  count: number;
}

export interface Shot {
  total: number;
  verdict: Verdict | null;
  boon: Boon | null;
}

export interface Outcome extends Shot {
  dice: Die[];
  degree: number | null;
  /** Each die's own result, with a Rate of Fire above 1. */
  shots: Shot[];
}

/** A throw, its rerolls, and what came of the attempt that stands. */
export interface Thrown {
  attempts: Attempt[];
  standing: number;
  outcome: Outcome;
}

export interface Actor {
  id: number | null;
  name: string;
  hidden: boolean;
  /** Who the players were shown. A masked actor's trait is kept from them. */
  shown: { name: string; portrait: string | null; masked: boolean };
}

export interface Side extends Thrown {
  actor: Actor;
  check: Check;
  /** The Support that this roll used up. */
  supportUsed: number;
}

export interface Contest {
  winner: 0 | 1 | 'tie' | 'nobody';
  /** Which rule decided, for the GM. */
  reason: 'total' | 'dragon-die' | 'ability' | 'all-equal' | 'tie-defends' | 'snake-eyes' | 'missed-tn';
}

export type Purpose =
  | { kind: 'attack'; weapon: string; target: Actor }
  | { kind: 'cast'; spell: string; cost: number }
  | { kind: 'support'; target: Actor }
  | { kind: 'soak'; wounds: number }
  | { kind: 'recover' }
  | { kind: 'group' };

/** The challenge a roll counts toward, with the house rules as they were. */
export interface Toward extends HouseRules {
  id: number;
  title: string;
  steps: Step[];
}

export interface TestRecord {
  kind: 'test';
  form: TestRequest['form'];
  sides: Side[];
  tn: number | null;
  /** A TN that the TV never gets, whatever the campaign's switch says. */
  tnPrivate: boolean;
  label: string;
  contest: Contest | null;
  toward: Toward | null;
  purpose: Purpose | null;
  stunts: { name: string; cost: number }[];
  /** What was asked for, so that it can be repeated. */
  request: TestRequest;
}

/** A change to a character that a roll brought about, kept so that it can follow a reroll or a strike. */
export interface Effect {
  characterId: number;
  /** Health lost, or wounds taken. */
  injury?: number;
  power?: number;
  support?: number;
  added?: Condition[];
  removed?: Condition[];
}

export interface Harm {
  injury: number;
  added: string[];
  /** How the number was reached, and what it does. */
  working: string;
  result: string;
}

export function isHarmful(harm: Harm | null): boolean {
  return harm !== null && (harm.injury > 0 || harm.added.length > 0);
}

export interface Damage {
  weapon: string;
  target: Actor;
  ap: number;
  armor: ArmorUse;
  applied: Harm | null;
}

export interface DiceRecord extends Thrown {
  kind: 'dice';
  actor: Actor | null;
  notation: string;
  tn: number | null;
  label: string;
  damage: Damage | null;
}

export interface InitiativeRecord {
  kind: 'initiative';
  round: number;
  draws: (Draw & { name: string })[];
}

/** A note is the GM's own text. An event is the app's, such as "Session 4 begins". */
export interface TextRecord {
  kind: 'note' | 'event';
  text: string;
}

export type RollRecord = TestRecord | DiceRecord;
export type EntryRecord = RollRecord | InitiativeRecord | TextRecord;

export interface Revision {
  at: number;
  what: 'amended' | 'revealed' | 'concealed' | 'struck' | 'restored';
  before?: RollRecord;
}

export interface Entry<R extends EntryRecord = EntryRecord> {
  id: number;
  at: number;
  session: number | null;
  record: R;
  visibility: Visibility;
  /** Its place in the order in which players saw rolls. Null while they have not. */
  shown: number | null;
  /** The first entry of a series of rerolls. The latest entry of a series is the one that counts. */
  rerollOf: number | null;
  /** The attack behind a damage roll, or the damage behind a Soak roll. */
  parent: number | null;
  struck: 'undone' | 'struck' | null;
  revisions: Revision[];
  effects: Effect[];
}

export function isRoll(entry: Entry): entry is Entry<RollRecord> {
  return entry.record.kind === 'test' || entry.record.kind === 'dice';
}

export function isTest(entry: Entry): entry is Entry<TestRecord> {
  return entry.record.kind === 'test';
}

export function seriesOf(entry: Entry): number {
  return entry.rerollOf ?? entry.id;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function modifierSum({ modifiers }: Pick<Check, 'modifiers'>): number {
  return sum(modifiers.map(({ value }) => value));
}

export function targetOf(record: RollRecord): Actor | null {
  if (record.kind === 'dice') return record.damage?.target ?? null;
  return record.purpose && 'target' in record.purpose ? record.purpose.target : null;
}
