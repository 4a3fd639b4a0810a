import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUDGET_BYTES, expired } from './retention.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const NOW = Date.UTC(2026, 5, 10, 23, 30);

const aged = (age, fields = {}) => ({ at: NOW - age, reason: 'playing', bytes: 1000, ...fields });
function kept(backups, now = NOW) {
  const gone = expired(backups, now);
  return backups.filter((backup) => !gone.includes(backup));
}

test('an evening keeps all of its last hour, and one for each hour before', () => {
  const evening = Array.from({ length: 24 }, (_, index) => aged(index * 10 * MINUTE));
  expect(kept(evening).map(({ at }) => (NOW - at) / MINUTE)).toEqual([
    0, 10, 20, 30, 40, 50, 60, 100, 160, 220,
  ]);
});

test('five years of weekly play, thinned as it goes, leave a short list that reaches back to the start', () => {
  let backups = [];
  let now = NOW;
  for (let week = 0; week < 260; week++) {
    for (let step = 0; step < 24; step++) {
      now = NOW + week * 7 * DAY + step * 10 * MINUTE;
      backups = kept([aged(NOW - now), ...backups], now);
    }
  }
  expect(backups.length).toBeLessThan(50);
  expect(backups.at(-1).at).toBeLessThan(NOW + 92 * DAY);
  for (let week = 1; week <= 12; week++)
    expect(backups.some(({ at }) => Math.abs(now - at - week * 7 * DAY) < DAY)).toBe(true);
});

test('the way back from a restore outlasts its neighbours, for a month', () => {
  const around = (age) =>
    [0, 1, 2, 2 * DAY, age].map((one) => aged(one)).concat(aged(age + 1, { reason: 'before-restore' }));
  expect(expired(around(20 * DAY), NOW)).toEqual([]);
  expect(expired(around(40 * DAY), NOW)).toMatchObject([{ reason: 'before-restore' }]);
});

test('a huge campaign keeps its newest three and its way back', () => {
  const backups = [0, 1, 2, 3, 4, 5].map((days) => aged(days * DAY, { bytes: BUDGET_BYTES / 2 }));
  backups[4].reason = 'before-migration';
  expect(expired(backups, NOW)).toEqual([backups[3], backups[5]]);
});

test('whatever the clock has done, the newest three stay, and thinning twice takes no more', async () => {
  const backup = fc.record({
    at: fc.integer({ min: NOW - 400 * DAY, max: NOW + DAY }),
    reason: fc.constantFrom('playing', 'before-restore'),
    bytes: fc.integer({ min: 1, max: BUDGET_BYTES / 4 }),
  });
  const check = (backups) => {
    const left = kept(backups);
    expect(left).toEqual(expect.arrayContaining(backups.slice(0, 3)));
    expect(expired(left, NOW)).toEqual([]);
  };
  await fc.assert(fc.property(fc.array(backup, { maxLength: 60, size: 'max' }), check), { seed: 1 });
});

test('an evening with the clock a year ahead thins nothing from before it', () => {
  const before = kept(
    [0, 1, 2, 3, 4, 5, 6, 7]
      .flatMap((step) => [step * HOUR, (step + 1) * DAY])
      .sort((a, b) => a - b)
      .map((age) => aged(age)),
  );
  const ahead = [0, 1, 2].map((step) => aged(step * 10 * MINUTE - 365 * DAY));
  expect(before).toHaveLength(16);
  expect(kept([...ahead, ...before], ahead[0].at)).toEqual([...ahead, ...before]);
});
