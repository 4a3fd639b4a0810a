import type { z } from 'zod';
import type { MenuId } from '../menu.ts';
import type { RefusalCode } from '../refusal.ts';
import type { TvMessage } from '../frame.ts';
import type { DeskView, TableUpdate } from '../views.ts';
import type { OutputOf } from './call.ts';
import { campaignCalls } from './campaigns.ts';
import { challengeCalls } from './challenges.ts';
import { characterCalls } from './characters.ts';
import { commandLineCalls } from './command-line.ts';
import { exportCalls } from './export.ts';
import { fightCalls } from './fights.ts';
import { importCalls } from './import.ts';
import { journalCalls } from './journal.ts';
import { logCalls, rollCalls } from './rolls.ts';
import { safetyCalls } from './safety.ts';
import { settingsCalls } from './settings.ts';
import { stageCalls, tvCalls } from './tv.ts';

/** Calls on the open campaign that a typed line can stand for. */
export const playCalls = {
  ...settingsCalls,
  ...characterCalls,
  ...rollCalls,
  ...logCalls,
  ...challengeCalls,
  ...fightCalls,
  ...stageCalls,
};

/** Calls on the open campaign. Each is one transaction, and one step of undo if it changes anything. */
export const gameCalls = { ...playCalls, ...commandLineCalls };

/** Calls that concern the machine, or that take time. */
export const deskCalls = {
  ...campaignCalls,
  ...tvCalls,
  ...importCalls,
  ...journalCalls,
  ...exportCalls,
  ...safetyCalls,
};

export const contract = { ...gameCalls, ...deskCalls };

export type CallName = keyof typeof contract;
export type CallInput<Name extends CallName> = z.input<(typeof contract)[Name]['input']>;
export type CallOutput<Name extends CallName> = OutputOf<(typeof contract)[Name]>;

/** Only a message survives a throw across IPC, so errors travel as values. */
export type Result<T> = { ok: true; value: T } | { ok: false; code: RefusalCode; message: string };

/** What the main process tells the GM window unasked. */
export type GmEvent =
  | { type: 'desk'; desk: DeskView }
  | { type: 'table'; update: TableUpdate | null }
  | { type: 'tv'; message: TvMessage }
  | { type: 'progress'; share: number | null }
  | { type: 'menu'; id: MenuId };

/** A `Result` or a `GmEvent` comes as JSON text, which crosses into the page far sooner than an object does. */
export interface GmBridge {
  call(name: CallName, input: unknown): Promise<string>;
  listen(listener: (event: string) => void): void;
}
