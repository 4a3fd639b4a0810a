import { z } from 'zod';
import { kindSchema, type CharacterKind } from '../character.ts';
import { id, name, text } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { counted, listed } from '../words.ts';
import { answers, command } from './call.ts';

/** Pasted text, which has no name, or a file: its path, or its bytes if it has none. */
const sourceSchema = z.object({
  name: z.string().default(''),
  content: z.union([z.string(), z.instanceof(Uint8Array)]).default(''),
  path: z.string().optional(),
});
export type ImportSource = z.output<typeof sourceSchema>;

/** What the GM changed in the preview. `replace` puts the sheet on the character whose name clashes. */
const choiceSchema = z.object({
  action: z.enum(['add', 'replace', 'skip']).optional(),
  name: name().optional(),
  kind: kindSchema.optional(),
  wildCard: z.boolean().optional(),
});
export type ImportChoice = z.output<typeof choiceSchema>;

const requestSchema = z.object({
  /** Both by place in the preview. */
  choices: z.record(z.string(), choiceSchema).default({}),
  skippedChallenges: z.array(z.int()).default([]),
  skippedScenes: z.array(z.int()).default([]),
  skipsLists: z.boolean().default(false),
  /** The scene whose cast the characters join. */
  castOf: id.nullable().default(null),
});
export type ImportRequest = z.output<typeof requestSchema>;

export interface SheetLine {
  label: string;
  text: string;
}

/** A character in the preview's list. */
export interface ArrivalRow {
  /** Numbered, if the name that was read is taken. */
  name: string;
  /** The name that was read, if it is taken, and whether by someone whose sheet can be replaced. */
  clash: { name: string; replaceable: boolean } | null;
  kind: CharacterKind;
  /** Null where the system has no Wild Cards. */
  wildCard: boolean | null;
  /** How many of each its card has. */
  unread: number;
  remarks: number;
  /** It comes in only if it is picked. */
  isSpare?: boolean;
}

export interface ArrivalCard {
  picture: string | null;
  lines: SheetLine[];
  notes: string;
  /** What was not understood. It is added to the notes. */
  unread: string[];
  /** What had to be assumed or changed. */
  remarks: string[];
}

export interface ChallengePreview {
  title: string;
  /** The title that was read, if it is taken. */
  clash: string | null;
  approaches: string;
}

export interface ImportPreview {
  formats: string[];
  characters: ArrivalRow[];
  challenges: ChallengePreview[];
  /** Their casts and challenges are places in the preview. */
  scenes: { name: string; contents: string; cast: number[]; challenges: number[] }[];
  /** What would join the lists in the house rules, or null if nothing. */
  lists: { words: string; remarks: string[] } | null;
  /** Entries that could not be read, each with its cause. */
  leftOut: string[];
  /** How many paragraphs belong to no character. */
  passedOver: number;
}

/** "3 characters and 1 challenge", and nothing for none. */
export function importWords(characters: number, challenges: number, scenes: number, lists = ''): string {
  const parts = [
    characters && counted(characters, 'character'),
    challenges && counted(challenges, 'challenge'),
    scenes && counted(scenes, 'scene'),
    lists,
  ];
  return listed(
    parts.flatMap((part) => part || []),
    'and',
  );
}

const additionSchema = z.object({
  id,
  list: z.enum([
    'weapons',
    'spells',
    'powers',
    'focuses',
    'skills',
    'edges',
    'hindrances',
    'talents',
    'favoured',
    'gear',
  ]),
  under: z.string().default(''),
  text: text('An entry', LIMITS.lineLength),
  /** Set on a weapon that is a reward, and so goes among the gear and in the recap too. */
  isReward: z.boolean().optional(),
});
export type SheetAddition = z.output<typeof additionSchema>;

export const importCalls = {
  'import.addToSheet': command(additionSchema),
  /** Answers with null if it is cancelled, or overtaken by the next. */
  'import.preview': answers<ImportPreview | null>()(z.array(sourceSchema)),
  'import.cards': answers<ArrivalCard[]>()(z.array(z.int())),
  'import.passedOver': answers<string[]>()(z.int().positive()),
  /** Stops the reading, and forgets what was read. */
  'import.cancel': command(z.void()),
  /** Brings in what was previewed last, and answers with that in words. */
  'import.apply': answers<string>()(requestSchema),
  /** Answers with what was saved, in words, or null if the GM cancels. */
  'import.exportCharacters': answers<string | null>()(z.void()),
};
