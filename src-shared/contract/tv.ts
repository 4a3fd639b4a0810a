import { z } from 'zod';
import { id } from '../fields.ts';
import { lookSchema } from '../frame.ts';
import { command } from './call.ts';

/** What the TV shows of this campaign. */
export const stageCalls = {
  'stage.showAgain': command(id),
  'stage.rest': command(z.void()),
};

/** The screen itself. */
export const tvCalls = {
  'tv.show': command(z.object({ display: z.number().nullable().default(null) })),
  'tv.hide': command(z.void()),
  'tv.hold': command(z.boolean()),
  'tv.blank': command(z.boolean()),
  'tv.testCard': command(z.boolean()),
  'tv.setLook': command(lookSchema),
  'tv.cover': command(z.boolean()),
};
