import type { ChallengeView, RunningChallenge } from '#shared/views';
import type { Game } from '../model/game.ts';
import { forecastFor } from './designer.ts';
import { participantsOf, progressOf } from '../model/progress.ts';

export function challengeViews(game: Game): ChallengeView[] {
  return game.campaign.challenges
    .all()
    .map((challenge) => ({ ...challenge, tally: progressOf(game, challenge).tally }));
}

/** What is on the Table: running, paused and just ended. */
export function runningViews(game: Game): RunningChallenge[] {
  return game.campaign.challenges
    .all()
    .filter(({ status }) => status === 'running' || status === 'paused')
    .map((challenge) => {
      const { tally, rolls, pending } = progressOf(game, challenge);
      const rollers = (tally.ending ? [] : participantsOf(game, challenge)).map((character) => {
        const forecasts = challenge.approaches.map((approach) =>
          forecastFor(game, challenge, character, approach, tally),
        );
        return {
          id: character.id,
          name: character.name,
          traits: forecasts.map(({ trait }) => trait),
          chances: forecasts.map(({ chance }) => chance),
        };
      });
      return {
        ...challenge,
        tally,
        pending,
        rollers,
        lastRoller: rolls.at(-1)?.record.sides[0]?.actor.id ?? null,
      };
    });
}
