import { z } from 'zod';
import { id, visibility } from './fields.ts';
import { resultSchema } from './operation.ts';
import { recordSchema, rollRecordSchema, type EntryRecord } from './records.ts';

const revisionSchema = z.strictObject({
  at: z.number(),
  what: z.enum(['amended', 'revealed', 'concealed', 'struck', 'restored']),
  before: rollRecordSchema.optional(),
  /** The roll that it was struck with, and comes back with. */
  along: id.optional(),
});
export type Revision = z.output<typeof revisionSchema>;

export const entrySchema = z.strictObject({
  at: z.number(),
  session: z.int().nullable(),
  record: recordSchema,
  visibility,
  /** Its place in the order in which players saw rolls. Null while they have not. */
  shown: z.int().nullable(),
  /** The place at which they first saw any of it, which is its place in a tally. */
  firstShown: z.int().nullable(),
  /** Its place in the order in which rolls were made secret or veiled. */
  withheld: z.int().nullable(),
  /** The hidden characters whom the GM chose to show in this very roll. */
  exposed: z.array(id),
  /** The first entry of a series of rerolls. The latest entry of a series is the one that counts. */
  rerollOf: id.nullable(),
  /** The roll that it follows from, as damage does from an attack. */
  parent: id.nullable(),
  /** What in that roll it was made for, such as one of several hits. */
  opening: z.string().nullable(),
  struck: z.enum(['undone', 'struck']).nullable(),
  revisions: z.array(revisionSchema),
  /** What it did to the sheets, or why a correction has left it doing nothing. */
  results: z.array(resultSchema),
  lapsed: z.string().nullable(),
});
export type EntryData = z.output<typeof entrySchema>;
export type Entry<R extends EntryRecord = EntryRecord> = Omit<EntryData, 'record'> & {
  id: number;
  record: R;
};
