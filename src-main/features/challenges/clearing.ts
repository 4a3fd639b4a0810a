import type { Challenge } from '#shared/challenge';
import { refuse } from '#shared/refusal';
import { isTest, type Entry } from '#shared/roll';
import { shownUpTo } from '../../model/stage.ts';
import type { Game } from '../../model/game.ts';
import { challengeOf, progressOf } from '../../model/progress.ts';

/** While its ending is held back, taking it off the TV would give that away. */
function isSeenToBeOver(game: Game, challenge: Challenge): boolean {
  const seen = challenge.secret ? Infinity : shownUpTo(game);
  return [Infinity, seen].every((upTo) => progressOf(game, challenge, upTo).tally.ending);
}

/** Takes challenges that are over off the Table. */
export function clearEnded(game: Game, which: (challenge: Challenge) => boolean): void {
  for (const challenge of game.campaign.challenges.all()) {
    const onTable = challenge.status === 'running' || challenge.status === 'paused';
    if (onTable && which(challenge) && isSeenToBeOver(game, challenge))
      game.campaign.challenges.put({ ...challenge, status: 'cleared' });
  }
}

export function clear(game: Game, id: number): void {
  const challenge = challengeOf(game, id);
  if (!isSeenToBeOver(game, challenge)) refuse(`The players have not seen ${challenge.title} end.`);
  game.campaign.describe(`Clear ${challenge.title}`);
  clearEnded(game, (other) => other.id === id);
}

/**
 * Brings back any cleared challenge that the command under way has left undecided, as a reroll of its last failure does.
 * Unless that was a roll of this session it comes back paused, and so off the TV.
 */
export function reopenCleared(game: Game): void {
  const { campaign } = game;
  for (const { table, id, before, after } of [...campaign.report.changes]) {
    const versions: Entry[] =
      table === campaign.log.name ? [before, after].flatMap((row) => (row ? JSON.parse(row) : [])) : [];
    const touched =
      table === campaign.challenges.name
        ? [id]
        : versions.filter(isTest).flatMap(({ record }) => record.toward?.id ?? []);
    for (const challenge of touched.flatMap((one) => campaign.challenges.get(one) ?? [])) {
      if (challenge.status !== 'cleared' || progressOf(game, challenge).tally.ending) continue;
      const isFresh = versions[0]?.session === (campaign.session?.number ?? null);
      campaign.challenges.put({ ...challenge, status: isFresh ? 'running' : 'paused' });
    }
  }
}
