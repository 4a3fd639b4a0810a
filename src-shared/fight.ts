import { z } from 'zod';
import { dieSchema, id } from './fields.ts';
import { initiativeStateSchema } from './systems/registry.ts';

/** How a combatant came by a place in the order. */
export const drawSchema = z.strictObject({
  /** Compared number by number; the higher goes first. */
  rank: z.array(z.number()),
  dice: z.array(dieSchema),
  total: z.int().nullable(),
  card: z.string().nullable(),
  real: z.boolean(),
  /** The operation that gave its side whatever the draw brings. */
  gift: id.optional(),
});
export type Draw = z.output<typeof drawSchema>;

/** One turn in the order: a character, or a group that acts together. */
const combatantSchema = z.strictObject({
  key: z.string(),
  members: z.array(id),
  draw: drawSchema,
  onHold: z.boolean(),
  /** Set while it stands ahead of the place that its draw gives it. */
  leads: z.boolean().optional(),
});
export type Combatant = z.output<typeof combatantSchema>;

export const fightSchema = z.strictObject({
  round: z.int(),
  order: z.array(combatantSchema),
  /** Whose turn it is. Null when nobody can act. */
  turn: z.string().nullable(),
  /** Whose turn the TV shows. It stays put while someone hidden acts. */
  shownTurn: z.string().nullable(),
  /** False until the round's first public action, or the end of its first public turn. Until then a change of order moves the turn to the top. */
  begun: z.boolean(),
  /** The turns that have started and not ended: the current one, and any that it interrupts. */
  underWay: z.array(z.strictObject({ key: z.string(), afterEntry: z.int(), operation: id })),
  /** The last operation before it began. */
  afterOperation: z.int(),
  /** The operations of secret rolls that the GM has let the TV count. */
  admitted: z.array(id).optional(),
  /** The turn that the TV shows, as a key, and the last showing before it, which it has replaced. */
  staged: z.strictObject({ key: z.string(), after: z.int() }).optional(),
  initiative: initiativeStateSchema,
});
export type Fight = z.output<typeof fightSchema>;
