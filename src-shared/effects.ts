import { z } from 'zod';
import { modifier, name, notes, text } from './fields.ts';

/** What a feature, a condition or a card changes, by how much, and when. */
const effectSchema = z.discriminatedUnion('on', [
  z.strictObject({
    /** The bearer's own rolls, or rolls against the bearer. */
    on: z.literal(['roll', 'against']),
    amount: modifier,
    /** Null for every trait. */
    traits: z.array(name('A trait')).nullable().default(null),
    /** The kind of action, such as "attack". Null for any roll. */
    action: z.string().nullable().default(null),
  }),
  z.strictObject({ on: z.literal('damage'), amount: z.union([modifier, text('Damage')]) }),
  /** What is not a number on a roll. The system's own code reads it. */
  z.strictObject({ on: z.literal('flag'), flag: z.string(), amount: z.int() }),
]);
export type Effect = z.output<typeof effectSchema>;

/** A name with effects. */
export const sourceSchema = z.strictObject({ name: z.string(), effects: z.array(effectSchema) });
export type Source = z.output<typeof sourceSchema>;

/** A talent, Edge, Hindrance or item. Effects of its own take the place of the catalogue's numbers. */
export const featureSchema = z.strictObject({
  name: name(),
  note: notes,
  effects: z.array(effectSchema).default([]),
});
export type Feature = z.output<typeof featureSchema>;
