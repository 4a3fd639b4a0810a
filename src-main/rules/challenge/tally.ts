import type { Ending, Limits, Step, Tally } from '#shared/challenge';

export const FRESH_TALLY: Tally = { progress: 0, failures: 0, rolls: 0, ending: null };

function endingOf(
  { goal, failureLimit, rollLimit }: Limits,
  { progress, failures, rolls }: Tally,
): Ending | null {
  if (progress >= goal) return 'won';
  return failures >= (failureLimit ?? Infinity) || rolls >= (rollLimit ?? Infinity) ? 'lost' : null;
}

/** Adds up steps in order. Those after the deciding one do not count. */
export function tallyOf(limits: Limits, steps: readonly Step[]): Tally {
  const tally = { ...FRESH_TALLY };
  for (const step of steps) {
    if (tally.ending) break;
    tally.progress += step.progress;
    tally.failures += step.failures;
    tally.rolls += 1;
    tally.ending = endingOf(limits, tally);
  }
  return tally;
}
