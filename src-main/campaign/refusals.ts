import { ZodError } from 'zod';
import { Refusal } from '#shared/refusal';
import { issueWords } from '../rules/context.ts';
import { causeOf, Trouble, type TroubleKind } from './trouble.ts';

/** The error as something to tell the GM, or null if it is a fault in Openroll. */
export function refusalOf(error: unknown): Refusal | null {
  if (error instanceof ZodError) return new Refusal(issueWords(error));
  return error instanceof Refusal ? error : null;
}

const FILE_ERRORS: Partial<Record<TroubleKind, string>> = {
  full: 'The disk is full.',
  readOnly: 'The file or its folder is read-only.',
  locked: 'The file is locked by another program.',
  missing: 'The file or its folder is not there.',
  unreachable: 'The file could not be read or written.',
};

/** The same for an error from any file but the open campaign's, such as an export or a backup. */
export function fileRefusal(error: unknown): Refusal | null {
  const kind = error instanceof Trouble ? error.kind : causeOf(error);
  const message = kind && FILE_ERRORS[kind];
  return message ? new Refusal(message, 'file') : null;
}
