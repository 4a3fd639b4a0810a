import { z } from 'zod';
import { id, name, notes, text, tn, whole } from './fields.ts';
import { LIMITS } from './limits.ts';
import { challengeRulesSchema } from './systems/registry.ts';

/** Null when only time passes. */
export const failureLimitSchema = whole('The number of failures', 1, LIMITS.count).nullable();
export const endingSchema = z.enum(['won', 'lost', 'abandoned']);
export type Ending = z.output<typeof endingSchema>;

/** An advanced test or a Test of Traits: reach `goal` before the failures or the rolls run out. */
export const challengeSchema = z.strictObject({
  title: name('A title'),
  notes,
  stakes: notes,
  secret: z.boolean().default(false),
  showTally: z.boolean().default(true),
  goal: whole('A threshold or a number of successes', 1, LIMITS.count),
  failureLimit: failureLimitSchema,
  rollLimit: whole('The limit on rolls', 1, LIMITS.count).nullable().default(null),
  timePerRoll: text('The time a roll takes').default(''),
  houseRules: challengeRulesSchema.default({}),
  approaches: z.array(z.strictObject({ trait: name('A trait'), tn })).default([]),
  /** Null for the party, whoever is in it. */
  participants: z.array(id).nullable().default(null),
  /** A cleared challenge is over and off the Table. */
  status: z.enum(['prepared', 'running', 'paused', 'cleared']).default('prepared'),
  /** The GM's word, which overrides the tally. `shown` is its place among what players saw. */
  ruling: z.strictObject({ ending: endingSchema, shown: z.int() }).nullable().default(null),
});
export type ChallengeData = z.output<typeof challengeSchema>;
export type Challenge = ChallengeData & { id: number };
export type Approach = ChallengeData['approaches'][number];
export type Limits = Pick<ChallengeData, 'goal' | 'failureLimit' | 'rollLimit'>;

/** What one roll adds to a tally: progress or failures, never both. */
export interface Step {
  progress: number;
  failures: number;
}

export interface Tally extends Step {
  rolls: number;
  ending: Ending | null;
}
