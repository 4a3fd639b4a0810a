import { z } from 'zod';
import type { ChallengeView, Design, PartyOdds, Tuning } from '../challenge-views.ts';
import { challengeSchema, endingSchema, shapeSchema } from '../challenge.ts';
import { editSchema, faces, id, name, tn, whole } from '../fields.ts';
import { answers, command } from './call.ts';

const size = challengeSchema.pick({ goal: true, failureLimit: true, rounds: true });

/** What a line can settle as it starts a challenge. Whatever is left out stays as it is. */
const mannerSchema = z.object({
  shape: shapeSchema.optional(),
  teams: challengeSchema.shape.teams.unwrap().optional(),
  participants: z.array(id).min(1).optional(),
  opponent: challengeSchema.shape.opponent.unwrap().optional(),
  houseRules: challengeSchema.shape.houseRules.unwrap().optional(),
  secret: z.boolean().optional(),
});
export type StartManner = z.output<typeof mannerSchema>;

const draftSchema = mannerSchema.extend({
  title: name('A title'),
  kind: z.string().optional(),
  goal: size.shape.goal.optional(),
  failureLimit: size.shape.failureLimit.optional(),
  rounds: size.shape.rounds.unwrap().optional(),
  approaches: z.array(z.object({ trait: name('A trait'), tn: tn.nullable() })).default([]),
  start: z.boolean().default(false),
});
export type ChallengeDraft = z.output<typeof draftSchema>;

const tuneSchema = z.object({ id, wish: z.string().max(100) });
export type TuneRequest = z.output<typeof tuneSchema>;

export const challengeCalls = {
  'challenges.create': answers<number>()(draftSchema),
  'challenges.edit': command(editSchema.extend({ id })),
  'challenges.resize': command(size.extend({ id, tnShift: z.int().default(0) })),
  'challenges.duplicate': answers<number>()(id),
  'challenges.remove': command(id),
  /** Also resumes a paused challenge, and starts a fresh copy of one that is over. */
  'challenges.start': answers<number>()(id),
  'challenges.startAs': command(mannerSchema.extend({ id })),
  /** Deals the next round's cards, or after the last round ends it. */
  'challenges.nextRound': command(id),
  /** Real cards, in place of those that the app dealt. */
  'challenges.setCards': command(
    z.object({ id, cards: z.array(z.object({ character: id, typed: faces })).min(1) }),
  ),
  'challenges.pass': command(z.object({ id, ids: z.array(id).min(1) })),
  'challenges.withdraw': command(z.object({ id, ids: z.array(id).min(1) })),
  /** Moves a tally with no roll. */
  'challenges.adjust': command(
    z.object({ id, tally: z.literal(['progress', 'failures']), by: whole('An amount', -99, 99) }),
  ),
  'challenges.pause': command(id),
  'challenges.end': command(z.object({ id, ending: endingSchema })),
  'challenges.clear': command(id),
};

export const challengeQueries = {
  'challenges.list': answers<ChallengeView[]>()(z.void()),
};

/** These may take a while. Each answers null if the same has been asked anew meanwhile. */
export const oddsCalls = {
  /** From where it stands, or if it is over from the start. */
  'challenges.odds': answers<PartyOdds | null>()(id),
  'challenges.design': answers<Design | null>()(id),
  'challenges.fromHere': answers<Design | null>()(id),
  'challenges.tune': answers<{ options: Tuning[]; longerIsEasier: string | null } | null>()(tuneSchema),
};
