import { ZodError } from 'zod';
import { Refusal } from '#shared/refusal';

/** The error as something to tell the GM, or null if it is a fault in Openroll. */
export function refusalOf(error: unknown): Refusal | null {
  if (error instanceof ZodError) return new Refusal(error.issues[0]?.message ?? error.message);
  return error instanceof Refusal ? error : null;
}
