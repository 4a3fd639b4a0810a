/** By nearest rank. */
function percentile(samples: number[], share: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);
export const p95 = (samples: number[]): number => percentile(samples, 0.95);
