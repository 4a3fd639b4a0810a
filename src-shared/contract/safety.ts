import { z } from 'zod';
import { REMEDIES, type BackupView } from '../views.ts';
import { answers, command } from './call.ts';

/** Whose backups: the open campaign's, or those of the file that the desk's problem is about. */
const owner = z.enum(['campaign', 'problem']);

export const safetyCalls = {
  /** Newest first. */
  'backups.list': answers<BackupView[]>()(owner),
  /** For the file that the problem is about: the newest backup that passes a check. */
  'backups.latestGood': answers<BackupView | null>()(z.void()),
  /** Answers with the name under which a file that could not be backed up was set aside. */
  'backups.restore': answers<string | null>()(z.object({ of: owner, id: z.string() })),
  /** Answers with the copy's file name, or null if the GM cancels. */
  'campaigns.saveCopy': answers<string | null>()(z.void()),
  /** The other two ways are `backups.restore` and `campaigns.choose`. */
  'problem.take': command(z.enum(REMEDIES).exclude(['restore', 'choose'])),
  'problem.dismiss': command(z.void()),
  'errors.openLog': command(z.void()),
};
