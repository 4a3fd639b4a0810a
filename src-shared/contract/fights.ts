import { z } from 'zod';
import { faces, id, modifier, name, visibility, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { command } from './call.ts';

const entry = id.nullable().default(null);
const armor = z.enum(['full', 'half', 'none']);
const followUp = {
  entry,
  modifier: modifier.default(0),
  visibility: visibility.nullable().default(null),
  faces,
};

const damageSchema = z.object({
  ...followUp,
  target: id.nullable().default(null),
  armor: armor.default('full'),
  /** More dice, such as a stunt's "1d6". */
  extra: z.string().max(LIMITS.lineLength).default(''),
});
export type DamageRequest = z.output<typeof damageSchema>;

const soakSchema = z.object(followUp);
export type SoakRequest = z.output<typeof soakSchema>;

const groupSchema = z.object({
  count: whole('The size of a group', 1, LIMITS.groupSize),
  name: name(),
  /** The sheet that each member copies. Without one they get a stock sheet. */
  template: id.nullable().default(null),
  hidden: z.boolean().default(false),
});
export type GroupRequest = z.output<typeof groupSchema>;

/** Turns are named by any character who acts in them. */
export const fightCalls = {
  'fights.start': command(z.void()),
  'fights.end': command(z.void()),
  'fights.next': command(z.void()),
  'fights.addGroup': command(groupSchema),
  'fights.dismiss': command(z.array(id)),
  'fights.setInitiative': command(z.array(z.object({ character: id, typed: faces })).min(1)),
  'fights.move': command(z.object({ character: id, by: z.literal([-1, 1]) })),
  'fights.hold': command(id),
  'fights.act': command(id),
  'fights.damage': command(damageSchema),
  'fights.setArmor': command(z.object({ entry, armor })),
  'fights.apply': command(z.object({ entry })),
  'fights.soak': command(soakSchema),
  'fights.bennyToRecover': command(id),
};
