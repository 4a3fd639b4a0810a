import { z } from 'zod';
import { faces, id, name, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { command } from './call.ts';

const groupSchema = z.object({
  count: whole('The size of a group', 1, LIMITS.groupSize),
  name: name(),
  /** The sheet that each member copies. Without one they get a stock sheet. */
  template: id.nullable().default(null),
  hidden: z.boolean().default(false),
});
const entrySchema = z.object({ id, hidden: z.boolean().default(false), alias: name().optional() });
export type EntryRequest = z.output<typeof entrySchema>;
export type GroupRequest = z.output<typeof groupSchema>;

/** Turns are named by any character who acts in them. */
export const fightCalls = {
  'fights.start': command(z.void()),
  'fights.end': command(z.void()),
  'fights.next': command(z.void()),
  'fights.nextRound': command(z.void()),
  'fights.addGroup': command(groupSchema),
  'fights.addSeveral': command(
    z
      .array(z.union([groupSchema, entrySchema]))
      .min(2)
      .max(LIMITS.groupSize),
  ),
  /** Puts every hero in the scene. */
  'fights.addParty': command(z.void()),
  /** Puts someone in the scene, or a fresh copy of a creature. */
  'fights.enter': command(entrySchema),
  'fights.dismiss': command(z.array(id)),
  'fights.setInitiative': command(z.array(z.object({ character: id, typed: faces })).min(1)),
  /** Pays for another draw, and keeps the better. */
  'fights.redraw': command(z.object({ character: id, typed: faces })),
  'fights.move': command(z.object({ character: id, by: z.literal([-1, 1]) })),
  'fights.hold': command(id),
  'fights.act': command(id),
  /** Lets the TV count what secret rolls have done. */
  'fights.catchUp': command(z.void()),
};
