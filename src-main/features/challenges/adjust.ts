import type { Step } from '#shared/challenge';
import { refuse } from '#shared/refusal';
import type { Game } from '../../model/game.ts';
import { challengeOf, isAdjustable, isOpen, progressOf } from '../../model/progress.ts';
import { kindOf } from '../../rules/challenge/kinds.ts';
import { logEvent, nextPlace } from '../log/append.ts';

/** Moves a tally with no roll, as for a good idea. */
export function adjust(game: Game, id: number, moved: keyof Step, by: number): void {
  const { campaign } = game;
  const before = challengeOf(game, id);
  const { title, adjustments = [], failureLimit } = before;
  const { unit, course } = kindOf(game.rules, before).facts;
  if (!isOpen(game, before)) refuse(`${title} is not running.`);
  if (!isAdjustable(game, before)) refuse(`${title} has no tally that all share.`);
  if (moved === 'failures' && (course !== 'open' || failureLimit === null))
    refuse(`${title} counts no failures.`);
  const name = (moved === 'progress' && unit) || moved;
  const from = progressOf(game, before).tally[moved];
  const to = from + by;
  if (to < 0 || to === from) refuse(`${title} stands at ${from} ${name}.`);
  const after = logEvent(game, { what: 'adjustment', title, name, from, to });
  const shown = nextPlace(game, 'lastShown');
  const step = { progress: 0, failures: 0, [moved]: by };
  campaign.challenges.put({ ...before, adjustments: [...adjustments, { ...step, after, shown }] });
}
