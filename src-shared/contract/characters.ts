import { z } from 'zod';
import { conditionSchema, kindSchema } from '../character.ts';
import { editSchema, id, name, pictureData, whole } from '../fields.ts';
import type { CharacterSummary, CharacterView } from '../views.ts';
import { answers, command } from './call.ts';

const amount = whole('An amount', 1, 9999);

export const characterCalls = {
  'characters.list': answers<CharacterSummary[]>()(z.void()),
  'characters.get': answers<CharacterView | null>()(id),
  'characters.create': answers<number>()(z.object({ name: name(), kind: kindSchema })),
  'characters.edit': command(editSchema.extend({ id })),
  'characters.editAll': command(editSchema.extend({ ids: z.array(id).min(1) })),
  'characters.setHidden': command(z.object({ ids: z.array(id).min(1), hidden: z.boolean() })),
  /** The members of a group get it with a number each. */
  'characters.setAlias': command(z.object({ ids: z.array(id).min(1), alias: z.string() })),
  'characters.duplicate': answers<number>()(id),
  'characters.setPortrait': command(z.object({ id, picture: pictureData.nullable() })),
  'characters.hurt': command(z.object({ id, amount })),
  'characters.heal': command(z.object({ id, amount })),
  'characters.addCondition': command(conditionSchema.extend({ id })),
  'characters.removeCondition': command(z.object({ id, name: name() })),
  'characters.giveBennies': command(
    z.object({
      ids: z.array(id.nullable()).min(1),
      count: whole('A number of Bennies', -99, 99).refine(Boolean, 'That is no Bennies at all.'),
    }),
  ),
};
