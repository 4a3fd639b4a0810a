import { expect, test } from 'vitest';
import { randomDie } from './random.ts';

// Each limit is where a fair die fails about once in a billion runs.
test.each([
  [4, 45],
  [6, 51],
  [8, 56],
  [10, 61],
  [12, 66],
  [20, 82],
])('the real d%i is fair', (sides, limit) => {
  const expected = 5000;
  const counts = Array(sides).fill(0);
  for (let roll = 0; roll < sides * expected; roll++) counts[randomDie(sides) - 1]++;
  expect(Object.keys(counts)).toHaveLength(sides);
  expect(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(limit);
});
