import type { Session, Settings } from './campaign.ts';
import type { Challenge, Tally } from './challenge.ts';
import type { Character, Derived, Vitals } from './character.ts';
import type { EditionFacts, Rung } from './edition.ts';
import type { Draw } from './fight.ts';
import type { EditionId } from './systems/registry.ts';
import type { Entry, Harm, Modifier, Visibility } from './roll.ts';
import type { Look, TvMessage } from './frame.ts';

// What the main process tells the GM window.

export interface CharacterSummary extends Omit<Character, 'sheet' | 'notes'> {
  vitals: Vitals;
}

export interface CharacterView extends Character {
  vitals: Vitals;
  derived: Derived[];
  /** Traits on the sheet first, then the edition's. */
  traits: { own: string[]; other: string[] };
  weapons: string[];
  spells: string[];
}

export type EntryOffer = 'reroll' | 'benny' | 'confirm' | 'damage' | 'apply' | 'soak' | 'stunt';

export interface EntryView extends Entry {
  /** A later attempt has taken its place. */
  rerolled: boolean;
  /** Secret in a public challenge, so not yet counted. */
  pending: boolean;
  /** What a damage roll would do if it were applied now. */
  harm: Harm | null;
  offers: EntryOffer[];
}

export interface ChallengeView extends Challenge {
  tally: Tally;
}

export interface RunningChallenge extends ChallengeView {
  pending: number;
  /** Who can roll, with their trait and chance for each approach, and the one of them who rolled last. */
  rollers: { id: number; name: string; traits: string[]; chances: number[] }[];
  lastRoller: number | null;
}

export interface FightView {
  round: number;
  turns: {
    key: number;
    name: string;
    members: number[];
    draw: Draw;
    current: boolean;
    onHold: boolean;
    hidden: boolean;
    /** How many of its members are not out. */
    standing: number;
  }[];
  cardsLeft: number | null;
}

export interface TableView {
  path: string;
  settings: Settings;
  facts: EditionFacts;
  session: Session | null;
  gmBennies: number;
  /** The party and the foes in the scene. */
  present: CharacterSummary[];
  running: RunningChallenge[];
  fight: FightView | null;
  undo: string | null;
  redo: string | null;
  /** Null when the TV is not held; else how many rolls are waiting, and the last showing before them. */
  held: { count: number; after: number } | null;
  /** The line that most likely comes next, which Tab takes. */
  nextStep: string | null;
}

export interface TableUpdate {
  table: TableView;
  /** Entries that are new or look different. */
  entries: EntryView[];
  /** What else changed, so that open views know to ask again. */
  changed: string[];
}

export interface Preview {
  subject: string;
  parts: string[];
  challenge: string | null;
  visibility: Visibility | null;
  chance: number | null;
  /** Further figures, such as the chance of a raise. */
  details: string[];
}

export interface TestPreview extends Preview {
  tn: number | null;
  ladder: (Rung & { chance: number | null })[];
  /** The first side's standing modifiers, switched on or off. */
  standing: Modifier[];
}

export interface LinePreview {
  preview: Preview | null;
  error: string | null;
  /** What Tab can put in place of the text from `from` on. */
  completion: { from: number; options: string[] } | null;
}

export interface Suggestion {
  line: string;
  meaning: string;
}

export interface Forecast {
  chance: number;
  /** Null when the test would never end. */
  expectedRolls: number | null;
  /** The chance that it ends on the first roll, the second, and so on. */
  endings: { won: number; lost: number }[];
}

export interface Design {
  rows: { id: number; name: string; cells: Forecast[] }[];
}

export interface Tuning {
  goal: number;
  failureLimit: number | null;
  size: string;
  /** Added to every approach's TN. */
  tnShift: number;
  tn: number;
  chance: number;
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
