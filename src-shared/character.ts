import { z } from 'zod';
import { effectSchema } from './effects.ts';
import { id, name, notes, text, whole } from './fields.ts';
import { sheetSchema } from './systems/registry.ts';

/** The moments at which a condition can run out, by its bearer's turns. The last becomes the one before it when a turn starts. */
export const untilSchema = z.enum(['fightEnd', 'turnStart', 'thisTurn', 'turnEnd', 'nextTurnEnd']);
export type Until = z.output<typeof untilSchema>;

export const conditionSchema = z.strictObject({
  name: name('A condition'),
  rounds: whole('Rounds', 1, 200).nullable().default(null),
  until: untilSchema.optional(),
  /** Counted down as each of its bearer's turns starts. It stays at 0, and outlasts a fight. */
  turns: z.int().nonnegative().optional(),
  /** Its own, where the edition does not know it by name. */
  effects: z.array(effectSchema).optional(),
  /** Whether the first roll that it bears on uses it up. */
  once: z.boolean().optional(),
  /** Whose spell it is. */
  caster: id.optional(),
  /** Who keeps them in it by force. */
  holder: id.optional(),
  /** The option that it keeps on for its bearer's later rolls. */
  option: z.strictObject({ id: z.string(), count: z.int() }).optional(),
});
export type Condition = z.output<typeof conditionSchema>;

export const kindSchema = z.enum(['pc', 'ally', 'foe']);
export type CharacterKind = z.output<typeof kindSchema>;

const numberedSchema = z.strictObject({ stem: z.string(), number: z.int() });

export const characterSchema = z.strictObject({
  name: name(),
  kind: kindSchema.default('foe'),
  /** A creature's sheet is a pattern, and whatever is added from it is a fresh copy. */
  creature: z.boolean().default(false),
  alias: text('An alias').default(''),
  hidden: z.boolean().default(false),
  notes,
  /** The id of a stored picture. */
  portrait: z.string().nullable().default(null),
  /** The same, large enough to fill the TV. */
  largePortrait: z.string().optional(),
  /** Where the portrait's circle lies along its longer side, in percent. Left out, in the middle. */
  crop: whole('A crop', 0, 100).optional(),
  portraitWithAlias: z.boolean().default(false),
  diceWithAlias: z.boolean().default(false),
  archived: z.boolean().default(false),
  /** A foe in the scene, or a player character at the table. */
  inScene: z.boolean().default(false),
  /** Set on each of "6 bandits", who share a turn and leave with the scene. */
  group: z.strictObject({ id: z.string(), name: z.string() }).nullable().default(null),
  /** The name that the app gave them, as "Bandit" and 5. That number would tell the players of the others. */
  numbered: numberedSchema.nullable().default(null),
  /** The number that the players know them by. They are told none while they have seen no other of the kind. */
  seenAs: numberedSchema
    .extend({ alone: z.literal(true).optional() })
    .nullable()
    .default(null),

  conditions: z.array(conditionSchema).default([]),
  sheet: sheetSchema,
});
export type CharacterData = z.output<typeof characterSchema>;
export type Character = CharacterData & { id: number };

/** What a fight asks of a sheet, in either system. */
export interface Vitals {
  /** Health left, or wounds taken. One that `fills` stops below `max`, which puts them out. */
  gauge: { name: string; value: number; max: number; fills: boolean; field: string };
  /** Defense, or Parry and Toughness. `field` is the figure's. */
  guards: { name: string; short: string; value: number; suffix: string; field: string }[];
  /** Fatigue. `levels` names each but the last, which puts them out. */
  strain: { name: string; level: number; levels: string[]; field: string } | null;

  /** By the gauge alone. */
  down: boolean;
  out: boolean;
}

/** A figure that the sheet works out. Typing over it keeps the `difference`, so that it goes on following the sheet. */
export interface Derived {
  name: string;
  field: string;
  value: number;
  difference: number;
  working: string;
}
