import type { Ending, Limits, Step, Tally } from '#shared/challenge';

export const FRESH_TALLY: Tally = { progress: 0, failures: 0, rolls: 0, ending: null };

/** With `enough`, all of its rolls are made, and it is won if they come to that. */
export type TallyLimits = Limits & { enough?: number };

function endingOf(
  { goal, failureLimit, rollLimit, enough }: TallyLimits,
  { progress, failures, rolls }: Tally,
): Ending | null {
  const isLast = rolls >= (rollLimit ?? Infinity);
  if (enough === undefined ? progress >= goal : isLast && progress >= enough) return 'won';
  return isLast || failures >= (failureLimit ?? Infinity) ? 'lost' : null;
}

/** Adds up steps in order. Those after the deciding one do not count. */
export function tallyOf(limits: TallyLimits, steps: readonly (Step & { byHand?: boolean })[]): Tally {
  const tally = { ...FRESH_TALLY };
  for (const step of steps) {
    if (tally.ending) break;
    tally.progress = Math.max(0, tally.progress + step.progress);
    tally.failures = Math.max(0, tally.failures + step.failures);
    if (!step.byHand) tally.rolls += 1;
    tally.ending = endingOf(limits, tally);
  }
  return tally;
}
