import type { Sheet } from '#shared/systems/registry';
import { atRest, withFigure } from '../rules/figures.ts';
import type { Rules } from '../rules/system.ts';
import type { Draft } from './draft.ts';

/** The draft's sheet, on which each printed figure comes to what was printed. */
export function asPrinted({ sheet, printed }: Draft, rules: Rules): Sheet {
  // Figures with a field of their own come first, since the others are worked out from them.
  const hasField = (field: string): number => Number(Object.hasOwn(sheet, field));
  return Object.keys(printed)
    .filter((field) => printed[field] !== undefined)
    .sort((a, b) => hasField(b) - hasField(a))
    .reduce((sofar, field) => withFigure(rules, atRest(sofar), field, printed[field]), sheet);
}
