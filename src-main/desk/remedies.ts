import type { Remedy } from '#shared/views';
import type { TroubleKind } from '../campaign/trouble.ts';

const REMEDIES: Record<TroubleKind, Remedy[]> = {
  damaged: ['restore', 'choose'],
  foreign: ['restore', 'choose'],
  newer: ['choose'],
  unknownEdition: ['choose'],
  unmigrated: ['retry', 'choose'],
  backup: ['useCopy'],
  readOnly: ['useCopy', 'retry'],
  locked: ['retry'],
  full: ['useCopy'],
  unreachable: ['retry', 'useCopy'],
  missing: ['locate', 'restore', 'forget'],
  moved: ['putBack', 'locate', 'useCopy'],
  replaced: ['reopen', 'useCopy'],
  overwritten: ['reopen', 'restore'],
};

/** What the GM can do about a trouble, given what there is to work with. */
export function remedies(
  kind: TroubleKind,
  file: { open: boolean; backedUp: boolean; recent: boolean },
): Remedy[] {
  const possible: Partial<Record<Remedy, boolean>> = {
    restore: file.backedUp,
    forget: file.recent,
    putBack: file.open,
    useCopy: file.open || kind === 'readOnly' || kind === 'backup',
  };
  const offered = REMEDIES[kind].filter((remedy) => possible[remedy] ?? true);
  return offered.length > 0 ? offered : ['retry'];
}
