import type { Feature } from '#shared/effects';
import type { Sheet } from '#shared/systems/registry';

/** The entries of all of a sheet's lists. Only a feature has a `use`. */
export function entriesOf(sheet: Sheet): Partial<Feature>[] {
  return Object.values(sheet).filter(Array.isArray).flat();
}
