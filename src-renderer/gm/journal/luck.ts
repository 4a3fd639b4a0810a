import type { Curve } from '#shared/contract/journal';

export function averageWords({ mean, expectedMean }: Curve): string {
  return `Average ${mean.toFixed(1)}, expected ${expectedMean.toFixed(1)}`;
}

/** Fair dice stay within two standard deviations 19 times in 20. */
export const USUAL_LUCK = 2;

export function luckWords({ luck }: Curve): string {
  if (Math.abs(luck) <= USUAL_LUCK) return 'within the usual run of fair dice';
  return `unusually ${luck > 0 ? 'lucky' : 'unlucky'}`;
}
