import { z } from 'zod';
import { kindSchema } from '../character.ts';
import { editSchema, id, name, notes, text, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Handy, SceneSummary, SceneView } from '../scene-views.ts';
import { counterSchema, picturePairSchema } from '../scene.ts';
import { answers, command } from './call.ts';

const castRequestSchema = z.object({
  /** Null makes a stock sheet under `name`. */
  character: id.nullable(),
  name: name(),
  /** Null for someone who is named with no number. */
  count: whole('The size of a group', 1, LIMITS.groupSize).nullable(),
  hidden: z.boolean(),
  /** Of a stock sheet. */
  kind: kindSchema.optional(),
});
export type CastRequest = z.output<typeof castRequestSchema>;

const newHandoutSchema = z.object({
  /** Null for the scene that is being played, or for none if there is none. */
  scene: id.nullable().default(null),
  name: z.string().default(''),
  picture: picturePairSchema.nullable().default(null),
  text: notes,
});
export type NewHandout = z.output<typeof newHandoutSchema>;

const newCounterSchema = counterSchema
  .pick({ name: true, value: true, size: true, secret: true })
  .extend({ scene: id.nullable().default(null) });
export type NewCounter = z.output<typeof newCounterSchema>;

export const sceneCalls = {
  'scenes.create': answers<number>()(name()),
  'scenes.edit': command(editSchema.extend({ id })),
  'scenes.move': command(z.object({ id, by: z.literal([-1, 1]) })),
  'scenes.duplicate': answers<number>()(id),
  'scenes.remove': command(id),
  'scenes.addToCast': command(z.object({ id, members: z.array(castRequestSchema).min(1) })),
  /** Takes the challenge of that title, or makes it. */
  'scenes.addChallenge': command(z.object({ id, title: name('A title') })),
  /** For the scene that is being played, it only puts that back on the TV. */
  'scenes.play': command(id),
  /** Brings one row of the cast on again, by its place. */
  'scenes.bringOn': command(z.object({ id, place: z.int().nonnegative() })),
  'handouts.create': answers<number>()(newHandoutSchema),
  'handouts.edit': command(editSchema.extend({ id })),
  'handouts.remove': command(id),
  'counters.create': command(newCounterSchema),
  'counters.edit': command(editSchema.extend({ id })),
  'counters.tick': command(z.object({ id, by: whole('A tick', -LIMITS.counter, LIMITS.counter) })),
  'counters.remove': command(id),
};

const typed = text('A line', LIMITS.lineLength);

export const sceneQueries = {
  'scenes.list': answers<SceneSummary[]>()(z.void()),
  'scenes.get': answers<SceneView | null>()(id),
  'scenes.handy': answers<Handy>()(z.void()),
  /** Reads "4 smugglers, 2 hidden hounds". */
  'scenes.readCast': answers<CastRequest[]>()(typed),
  /** Reads "The tide 6 public". */
  'counters.read': answers<Omit<NewCounter, 'scene'>>()(typed),
};
