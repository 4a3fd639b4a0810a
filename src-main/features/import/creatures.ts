import type { CharacterKind } from '#shared/character';
import type { Sheet } from '#shared/systems/registry';
import { IMPORTERS } from '../../systems/importers.ts';

/** An imported foe is a pattern for copies, unless it is a Wild Card. */
export function isCreature(kind: CharacterKind, sheet: Sheet): boolean {
  return kind === 'foe' && !IMPORTERS[sheet.system].wildCards?.is(sheet);
}
