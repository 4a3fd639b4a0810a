import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { numeral } from './words.ts';

export function whole(what: string, min: number, max: number): z.ZodInt {
  const error = `${what} must be a whole number from ${numeral(min)} to ${numeral(max)}.`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export function text(what: string, max: number = LIMITS.nameLength): z.ZodString {
  return z.string().trim().max(max, `${what} can have at most ${max} characters.`);
}

export function name(what = 'A name'): z.ZodString {
  return text(what).min(1, `${what} cannot be empty.`);
}

export const id = z.int().positive();
export const notes = text('Notes', LIMITS.notesLength).default('');
export const tn = whole('A TN', 1, LIMITS.tn);
export const modifier = whole('A modifier', -LIMITS.modifier, LIMITS.modifier);
export const visibility = z.enum(['public', 'veiled', 'secret']);
export const faces = text('Real dice', LIMITS.lineLength).default('');

/** A scaled-down picture. Only raster formats, so it can hold no script and fetch nothing. */
export const pictureData = z
  .string()
  .max(LIMITS.fileBytes)
  .regex(/^data:image\/(png|jpeg|webp);base64,[\w+/]+=*$/, 'That is not a picture Openroll can keep.');

/** A talent, Edge, Hindrance or item. `bonus` is a standing modifier to the named traits. */
export const featureSchema = z.object({
  name: name(),
  note: notes,
  bonus: modifier.default(0),
  traits: z.array(name('A trait')).default([]),
});
export type Feature = z.output<typeof featureSchema>;

/** Sets one value deep inside a character, a challenge or the campaign's settings. */
export const editSchema = z.object({
  path: z.array(z.union([z.string(), z.int().nonnegative()])).min(1),
  value: z.unknown(),
});
export type Edit = z.output<typeof editSchema>;
