import { z } from 'zod';
import { conditionSchema, kindSchema } from '../character.ts';
import { editSchema, id, name, pictureData, text, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { ChangeResult } from '../operation.ts';
import { optionsSchema } from '../requests.ts';
import type { CharacterListing, CharacterView, QuickSheet } from '../views.ts';
import { answers, command } from './call.ts';

const ids = z.array(id).min(1);
const amount = whole('An amount', 1, 9999);

const moveSchema = z.object({
  ids,
  kind: z.string(),
  item: z.string().default(''),
  hours: whole('The number of hours', 1, 48).default(1),
});
export type MoveRequest = z.output<typeof moveSchema>;

const giftSchema = z.object({
  ids: z.array(id).min(1, 'Nobody is there to have it.'),
  /** Each is one of the system's resources by its field, or else an item of gear. A negative amount is taken away. */
  things: z
    .array(
      z.object({
        resource: z.string().nullable().default(null),
        item: text('An item').default(''),
        amount: whole('An amount', -LIMITS.holding, LIMITS.holding).refine(Boolean, 'That is none at all.'),
      }),
    )
    .min(1),
  /** Who hands it over, if not the GM. */
  from: id.nullable().default(null),
  /** Whether it is taken away because it has been used, and not because too much was given. */
  spent: z.boolean().default(false),
  /** Whether they share it. Else each gets all of it. */
  split: z.boolean().default(false),
  /** Keeps it out of the recap. */
  secret: z.boolean().default(false),
});
export type Gift = z.output<typeof giftSchema>;
export type Thing = Gift['things'][number];

export const characterQueries = {
  /** What a move would do to each. */
  'characters.previewMove': answers<ChangeResult[]>()(moveSchema),
  'characters.list': answers<CharacterListing[]>()(z.void()),
  'characters.quickSheet': answers<QuickSheet>()(ids),
  /** Reads "300 xp, 12 silver and a rope". */
  'rewards.read': answers<Gift['things']>()(text('A reward', LIMITS.lineLength)),
  'characters.get': answers<CharacterView | null>()(id),
};

export const characterCalls = {
  'characters.create': answers<number>()(z.object({ name: name(), kind: kindSchema })),
  'characters.edit': command(editSchema.extend({ id })),
  'characters.editAll': command(editSchema.extend({ ids })),
  'characters.setHidden': command(z.object({ ids, hidden: z.boolean() })),
  /** The members of a group get it with a number each. */
  'characters.setAlias': command(z.object({ ids, alias: z.string() })),
  /** With no rating, by one step. */
  'characters.raise': command(z.object({ id, trait: name('A trait'), rating: text('A rating') })),
  'characters.duplicate': answers<number>()(id),
  'characters.setPortrait': command(
    z.object({ id, picture: pictureData.nullable(), large: pictureData.optional() }),
  ),
  'characters.hurt': command(z.object({ ids, amount })),
  'characters.heal': command(z.object({ ids, amount })),
  'characters.addCondition': command(conditionSchema.pick({ name: true, rounds: true }).extend({ ids })),
  'characters.removeCondition': command(z.object({ ids, name: name() })),
  /** Gives a feature the effects that the words describe. `path` leads to it on the sheet. */
  'characters.setEffects': command(
    z.object({ id, path: editSchema.shape.path, words: text('Effects', LIMITS.lineLength) }),
  ),
  /** Puts on options that last for the turn, ahead of any roll. */
  'characters.declare': command(z.object({ ids, options: optionsSchema })),
  /** Takes one of the system's moves, which need no roll. */
  'characters.move': command(moveSchema),
  /** Null stands for the GM's pool. A negative amount is spent. */
  'resources.give': command(
    z.object({
      resource: z.string(),
      ids: z.array(id.nullable()).min(1),
      amount: whole('An amount', -99, 99).refine(Boolean, 'That is none at all.'),
    }),
  ),
  'rewards.give': command(giftSchema),
  'resources.set': command(
    z.object({ resource: z.string(), id: id.nullable(), value: whole('An amount', 0, 999) }),
  ),
};
