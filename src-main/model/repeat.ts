import type { Repeat } from '#shared/contract/rolls';
import { refuse } from '#shared/refusal';
import type { TestRequest } from '#shared/requests';
import { isTest } from '#shared/roll';
import { rollName } from '#shared/words';
import type { ReadonlyGame } from './game.ts';
import { attemptsOf, rollOf, wasRevealed } from './log.ts';
import { asAsked, planTest, type Plan } from './plan.ts';
import { isOpen } from './progress.ts';

/** The latest test again, as secret as it was, and without its typed modifier. */
export function planRepeat(game: ReadonlyGame, { faces, modifier, tn, label, ...typed }: Repeat): Plan {
  const entry = rollOf(game, null);
  if (!isTest(entry))
    refuse(`The latest roll, ${rollName(entry.record)}, was not a test, so it cannot be repeated.`);
  if (entry.parent !== null)
    refuse('That roll follows from another, so it cannot be repeated. Reroll it instead.');
  const { request, toward, ...record } = entry.record;

  const challenge = toward && game.campaign.challenges.get(toward.id);
  const over = Boolean(toward) && !(challenge && isOpen(game, challenge));
  const inherited = attemptsOf(game, entry).some(wasRevealed) ? 'secret' : entry.visibility;
  const same: TestRequest['challenge'] = toward ? (over ? 'none' : toward.id) : request.challenge;
  const again = {
    ...asAsked(request),
    sides: request.sides.map((side, index) => ({ ...side, modifier: index === 0 ? modifier : 0 })),
    challenge: typed.challenge === 'auto' ? same : typed.challenge,
    tn: tn ?? (over ? record.tn : request.tn),
    label: label || request.label,
    visibility: typed.visibility,
    faces,
  };
  const plan = planTest(game, again, inherited);
  return { ...plan, tnPrivate: plan.tnPrivate || record.tnPrivate };
}
