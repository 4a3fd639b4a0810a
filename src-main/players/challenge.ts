import type { Challenge } from '#shared/challenge';
import type { PublicChallenge } from '#shared/frame';
import { sum } from '#shared/roll';
import type { ReadonlyGame } from '../model/game.ts';
import { progressOf } from '../model/progress.ts';
import { shownUpTo } from '../model/stage.ts';

/** A challenge as the players last saw it, and the showing at which that was. Null if they have not, or may not. */
export function publicChallenge(
  game: ReadonlyGame,
  challenge: Challenge,
  featured?: number,
): { seen: PublicChallenge; lastShown: number } | null {
  const billing = game.campaign.billings.get(challenge.id);
  if (!billing || challenge.secret || challenge.status === 'prepared') return null;
  const { tally, rolls } = progressOf(game, { ...challenge, ...billing }, shownUpTo(game));
  const onShow = rolls.find(({ id, visibility }) => id === featured && visibility === 'public');
  const gain = sum(onShow?.record.toward?.steps.map(({ progress }) => progress) ?? []);
  const { title, showTally, goal, failureLimit } = billing;
  return {
    seen: {
      title,
      style: game.rules.facts.challenge.style,
      tally: showTally
        ? { progress: tally.progress, goal, failures: tally.failures, failureLimit, gain }
        : null,
      ending: tally.ending,
    },
    lastShown: Math.max(challenge.ruling?.shown ?? 0, ...rolls.map(({ shown }) => shown ?? 0)),
  };
}
