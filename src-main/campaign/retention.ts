import type { BackupView } from '#shared/views';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const ALWAYS_KEPT = 3;
export const BUDGET_BYTES = 2_000_000_000;

/** Up to each age, the newest backup of each span of time is kept. */
const TIERS = [
  { age: HOUR, span: 1 },
  { age: DAY, span: HOUR },
  { age: 14 * DAY, span: DAY },
  { age: 91 * DAY, span: 7 * DAY },
  { age: Infinity, span: 91 * DAY },
];

/** A backup from before a restore, a migration or a replacement is the only way back from it. */
const WAY_BACK_KEPT = 30 * DAY;

type Dated = Pick<BackupView, 'at' | 'reason' | 'bytes'>;

/** A longer gap may be a clock that is wrong. */
const USUAL_GAP = 21 * DAY;

/** The time of the newest backup from another day. It is always kept, since the ages of the others hang on it. */
function lastVisitOf(backups: Dated[], now: number): number {
  return Math.max(...backups.map(({ at }) => at).filter((at) => now - at >= DAY));
}

/** The backups to delete: thinned with age, and then from the oldest until the rest fit the budget. */
export function expired<Backup extends Dated>(newestFirst: Backup[], now: number): Backup[] {
  const lastVisit = lastVisitOf(newestFirst, now);
  // After a long gap, the backups from before it do not age until the clock has been seen on two days.
  const ageOf = (at: number): number =>
    (at <= lastVisit && now - lastVisit > USUAL_GAP ? lastVisit : now) - at;
  const alwaysKept = [...newestFirst.slice(0, ALWAYS_KEPT), newestFirst.find(({ at }) => at === lastVisit)];
  const waysBack = newestFirst.filter(
    ({ at, reason }) => reason.startsWith('before') && ageOf(at) < WAY_BACK_KEPT,
  );
  const spans = new Set<string>();
  let bytes = 0;
  return newestFirst.filter((backup) => {
    const tier = TIERS.find(({ age }) => ageOf(backup.at) < age);
    const span = `${tier?.age} ${Math.floor(backup.at / (tier?.span ?? 1))}`;
    const wanted = !spans.has(span) || waysBack.includes(backup);
    const kept =
      alwaysKept.includes(backup) ||
      backup === waysBack[0] ||
      (wanted && bytes + backup.bytes <= BUDGET_BYTES);
    spans.add(span);
    if (kept) bytes += backup.bytes;
    return !kept;
  });
}
