import type { EditionFacts } from '#shared/edition';
import type { ChallengeView } from '#shared/views';
import { counted } from '#shared/words';

export function sizeWords(
  { goal, failureLimit }: { goal: number; failureLimit?: number | null },
  facts: EditionFacts,
): string {
  return facts.challenge.style === 'marks' ? `${goal} before ${failureLimit}` : `threshold ${goal}`;
}

export function rulesWords(challenge: ChallengeView, facts: EditionFacts): string {
  const { failureLimit, rollLimit, houseRules, tally } = challenge;
  const failing =
    failureLimit === null ? 'only time passes' : failureLimit === 1 && 'lost on the first failure';
  const parts = [
    facts.challenge.title,
    facts.challenge.style === 'track' && failing,
    rollLimit !== null && `${tally.rolls} of ${counted(rollLimit, 'roll')} used`,
    ...Object.entries(houseRules).map(([rule, on]) => on && facts.challenge.houseRules[rule]),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** "30 minutes spent" after three rolls of "10 minutes". */
export function timeSpent({ timePerRoll, tally: { rolls } }: ChallengeView): string {
  if (!timePerRoll || rolls === 0) return timePerRoll && `${timePerRoll} a roll`;
  const [, amount, unit] = /^(\d+) *(second|minute|hour|day|week|month|round)s?$/i.exec(timePerRoll) ?? [];
  return `${unit ? counted(Number(amount) * rolls, unit) : `${rolls} × ${timePerRoll}`} spent`;
}
