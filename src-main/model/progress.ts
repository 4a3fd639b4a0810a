import type { Challenge, Tally } from '#shared/challenge';
import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import { seriesOf, type Entry, type TestRecord } from '#shared/roll';
import { FRESH_TALLY, tallyOf } from '../rules/challenge/tally.ts';
import { party, roster } from './roster.ts';
import type { ReadonlyGame } from './game.ts';

export interface Progress {
  tally: Tally;
  /** The attempt that counts of each roll, in the order in which they came to count. */
  rolls: Entry<TestRecord>[];
  /** Secret rolls that will count once they are revealed. */
  pending: number;
}

export function challengeOf({ campaign }: ReadonlyGame, id: number): Challenge {
  return campaign.challenges.get(id) ?? refuse('That challenge is not in the campaign.');
}

/** The tally is never stored. With `upToShown` it is the tally as the players have seen it so far. */
export function progressOf({ campaign }: ReadonlyGame, challenge: Challenge, upToShown = Infinity): Progress {
  if (challenge.status === 'prepared') return { tally: FRESH_TALLY, rolls: [], pending: 0 };
  const counts = ({ firstShown }: Entry): boolean =>
    challenge.secret || (firstShown !== null && firstShown <= upToShown);
  const isOurs = (entry?: Entry<TestRecord>): entry is Entry<TestRecord> =>
    entry?.record.toward?.id === challenge.id;

  const series = [...Map.groupBy(campaign.log.toward(challenge.id), seriesOf).values()];
  const place = ([first]: Entry[]): number => (challenge.secret ? first?.id : first?.firstShown) ?? 0;
  const rolls = series
    .map((attempts) => attempts.filter(counts))
    .sort((a, b) => place(a) - place(b))
    .map((attempts) => attempts.at(-1))
    .filter(isOurs);
  const tally = tallyOf(
    challenge,
    rolls.flatMap(({ record }) => record.toward?.steps ?? []),
  );
  const { ruling } = challenge;
  return {
    tally: ruling && ruling.shown <= upToShown ? { ...tally, ending: ruling.ending } : tally,
    rolls,
    pending: series.map((attempts) => attempts.at(-1)).filter((last) => isOurs(last) && !counts(last)).length,
  };
}

/** Running, and neither won nor lost. */
export function isOpen(game: ReadonlyGame, challenge: Challenge): boolean {
  return challenge.status === 'running' && progressOf(game, challenge).tally.ending === null;
}

export function participantsOf(game: ReadonlyGame, { participants }: Challenge): Character[] {
  return participants ? roster(game).filter(({ id }) => participants.includes(id)) : party(game);
}
