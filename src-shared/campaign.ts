import { z } from 'zod';
import { failureLimitSchema } from './challenge.ts';
import { name, whole } from './fields.ts';
import { editionSchema } from './systems/registry.ts';

export const settingsSchema = z.object({
  name: name(),
  edition: editionSchema,
  showTn: z.boolean().default(false),
  /** What the TV shows at rest, in place of the title. */
  picture: z.string().nullable().default(null),
  /** The defaults for new challenges. */
  failureLimit: failureLimitSchema.default(1),
  raisesCount: z.boolean().default(false),
  snakeEyesDouble: z.boolean().default(false),
  noBennyOnSnakeEyes: z.boolean().default(false),
  /** Null while the pool is untouched, and so holds one for each player. */
  gmBennies: whole('The GM’s Bennies', 0, 99).nullable().default(null),
  stunts: z.array(z.object({ name: name(), cost: whole('A stunt’s cost', 1, 20).default(1) })).default([]),
});
export type Settings = z.output<typeof settingsSchema>;

export interface Session {
  id: number;
  number: number;
  startedAt: number;
  /** The last showing before it began. The TV starts each session at rest. */
  afterShown: number;
}
