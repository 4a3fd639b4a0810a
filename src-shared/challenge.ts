import { z } from 'zod';
import { id, name, notes, text, tn, whole } from './fields.ts';
import { drawSchema } from './fight.ts';
import { LIMITS } from './limits.ts';
import { challengeRulesSchema, initiativeStateSchema } from './systems/registry.ts';

/** Null when only time passes. */
export const failureLimitSchema = whole('The number of failures', 1, LIMITS.count).nullable();
export const endingSchema = z.enum(['won', 'lost', 'abandoned']);

/** Only a race can be tied. */
export const anyEndingSchema = z.enum([...endingSchema.options, 'tied']);
export type Ending = z.output<typeof anyEndingSchema>;

/** Whose progress it is: everyone's, each one's own, or that of sides in a race. */
export const shapeSchema = z.enum(['together', 'each', 'race']);
export type Shape = z.output<typeof shapeSchema>;

/** The kind that every system has. */
export const USUAL_KIND = 'test';

/** Each `shown` in a challenge is a place among what the players saw. */
const whoAndWhen = z.strictObject({ id, shown: z.int() });

/** One round of a challenge that is dealt cards. */
const dealSchema = z.strictObject({
  shown: z.int(),
  /** By character id. */
  cards: z.record(z.string(), drawSchema),
  passes: z.array(whoAndWhen),
  /** The round of a fight whose cards these are. */
  ofFight: z.string().optional(),
});
export type Deal = z.output<typeof dealSchema>;

/** Reach `goal` before the failures, the rolls or the rounds run out. */
export const challengeSchema = z.strictObject({
  title: name('A title'),
  kind: z.string().default(USUAL_KIND),
  shape: shapeSchema.default('together'),
  notes,
  stakes: notes,
  secret: z.boolean().default(false),
  showTally: z.boolean().default(true),
  goal: whole('A threshold or a number of successes', 1, LIMITS.count),
  failureLimit: failureLimitSchema,
  rollLimit: whole('The limit on rolls', 1, LIMITS.count).nullable().default(null),
  rounds: whole('The number of rounds', 1, LIMITS.count).nullable().default(null),
  timePerRoll: text('The time a roll takes').default(''),
  houseRules: challengeRulesSchema.default({}),
  approaches: z.array(z.strictObject({ trait: name('A trait'), tn })).default([]),
  /** Null for the party, whoever is in it. */
  participants: z.array(id).nullable().default(null),
  /** The sides of a race. With none, each participant is one. */
  teams: z.array(z.array(id).min(1)).default([]),
  /** Whom its rolls are made against, where they are opposed. */
  opponent: z
    .strictObject({ id, trait: name('A trait') })
    .nullable()
    .default(null),
  /** By character id: the trait of the approach that the GM has chosen for them, in place of their best. */
  choices: z.record(z.string(), z.string()).default({}),
  /** The party as it was at the start, where the tally rests on who takes part. */
  starters: z.array(id).nullable().default(null),
  /** Participants who have not come into view while it was open. */
  absent: z.array(id).default([]),
  withdrawn: z.array(whoAndWhen).default([]),
  /** What the GM has added to the tally with no roll, each after that entry of the log. */
  adjustments: z
    .array(z.strictObject({ progress: z.int(), failures: z.int(), after: z.int(), shown: z.int() }))
    .optional(),
  deals: z.array(dealSchema).default([]),
  deck: initiativeStateSchema.default(null),
  /** A cleared challenge is over and off the Table. */
  status: z.enum(['prepared', 'running', 'paused', 'cleared']).default('prepared'),
  /** The GM's word, which overrides the tally. `shown` is its place among what players saw. */
  ruling: z.strictObject({ ending: endingSchema, shown: z.int() }).nullable().default(null),
});
export type ChallengeData = z.output<typeof challengeSchema>;
export type Challenge = ChallengeData & { id: number };

/** What a challenge has before it is played. */
export const UNPLAYED = {
  status: 'prepared',
  ruling: null,
  starters: null,
  absent: [],
  withdrawn: [],
  adjustments: undefined,
  deals: [],
  deck: null,
} satisfies Partial<ChallengeData>;

export type Approach = ChallengeData['approaches'][number];
export type Limits = Pick<ChallengeData, 'goal' | 'failureLimit' | 'rollLimit'>;

/** What one roll adds to a tally: progress or failures. Progress can be lost, but not below 0. */
export interface Step {
  progress: number;
  failures: number;
}

export interface Tally extends Step {
  rolls: number;
  ending: Ending | null;
}

/** The tally of one who is on their own, or of one side of a race. */
export interface Lane extends Tally {
  members: number[];
}
