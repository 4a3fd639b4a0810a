import type { Challenge, Lane } from '#shared/challenge';
import type { ChallengeView, RunningChallenge } from '#shared/challenge-views';
import { ENDING_WORDS, namesWords } from '#shared/words';
import { dueRollers, stranded, turnRoll, wayOf } from '../model/challenge-turns.ts';
import { endingWords } from '../model/endings.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { isAdjustable, participantsOf, progressOf } from '../model/progress.ts';
import { characterOf } from '../model/roster.ts';
import { kindOf, sizeWords } from '../rules/challenge/kinds.ts';
import { part } from './part.ts';

export function laneName(game: ReadonlyGame, { members }: Pick<Lane, 'members'>): string {
  return namesWords(members.map((id) => characterOf(game, id).name));
}

export function challengeView(
  game: ReadonlyGame,
  challenge: Challenge,
  progress = progressOf(game, challenge),
): ChallengeView {
  const { facts, sizes } = kindOf(game.rules, challenge);
  const { tally, takers, limits } = progress;
  const manner = { together: '', each: ', each alone', race: ', a race' }[challenge.shape];
  return {
    ...challenge,
    goal: limits.goal,
    facts,
    tally,
    takers: participantsOf(game, challenge).map(({ id, name }) => ({ id, name })),
    endless:
      challenge.shape !== 'race' &&
      [limits.failureLimit, limits.rollLimit, challenge.rounds].every((limit) => limit === null),
    size: sizeWords(facts, challenge) + manner,
    sizes: sizes(takers.length).map((size) => ({
      ...size,
      words: sizeWords(facts, { ...challenge, ...size }),
    })),
    result:
      tally.ending &&
      (endingWords(game, challenge, progress, (lane) => laneName(game, lane)) ?? ENDING_WORDS[tally.ending]),
  };
}

function runningView(game: ReadonlyGame, challenge: Challenge): RunningChallenge {
  const progress = progressOf(game, challenge);
  const { tally, rolls, pending, lanes, deal, done } = progress;
  const isLive = challenge.status === 'running' && !tally.ending;
  const people = isLive ? participantsOf(game, challenge) : [];
  const due = isLive ? dueRollers(game, challenge, progress) : [];
  const request = turnRoll(game, challenge, due.slice(0, 1));
  const { warning } = kindOf(game.rules, challenge);
  return {
    ...challengeView(game, challenge, progress),
    pending,
    adjustable: isLive && isAdjustable(game, challenge),
    lanes: lanes.map((lane) => ({ ...lane, name: laneName(game, lane) })),
    round: deal?.round ?? null,
    hands: people.flatMap(({ id, name }) => {
      const card = deal?.cards[id]?.card;
      return card ? { id, name, card, warning: warning?.(card) ?? '', done: done.includes(id) } : [];
    }),
    rollers: people.map((character) => ({
      id: character.id,
      name: character.name,
      traits: challenge.approaches.map(
        (approach) => wayOf(game, challenge, character, approach)?.check.trait ?? approach.trait,
      ),
    })),
    due: due.map(({ name }) => name),
    lastRoller: rolls.at(-1)?.record.sides[0]?.actor.id ?? null,
    next:
      request && due[0]
        ? { id: due[0].id, name: due[0].name, trait: request.sides[0]?.trait ?? '', request }
        : null,
    all: due.length > 1 ? turnRoll(game, challenge, due) : null,
    stranded: isLive ? stranded(game, challenge, progress).map(({ id, name }) => ({ id, name })) : [],
  };
}

/** What is on the Table: running, paused and just ended. */
export function runningViews(game: ReadonlyGame): RunningChallenge[] {
  return game.campaign.challenges
    .all()
    .filter(({ status }) => status === 'running' || status === 'paused')
    .flatMap((challenge) => part(game, () => [runningView(game, challenge)], []));
}
