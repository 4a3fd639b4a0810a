import type { Limits, Tally } from '#shared/challenge';
import { sum } from '#shared/roll';
import type { Forecast } from '#shared/views';
import type { StepChance } from '../system.ts';
import { FRESH_TALLY } from './tally.ts';

/** How many rolls of a test with no limit at all are charted. */
const OPEN_HORIZON = 40;

/** One of the two races in a test: progress toward the goal, or failures toward their limit. */
interface Race {
  /** The chance that a roll moves this race and not the other. */
  chance: number;
  /** The chance that the race is still open after so many of its moves. */
  open: (moves: number) => number;
  /** The chance that exactly this move finishes it. */
  finishes: (move: number) => number;
}

function race(moves: { size: number; chance: number }[], distance: number): Race {
  const chance = sum(moves.map((move) => move.chance));
  if (distance === Infinity) return { chance, open: () => 1, finishes: () => 0 };

  const open = [1];
  const finishes = [0];
  let positions = new Float64Array(distance).fill(1, 0, 1);
  while (open.at(-1)) {
    const next = new Float64Array(distance);
    let short = 0;
    let finished = 0;
    positions.forEach((here, position) => {
      if (here === 0) return;
      for (const move of moves) {
        const there = position + move.size;
        const mass = (here * move.chance) / chance;
        if (there >= distance) finished += mass;
        else [next[there], short] = [(next[there] ?? 0) + mass, short + mass];
      }
    });
    open.push(short);
    finishes.push(finished);
    positions = next;
  }
  return { chance, open: (count) => open[count] ?? 0, finishes: (move) => finishes[move] ?? 0 };
}

/**
 * The exact odds of a test in which every roll has these steps, from a tally that has not ended.
 * A roll moves one race or the other, so the two are solved apart and then interleaved.
 */
export function forecast(steps: StepChance[], limits: Limits, from: Tally = FRESH_TALLY): Forecast {
  const movesOf = (part: 'progress' | 'failures'): { size: number; chance: number }[] =>
    steps
      .filter((step) => step[part] > 0 && step.chance > 0)
      .map((step) => ({ size: step[part], chance: step.chance }));
  const toGoal = limits.goal - from.progress;
  const toLoss = (limits.failureLimit ?? Infinity) - from.failures;
  const rollsLeft = (limits.rollLimit ?? Infinity) - from.rolls;
  const up = race(movesOf('progress'), toGoal);
  const down = race(movesOf('failures'), toLoss);
  const horizon = Math.min(toGoal + toLoss - 1, rollsLeft);

  const endings: Forecast['endings'] = [];
  /** The chance of so many successes among the rolls so far, ignoring that the test may have ended. */
  let bySuccesses = [1];
  for (let roll = 1; roll <= (horizon === Infinity ? OPEN_HORIZON : horizon); roll++) {
    const ending = { won: 0, lost: 0 };
    const next = Array<number>(Math.min(roll + 1, toGoal)).fill(0);
    bySuccesses.forEach((chance, successes) => {
      const failures = roll - 1 - successes;
      ending.won += chance * up.chance * up.finishes(successes + 1) * down.open(failures);
      ending.lost += chance * down.chance * down.finishes(failures + 1) * up.open(successes);
      next[successes] = (next[successes] ?? 0) + chance * down.chance;
      if (successes + 1 < next.length) next[successes + 1] = chance * up.chance;
    });
    bySuccesses = next;
    if (roll === rollsLeft) {
      ending.lost += sum(
        next.map((chance, successes) => chance * up.open(successes) * down.open(roll - successes)),
      );
    }
    endings.push(ending);
  }

  if (horizon === Infinity) {
    if (up.chance === 0) return { chance: 0, expectedRolls: null, endings };
    const successesNeeded = sum(Array.from({ length: toGoal }, (_, count) => up.open(count)));
    return { chance: 1, expectedRolls: successesNeeded / up.chance, endings };
  }
  // A loss can be too unlikely for a number to hold, and still be possible.
  const canLose = down.chance > 0 || endings.some(({ lost }) => lost > 0);
  return {
    chance: canLose ? Math.min(sum(endings.map(({ won }) => won)), 1 - Number.EPSILON) : 1,
    expectedRolls: sum(endings.map(({ won, lost }, index) => (won + lost) * (index + 1))),
    endings,
  };
}
