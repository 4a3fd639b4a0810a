import type { Repeat } from '#shared/contract/rolls';
import { refuse } from '#shared/refusal';
import type { TestRequest } from '#shared/requests';
import { isTest } from '#shared/roll';
import { isOpen } from '../../model/progress.ts';
import type { Game } from '../../model/game.ts';
import { attemptsOf, rollName, rollOf } from '../../model/log.ts';
import { inheritedVisibility, wasRevealed } from '../log/secrecy.ts';
import { planTest, type Plan } from './plan.ts';

/** The latest test again, without its typed modifier. */
export function planRepeat(game: Game, { faces, modifier, tn, label, ...typed }: Repeat): Plan {
  const entry = rollOf(game, null);
  if (!isTest(entry))
    refuse(`The latest roll, ${rollName(entry.record)}, was not a test, so it cannot be repeated.`);
  const { request, toward, purpose, ...record } = entry.record;
  if (purpose?.kind === 'soak') refuse('A Soak roll cannot be repeated. “benny” rerolls it.');

  const challenge = toward && game.campaign.challenges.get(toward.id);
  const over = Boolean(toward) && !(challenge && isOpen(game, challenge));
  const inherited = attemptsOf(game, entry).some(wasRevealed) ? 'secret' : inheritedVisibility(game, entry);
  const same: TestRequest['challenge'] = toward ? (over ? 'none' : toward.id) : request.challenge;
  const plan = planTest(game, {
    ...request,
    sides: request.sides.map((side, index) => ({ ...side, modifier: index === 0 ? modifier : 0 })),
    challenge: typed.challenge === 'auto' ? same : typed.challenge,
    tn: tn ?? (over ? record.tn : request.tn),
    label: label || request.label,
    visibility: typed.visibility ?? (inherited === 'public' ? request.visibility : inherited),
    faces,
  });
  return { ...plan, tnPrivate: plan.tnPrivate || record.tnPrivate };
}
