import { z } from 'zod';
import { armorUse, faces, id, modifier, name, text, tn, visibility, whole } from './fields.ts';
import { LIMITS } from './limits.ts';

/** A character, or a stand-in with no sheet, rated like "+1" or "d6". */
const whoSchema = z.union([z.object({ id }), z.object({ name: name(), rating: text('A rating') })]);
export type Who = z.output<typeof whoSchema>;

export const challengeChoiceSchema = z.union([id, z.literal(['auto', 'none'])]);
export const labelSchema = text('A label', LIMITS.lineLength);

const sideSchema = z.object({
  who: whoSchema,
  /** Empty where the purpose settles it, or for a stand-in. */
  trait: text('A trait', LIMITS.lineLength).default(''),
  modifier: modifier.default(0),
  /** The features that are switched off for this roll. */
  without: z.array(z.string()).default([]),
});
export type SideRequest = z.output<typeof sideSchema>;

export const targetsSchema = z
  .array(id)
  .max(LIMITS.targets, `An action can have at most ${LIMITS.targets} targets.`);

/** Options by id, each with its number, or with 1. A 0 turns off one that is on for the turn. */
export const optionsSchema = z.record(z.string(), z.int('An option takes a whole number.'));
export type Options = z.output<typeof optionsSchema>;

/** One of the system's actions. */
const purposeSchema = z.object({
  kind: z.string(),
  item: z.string().default(''),
  targets: targetsSchema.default([]),
  /** What the follow-up that asks for it has settled. */
  figures: z.record(z.string(), z.int()).default({}),
});

const everyRoll = {
  tn: tn.nullable().default(null),
  label: labelSchema.default(''),
  /** Null leaves it to the rules: public, unless someone hidden or a secret challenge is involved. */
  visibility: visibility.nullable().default(null),
  faces,
};

export const testRequestSchema = z.object({
  form: z.enum(['single', 'opposed', 'party']).default('single'),
  sides: z.array(sideSchema).min(1, 'Nobody is there to roll.'),
  purpose: purposeSchema.nullable().default(null),
  options: optionsSchema.default({}),
  challenge: challengeChoiceSchema.default('auto'),
  /** The options that the scene or the roller's state brought, and that nobody asked for. */
  implied: z.array(z.string()).optional(),
  ...everyRoll,
});
export type TestRequest = z.output<typeof testRequestSchema>;
export type TestInput = z.input<typeof testRequestSchema>;

export const diceRequestSchema = z.object({
  notation: text('Dice', LIMITS.lineLength),
  who: whoSchema.nullable().default(null),
  /** The resource that the total is added to. */
  restores: z.string().optional(),
  ...everyRoll,
});
export type DiceRequest = z.output<typeof diceRequestSchema>;

/** Damage or healing from any dice or number. */
export const damageRequestSchema = z.object({
  notation: text('Dice', LIMITS.lineLength),
  targets: targetsSchema.min(1, 'Say who takes it.'),
  heals: z.boolean().default(false),
  ap: whole('AP', 0, 99).default(0),
  armor: armorUse.default('full'),
  label: everyRoll.label,
  visibility: everyRoll.visibility,
  faces,
});
export type DamageRequest = z.output<typeof damageRequestSchema>;

/** A row of a price list. A `count` of 0 takes it back, and none buys it, or a little more of it. */
const pickSchema = z.object({
  name: text('A name', LIMITS.lineLength),
  count: whole('An amount', 0, 99).nullable().default(null),
  target: id.nullable().default(null),
});
export type Picked = z.output<typeof pickSchema>;

/** One of the system's follow-ups on a roll. */
export const followUpRequestSchema = z.object({
  kind: z.string(),
  /** Null leaves it to the follow-up to find its roll among the latest, by `who` if that is given. */
  entry: id.nullable().default(null),
  who: id.nullable().default(null),
  side: z.int().nonnegative().nullable().default(null),
  choice: z.string().nullable().default(null),
  picks: z.array(pickSchema).default([]),
  /** In place of the roll's own. */
  targets: targetsSchema.default([]),
  modifier: modifier.default(0),
  /** Dice in place of the sheet's. */
  notation: text('Dice', LIMITS.lineLength).default(''),
  /** Further dice, such as "1d6". */
  dice: text('Dice', LIMITS.lineLength).default(''),
  visibility: everyRoll.visibility,
  faces,
});
export type FollowUpRequest = z.output<typeof followUpRequestSchema>;
