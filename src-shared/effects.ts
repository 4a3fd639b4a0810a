import { z } from 'zod';
import { modifier, name, notes, text, whole } from './fields.ts';
import { LIMITS } from './limits.ts';

const circumstances = {
  /** Tags that the roll must all have, such as "attack". One that it must lack is written "not drop". */
  when: z.array(z.string()).default([]),
  /** Of the effects in one group, only the strongest counts. */
  group: z.string().optional(),
};

/** What a feature, a condition, an option or a card changes, by how much, and when. */
export const effectSchema = z.discriminatedUnion('on', [
  z.strictObject({
    /** The bearer's own rolls, rolls against the bearer, or one attempt that the bearer has paid to reroll. */
    on: z.literal(['roll', 'against', 'reroll']),
    amount: modifier,
    /** Null for every trait. */
    traits: z.array(name('A trait')).nullable().default(null),
    ...circumstances,
  }),
  z.strictObject({ on: z.literal('damage'), amount: z.union([modifier, text('Damage')]), ...circumstances }),
  /** A figure on the sheet, by its field. */
  z.strictObject({ on: z.literal('figure'), figure: z.string(), amount: modifier }),
  /** So many steps on a trait's die. With no trait, on the one that is named when it is cast. */
  z.strictObject({ on: z.literal('die'), trait: name('A trait').nullable(), amount: modifier }),
  /** A condition that it leaves its target with. */
  z.strictObject({ on: z.literal('target'), condition: name('A condition'), amount: z.int() }),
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
  /** Of an item. Left out, there is one. */
  count: whole('A count', 0, LIMITS.holding).optional(),
  effects: z.array(effectSchema).default([]),
  /** While it is `offered` it moves no figure, since the sheet is older than its row in the catalogue. One that is `chosen` counts on a roll only as an option. */
  use: z.enum(['on', 'off', 'offered', 'chosen']).default('on'),
});
export type Feature = z.output<typeof featureSchema>;

/** By a figure's field: how far the printed or typed figure lies from what the sheet works out. */
export const differencesSchema = z.record(z.string(), whole('A figure’s difference', -999, 999)).default({});
