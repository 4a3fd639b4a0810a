import { z } from 'zod';
import { name, notes, text, whole } from './fields.ts';
import { sheetSchema } from './systems/registry.ts';

export const conditionSchema = z.strictObject({
  name: name('A condition'),
  rounds: whole('Rounds', 1, 200).nullable().default(null),
});
export type Condition = z.output<typeof conditionSchema>;

export const kindSchema = z.enum(['pc', 'foe']);
export type CharacterKind = z.output<typeof kindSchema>;

const numberedSchema = z.strictObject({ stem: z.string(), number: z.int() });

export const characterSchema = z.strictObject({
  name: name(),
  kind: kindSchema.default('foe'),
  alias: text('An alias').default(''),
  hidden: z.boolean().default(false),
  notes,
  /** The id of a stored picture. */
  portrait: z.string().nullable().default(null),
  portraitWithAlias: z.boolean().default(false),
  diceWithAlias: z.boolean().default(false),
  archived: z.boolean().default(false),
  /** A foe in the scene, or a player character at the table. */
  inScene: z.boolean().default(false),
  /** Set on each of "6 bandits", who share a turn and leave with the scene. */
  group: z.strictObject({ id: z.string(), name: z.string() }).nullable().default(null),
  /** The name that the app gave them, as "Bandit" and 5. That number would tell the players of the others. */
  numbered: numberedSchema.nullable().default(null),
  /** The number that the players know them by. */
  seenAs: numberedSchema.nullable().default(null),
  conditions: z.array(conditionSchema).default([]),
  sheet: sheetSchema,
});
export type CharacterData = z.output<typeof characterSchema>;
export type Character = CharacterData & { id: number };

/** What a fight asks of a sheet, in either system. */
export interface Vitals {
  /** Health left, or wounds taken up to the one that puts them out. */
  gauge: { name: string; value: number; max: number; fills: boolean; field: string };
  /** Defense, or Parry and Toughness. `field` is the sheet's typed value. */
  guards: { name: string; short: string; value: number; suffix: string; field: string }[];
  /** Fatigue. `levels` names each but the last, which puts them out. */
  strain: { name: string; level: number; levels: string[]; field: string } | null;

  out: boolean;
}

/** A value worked out from the sheet, which a typed one overrides. */
export interface Derived {
  name: string;
  field: string;
  computed: number;
  value: number;
  working: string;
}
