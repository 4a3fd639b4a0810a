import { z } from 'zod';
import { challengeSchema, endingSchema } from '../challenge.ts';
import { editSchema, id, name, tn } from '../fields.ts';
import type { ChallengeView, Design, Tuning } from '../views.ts';
import { answers, command } from './call.ts';

const size = challengeSchema.pick({ goal: true, failureLimit: true });

const draftSchema = size.partial().extend({
  title: name('A title'),
  approaches: z.array(z.object({ trait: name('A trait'), tn: tn.nullable() })).default([]),
  secret: z.boolean().default(false),
  start: z.boolean().default(false),
});
export type ChallengeDraft = z.output<typeof draftSchema>;

const tuneSchema = z.object({
  id,
  character: id,
  approach: z.int().nonnegative(),
  wish: z.string().max(100),
});
export type TuneRequest = z.output<typeof tuneSchema>;

export const challengeCalls = {
  'challenges.create': answers<number>()(draftSchema),
  'challenges.edit': command(editSchema.extend({ id })),
  'challenges.resize': command(size.extend({ id, tnShift: z.int().default(0) })),
  'challenges.duplicate': answers<number>()(id),
  'challenges.remove': command(id),
  /** Also resumes a paused challenge, and starts a fresh copy of one that is over. */
  'challenges.start': answers<number>()(id),
  'challenges.pause': command(id),
  'challenges.end': command(z.object({ id, ending: endingSchema })),
  'challenges.clear': command(id),
};

export const challengeQueries = {
  'challenges.list': answers<ChallengeView[]>()(z.void()),
  'challenges.design': answers<Design>()(id),
  'challenges.tune': answers<{ options: Tuning[]; longerIsEasier: string | null }>()(tuneSchema),
};
