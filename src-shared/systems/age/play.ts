import { z } from 'zod';
import { name, whole } from '../../fields.ts';

/** What judging 3d6 needs to know besides the modifiers. */
export const ageDiceSchema = z.strictObject({
  system: z.literal('age'),
  /** Breaks ties. */
  ability: z.int(),
  /** Added to the degree of success. */
  degreeBonus: z.int(),
});
export type AgeDice = z.output<typeof ageDiceSchema>;

export const ageHouseRulesSchema = z.strictObject({
  system: z.literal('age'),
  stunts: z
    .array(z.strictObject({ name: name(), cost: whole('A stunt’s cost', 1, 20).default(1) }))
    .default([]),
});
export type AgeHouseRules = z.output<typeof ageHouseRulesSchema>;
