import { z } from 'zod';
import { faces, id, modifier, name, text, tn, visibility, whole } from './fields.ts';
import { LIMITS } from './limits.ts';

/** A character, or a stand-in with no sheet, rated like "+1" or "d6". */
export const whoSchema = z.union([z.object({ id }), z.object({ name: name(), rating: text('A rating') })]);
export type Who = z.output<typeof whoSchema>;

export const challengeChoiceSchema = z.union([id, z.literal(['auto', 'none'])]);
export const labelSchema = text('A label', LIMITS.lineLength);

const sideSchema = z.object({
  who: whoSchema,
  /** Empty where the purpose settles it, or for a stand-in. */
  trait: text('A trait', LIMITS.lineLength).default(''),
  modifier: modifier.default(0),
  /** Standing modifiers that are switched off for this roll. */
  without: z.array(z.string()).default([]),
});
export type SideRequest = z.output<typeof sideSchema>;

const purposeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('attack'),
    weapon: z.string(),
    target: id,
    rateOfFire: whole('Rate of Fire', 1, LIMITS.rateOfFire).nullable().default(null),
  }),
  z.object({ kind: z.literal('cast'), spell: z.string() }),
  z.object({ kind: z.literal('support'), target: id }),
  z.object({ kind: z.literal('recover') }),
  z.object({ kind: z.literal('group') }),
]);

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
