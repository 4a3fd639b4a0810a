import { z } from 'zod';
import { faces, id, modifier, name, text, tn, visibility } from './fields.ts';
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

/** One of the system's actions. */
const purposeSchema = z.object({
  kind: z.string(),
  item: z.string().default(''),
  target: id.nullable().default(null),
  options: z.record(z.string(), z.int('An option takes a whole number.')).default({}),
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
  challenge: challengeChoiceSchema.default('auto'),
  ...everyRoll,
});
export type TestRequest = z.output<typeof testRequestSchema>;
export type TestInput = z.input<typeof testRequestSchema>;

export const diceRequestSchema = z.object({
  notation: text('Dice', LIMITS.lineLength),
  who: whoSchema.nullable().default(null),
  ...everyRoll,
});
export type DiceRequest = z.output<typeof diceRequestSchema>;

/** One of the system's follow-ups on a roll. */
export const followUpRequestSchema = z.object({
  kind: z.string(),
  /** Null leaves it to the follow-up to find its roll among the latest, by `who` if that is given. */
  entry: id.nullable().default(null),
  who: id.nullable().default(null),
  side: z.int().nonnegative().nullable().default(null),
  choice: z.string().nullable().default(null),
  target: id.nullable().default(null),
  modifier: modifier.default(0),
  /** Further dice, such as "1d6". */
  dice: text('Dice', LIMITS.lineLength).default(''),
  visibility: everyRoll.visibility,
  faces,
});
export type FollowUpRequest = z.output<typeof followUpRequestSchema>;
