import type { Curve } from '#shared/contract/journal';
import type { DiceSet } from '#shared/systems/registry';
import { sum, type Attempt, type Check } from '#shared/roll';
import type { Rules } from '../../rules/system.ts';

/** Where a tail of aces is cut. */
const NEGLIGIBLE = 1e-12;
/** Higher values share one bar. */
const LAST_BAR = 18;

const bare = (diceSet: DiceSet): Check => ({ trait: '', diceSet, modifiers: [] });

/** What the dice came to before modifiers. Snake eyes is a 1, as it is to the odds. */
export function naturalOf({ tests }: Rules, diceSet: DiceSet, attempt: Attempt): number {
  const { total, verdict } = tests.judge(bare(diceSet), { ...attempt, confirmation: undefined }, null);
  return verdict === 'snake-eyes' ? 1 : total;
}

/** The chance of each natural value, by that value. */
export function fairChances({ odds }: Rules, diceSet: DiceSet): number[] {
  const chances = [0];
  for (let atLeast = 1; atLeast > NEGLIGIBLE;) {
    const above = odds.test(bare(diceSet), chances.length + 1).success;
    chances.push(atLeast - above);
    atLeast = above;
  }
  return chances;
}

/** Throws of any mix of dice, each with the `fairChances` of its own. */
export class Throws {
  readonly #seen = new Map<number, number>();
  readonly #timesThrown = new Map<number[], number>();

  add(natural: number, chances: number[]): void {
    this.#seen.set(natural, (this.#seen.get(natural) ?? 0) + 1);
    this.#timesThrown.set(chances, (this.#timesThrown.get(chances) ?? 0) + 1);
  }

  curve(): Curve {
    const bars = Array.from({ length: LAST_BAR + 1 }, (_, value) => ({ value, seen: 0, expected: 0 }));
    const count = (value: number, field: 'seen' | 'expected', times: number): void => {
      const bar = bars[Math.min(value, LAST_BAR)];
      if (bar) bar[field] += times;
    };
    let throws = 0;
    let total = 0;
    let expectedTotal = 0;
    let variance = 0;
    for (const [value, times] of this.#seen) {
      count(value, 'seen', times);
      throws += times;
      total += value * times;
    }
    for (const [chances, times] of this.#timesThrown) {
      const mean = sum(chances.map((chance, value) => chance * value));
      chances.forEach((chance, value) => count(value, 'expected', chance * times));
      expectedTotal += mean * times;
      variance += times * sum(chances.map((chance, value) => chance * (value - mean) ** 2));
    }
    const lowest = bars.findIndex(({ expected }) => expected > throws * NEGLIGIBLE);
    return {
      throws,
      mean: throws && total / throws,
      expectedMean: throws && expectedTotal / throws,
      luck: throws && (total - expectedTotal) / Math.sqrt(variance),
      bars: throws ? bars.slice(lowest) : [],
      openEnded: [...this.#timesThrown.keys()].some(({ length }) => length > bars.length),
    };
  }
}
