import type { Session, Settings } from './campaign.ts';
import type { ChallengeView, RunningChallenge } from './challenge-views.ts';
import type { Character, Condition, Derived, Vitals } from './character.ts';
import type { LineDraft } from './draft.ts';
import type { EditionFacts, OptionFacts, Rung } from './edition.ts';
import type { Draw } from './fight.ts';
import type { Look, TvMessage } from './frame.ts';
import type { Exhibit } from './records.ts';
import type { Boon, Entry, Visibility } from './roll.ts';
import type { Counter } from './scene.ts';
import type { EditionId } from './systems/registry.ts';

// What the main process tells the GM window.

export type * from './challenge-views.ts';

/** What someone holds of a resource. A `token` is counted on their card, and a `reward` only on their sheet. */
export interface ResourceView {
  field: string;
  name: string;
  /** One of them, with its article. */
  one: string;
  style: 'token' | 'gauge' | 'reward';
  value: number;
  /** Null for the GM's pool. */
  most: number | null;
}

/** An action that is due because of a condition. */
export interface Prompt {
  action: string;
  condition: string;
  label: string;
}

/** A button for something that needs no roll. One that ends a `condition` stands beside it. */
export interface MoveView {
  kind: string;
  item: string;
  label: string;
  condition: string | null;
}

export interface ConditionView extends Pick<Condition, 'name' | 'rounds' | 'turns'> {
  /** Its effects and when it ends, or that it is only a reminder. */
  meaning: string;
  applied: boolean;
  /** What stands beside its name, such as "+2". */
  badge: string;
}

/** How a feature or a spell works, in words. With neither of the first two it is only a reminder. */
export interface FeatureView {
  /** The GM's own effects, as they were understood. */
  own: string;
  /** What counts by its name. */
  listed: string;
  /** What would count too, once the GM takes the offer. */
  offer: string;
  /** The feature that takes its place. */
  replacedBy: string;
}

/** An option that fits a roll, with its number there, or 0. */
export interface OptionView extends OptionFacts {
  value: number;
  /** What it adds to the roll, where that is one number. */
  amount: number | null;
}

/** What a list of everyone needs of each. */
export type CharacterListing = Pick<
  Character,
  | 'id'
  | 'name'
  | 'kind'
  | 'alias'
  | 'hidden'
  | 'creature'
  | 'archived'
  | 'inScene'
  | 'group'
  | 'portrait'
  | 'crop'
>;

export interface CharacterSummary extends Omit<Character, 'sheet' | 'notes' | 'conditions'> {
  conditions: ConditionView[];
  moves: MoveView[];

  /** The weapons whose ammunition is counted. A `reload` takes so many actions, of which `loading` have been taken. */
  ammunition: { name: string; left: number; most: number; loading: number; reload: number }[];
  vitals: Vitals;
  resources: ResourceView[];
  prompts: Prompt[];
  /** What the players call them, if that is not their name. */
  shownAs: string;
}

export interface CharacterView extends CharacterSummary, Pick<Character, 'sheet' | 'notes'> {
  derived: Derived[];
  /** By the sheet's list, and in its order. */
  features: Record<string, FeatureView[]>;
  /** Traits on the sheet first, then the edition's. */
  traits: { own: string[]; other: string[] };
  /** The weapons and spells, by the kind of action that uses them. */
  items: Record<string, string[]>;
}

/** A stat block, for the Table. */
export interface QuickSheet {
  figures: Derived[];
  /** The attributes or abilities, and then the skills or focuses. */
  traits: { trait: string; label: string; value: string }[][];
  otherTraits: string[];
  items: { action: string; name: string; details: string }[];
  features: { name: string; words: string; note: string; applied: boolean }[];
  /** With the dice that an item's note says it heals, or adds to a resource. */
  gear: {
    name: string;
    count: number;
    note: string;
    heals: string;
    restoring: { notation: string; restores: string } | null;
  }[];
  holdings: { field: string; name: string; value: number }[];
  notes: string;
}

/** What the GM can give with a follow-up. */
export type FollowUpPart = 'faces' | 'modifier' | 'visibility' | 'dice' | 'target' | 'side' | 'who' | 'picks';

/** A feature that the GM can switch off for one roll. */
export interface Switch {
  name: string;
  label: string;
}

/** A button on a roll's entry. */
export interface Offer {
  kind: string;
  label: string;
  /** What is `due` keeps its button in a fight until it is done; what is `seldom` needed is under More. */
  urgency: 'due' | 'first' | 'plain' | 'seldom';
  side?: number;
  choice?: string;
  /** What its real dice are, in their order. */
  faces?: string;
  /** Which of the roll's targets it is for. */
  who?: number;
  /** Set on each of several alternatives, of which one holds. */
  among?: { name: string; chosen: boolean };
}

export interface PriceRow {
  name: string;
  /** Such as "2" or "1–3". */
  price: string;
  /** What it does. */
  meaning: string;
  favoured: boolean;
  isRange: boolean;
  /** How much of it has been bought, and the least and the most that the boon can pay for. */
  count: number;
  least: number;
  most: number;
  /** Whom it can be aimed at, and who was chosen. One that `needsTarget` cannot be bought without. */
  targets: { id: number; name: string }[];
  target: number | null;
  needsTarget: boolean;
}

/** What one side of a roll can spend its boon on. */
export interface PriceList {
  /** The follow-up that buys from it. */
  kind: string;
  side: number;
  title: string;
  boon: Boon;
  left: number;
  rows: PriceRow[];
  /** For an empty list: the place in the house rules to write to, for the edition's usual one. */
  usual?: string[];
}

export interface EntryView extends Entry {
  /** A later attempt has taken its place. */
  rerolled: boolean;
  /** What the sheets of a damage roll's targets say of some kinds of damage. */
  reminders: string[];
  /** Secret in a public challenge, so not yet counted. */
  pending: boolean;
  /** The hidden characters whom revealing it would show. */
  exposes: string;
  /** An event as a sentence, or what a test was for. */
  words: string;
  /** What a damage roll did to each target, or would do if it were applied now. */
  harms: { name: string; working: string; result: string }[];
  offers: (Offer & { takes: FollowUpPart[] })[];
  priceLists: PriceList[];
}

export interface FightView {
  round: number;
  /** Whose state the TV has wrong, since a secret roll changed it. */
  misjudged: string;
  turns: {
    key: string;
    name: string;
    members: number[];
    draw: Draw;
    current: boolean;
    onHold: boolean;
    hidden: boolean;
    /** How many of its members are not out. */
    up: number;
    /** The members who have acted in this turn. */
    acted: number[];
    /** What its members have yet to roll for in this turn. */
    due: (Prompt & { ids: number[] })[];
    /** Its members who heal by themselves in this turn, with the number or the dice. */
    regenerating: { id: number; amount: string }[];
    /** Their conditions that have yet to deal their dice in this turn. */
    harming: { id: number; name: string; dice: string }[];
  }[];
  /** The state of initiative, such as the cards that are left. */
  remark: string;
}

export interface TableView {
  path: string;
  settings: Settings;
  facts: EditionFacts;
  session: Session | null;
  pools: ResourceView[];
  /** The party and the foes in the scene. */
  present: CharacterSummary[];
  absentHeroes: number;
  running: RunningChallenge[];
  /** The scene that is being played, and its challenges that have yet to start. */
  scene: { id: number; resumable: boolean } | null;
  ready: ChallengeView[];
  counters: Counter[];
  /** What fills the TV. */
  exhibit: { name: string; exhibit: Exhibit } | null;
  fight: FightView | null;
  undo: string | null;
  redo: string | null;
  /** Null when the TV is not held; else how many rolls are waiting, and the last showing before them. */
  held: { count: number; after: number } | null;
  owed: { kind: string; entry: number; label: string }[];
  /** The line that most likely comes next, which Tab takes. */
  nextStep: string | null;
}

export interface TableUpdate {
  /** The parts that differ from those sent before. With nothing `changed` it is whole, and the window starts afresh. */
  table: Partial<TableView>;
  /** Entries that are new or look different. */
  entries: EntryView[];
  /** What else changed, so that open views know to ask again. */
  changed: string[];
  /** What the GM should know about the action, besides its name. */
  remark: string | null;
}

export interface Preview {
  subject: string;
  parts: string[];
  challenge: string | null;
  visibility: Visibility | null;
  chance: number | null;
  tn?: number | null;
  /** Further figures, such as the chance of a raise. */
  details: string[];
  /** For each target of an attack: the chance that it harms them, and that it puts them out. */
  blows?: { name: string; harms: number; drops: number }[];
  /** What is amiss, though it can be done. */
  warning?: string;
}

/** A line as the composer's chips see it. */
export interface DraftView {
  draft: LineDraft;
  /** What a click in the roster would do next, if the line is waiting for one. */
  hint: string;

  /** Of a group or the party: everyone who could join the roll. */
  band: { id: number; name: string }[];
  /** Empty where the target or the action settles the TN. */
  ladder: (Rung & { chance: number | null })[];
  /** The TN that the roll would have. */
  tn: number | null;
  /** The first side's features that bear on the roll, switched on or off. */
  switchable: Switch[];
  options: OptionView[];
}

export interface LinePreview {
  /** Whose quick sheet serves the line. */
  sheetOf: number[];
  preview: Preview | null;
  error: string | null;
  /** Null unless the line is a roll, finished or not. */
  draft: DraftView | null;
  /** What Tab can put in place of the text from `from` on. */
  completion: { from: number; options: string[] } | null;
}

export interface TvStatus {
  /** `disconnected` is on, but waiting for its display. */
  state: 'off' | 'fullscreen' | 'windowed' | 'disconnected';
  display: string | null;
  /** Width over height. */
  aspect: number;
  displays: { id: number; label: string; chosen: boolean }[];
}

export type Theme = 'system' | 'dark' | 'light';

export const REMEDIES = [
  'restore',
  'retry',
  'reopen',
  'putBack',
  'useCopy',
  'locate',
  'choose',
  'forget',
  'revert',
] as const;
export type Remedy = (typeof REMEDIES)[number];

export const BACKUP_REASONS = [
  'opened',
  'playing',
  'closed',
  'before-migration',
  'before-restore',
  'before-replacement',
] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface BackupView {
  id: string;
  at: number;
  reason: BackupReason;
  bytes: number;
  /** Null if the backup cannot be read. */
  holds: { entries: number; sessions: number } | null;
}

/** What belongs to this machine and not to a campaign. */
export interface DeskView {
  editions: { id: EditionId; title: string }[];
  recent: { path: string; name: string; edition: string }[];
  /** What is wrong with the open campaign's file, or why the one that was asked for is not open. */
  problem: string | null;
  /** What the GM can do about the problem, the likeliest first. With no problem, `revert` follows a restore. */
  remedies: Remedy[];
  /** While a large file that something else has changed is being checked, saving waits. */
  checking: boolean;
  theme: Theme;
  blank: boolean;
  testCard: boolean;
  look: Look;
  covered: 'asked' | 'tv-lost' | 'on-tv' | null;
  tv: TvStatus;
}

export interface Snapshot {
  desk: DeskView;
  table: TableView | null;
  tv: TvMessage;
}
