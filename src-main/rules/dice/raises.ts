import type { Boon } from '#shared/roll';

export const RAISE = 4;
export const TRAIT_TN = 4;

export function raisesOver(total: number, tn: number): Boon | null {
  const count = Math.floor((total - tn) / RAISE);
  return count > 0 ? { kind: 'raises', count } : null;
}

/** The chance that a die that aces comes to `value` or more. */
export function acingAtLeast(sides: number, value: number): number {
  if (value <= 1) return 1;
  const aces = Math.floor((value - 1) / sides);
  return (sides - (value - 1 - aces * sides)) / sides ** (aces + 1);
}
