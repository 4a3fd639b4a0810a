import type { Challenge, Deal, Lane, Tally } from '#shared/challenge';
import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import { seriesOf, sum, type Entry, type TestRecord } from '#shared/roll';
import { kindOf } from '../rules/challenge/kinds.ts';
import { lanesOf, raceOf, type OwnedStep } from '../rules/challenge/lanes.ts';
import { tallyOf, type TallyLimits } from '../rules/challenge/tally.ts';
import type { ReadonlyGame } from './game.ts';
import { findCharacter, party } from './roster.ts';

export interface Progress {
  /** Of lanes: how many are won and lost, and how the whole has ended. */
  tally: Tally;
  lanes: Lane[];
  limits: TallyLimits;
  /** Who takes part. Someone who is out of view does so only once they have been in it, or a roll of theirs counts. */
  takers: Character[];
  /** The round that is being played, where cards are dealt. */
  deal: (Deal & { round: number }) | null;
  /** Who has had their roll, where each has one in a round or in all. */
  done: number[];
  /** Whose one roll is made, and still secret. */
  unrevealed: number[];
  withdrawn: number[];
  /** The attempt that counts of each roll, in the order in which they came to count. */
  rolls: Entry<TestRecord>[];
  /** Secret rolls that will count once they are revealed. */
  pending: number;
}

export function challengeOf({ campaign }: ReadonlyGame, id: number): Challenge {
  return campaign.challenges.get(id) ?? refuse('That challenge is not in the campaign.');
}

/** In their listed order. */
export function participantsOf(
  game: ReadonlyGame,
  { shape, teams, participants, starters }: Challenge,
): Character[] {
  const ids = shape === 'race' && teams.length > 0 ? teams.flat() : (participants ?? starters);
  return ids ? ids.flatMap((id) => findCharacter(game, id) ?? []) : party(game);
}

export function takesPart(game: ReadonlyGame, challenge: Challenge, id: number | null): boolean {
  return participantsOf(game, challenge).some((one) => one.id === id);
}

/** Whether its goal or its ending depends on who takes part. */
export function restsOnTakers({ rules }: ReadonlyGame, challenge: Challenge): boolean {
  const { course } = kindOf(rules, challenge).facts;
  return challenge.shape !== 'together' || course === 'dealt' || course === 'once';
}

export function isAtHand({ secret }: Pick<Challenge, 'secret'>, { hidden, archived }: Character): boolean {
  return !archived && (secret || !hidden);
}

type RoundStep = OwnedStep & { round?: number; entry?: number };

export function stepsOf(rolls: Entry<TestRecord>[]): RoundStep[] {
  return rolls.flatMap((roll) => {
    const { steps = [], deal } = roll.record.toward ?? {};
    return steps.map((step) => ({ ...step, round: deal?.round, entry: seriesOf(roll) }));
  });
}

/** Each goes before the first roll that was made after it. */
function withAdjustments(steps: RoundStep[], adjustments: Challenge['adjustments'] = []): RoundStep[] {
  return adjustments.reduce((all, { progress, failures, after }) => {
    const later = all.findIndex(({ entry = 0 }) => entry > after);
    const step = { progress, failures, byHand: true };
    return all.toSpliced(later < 0 ? all.length : later, 0, step);
  }, steps);
}

/** Whether it has one tally, which can be moved by hand. */
export function isAdjustable({ rules }: ReadonlyGame, challenge: Challenge): boolean {
  return challenge.shape === 'together' && kindOf(rules, challenge).facts.course !== 'once';
}

/** Where each has one roll in a round or in all, a second that a restore or an amendment has brought in does not count. */
function oneEach(steps: RoundStep[]): RoundStep[] {
  return steps.filter(
    (step) => step === steps.find(({ who, round }) => who === step.who && round === step.round),
  );
}

function teamsOf({ shape, teams }: Challenge, takers: Character[]): number[][] {
  const ids = takers.map(({ id }) => id);
  if (shape !== 'race' || teams.length === 0) return ids.map((id) => [id]);
  return teams.map((team) => team.filter((id) => ids.includes(id))).filter(({ length }) => length > 0);
}

export function limitsOf({ rules }: ReadonlyGame, challenge: Challenge, people: number): TallyLimits {
  const { goal, failureLimit, rollLimit } = challenge;
  const { course, bands } = kindOf(rules, challenge).facts;
  const everyone = Math.max(1, people);
  if (course === 'once') return { goal: everyone, failureLimit, rollLimit: everyone, enough: everyone };
  return { goal, failureLimit, rollLimit, enough: bands?.[1]?.from };
}

function countingRolls(
  { campaign }: ReadonlyGame,
  challenge: Challenge,
  upToShown: number,
): Record<'rolls' | 'pending', Entry<TestRecord>[]> {
  if (challenge.status === 'prepared') return { rolls: [], pending: [] };
  const counts = ({ firstShown }: Entry): boolean =>
    challenge.secret || (firstShown !== null && firstShown <= upToShown);
  const isOurs = (entry?: Entry<TestRecord>): entry is Entry<TestRecord> =>
    entry?.record.toward?.id === challenge.id;
  const series = [...Map.groupBy(campaign.log.toward(challenge.id), seriesOf).values()];
  const place = ([first]: Entry[]): number => (challenge.secret ? first?.id : first?.firstShown) ?? 0;
  return {
    rolls: series
      .map((attempts) => attempts.filter(counts))
      .sort((a, b) => place(a) - place(b))
      .map((attempts) => attempts.at(-1))
      .filter(isOurs),
    pending: series
      .map((attempts) => attempts.at(-1))
      .filter(isOurs)
      .filter((last) => !counts(last)),
  };
}

/** Several on their own have won if all have. A race is lost if the heroes were in it and another side won. */
function overLanes({ shape }: Challenge, lanes: Lane[], takers: Character[]): Tally {
  const won = lanes.filter(({ ending }) => ending === 'won');
  const lost = lanes.filter(({ ending }) => ending === 'lost');
  const hasHero = ({ members }: Lane): boolean =>
    takers.some(({ id, kind }) => kind === 'pc' && members.includes(id));
  const isWon =
    shape === 'each' ? lost.length === 0 : won.some(hasHero) || (won.length > 0 && !lanes.some(hasHero));
  const isOver = lanes.length > 0 && lanes.every(({ ending }) => ending);
  const ending = lanes.some((lane) => lane.ending === 'tied') ? 'tied' : isWon ? 'won' : 'lost';
  return {
    progress: won.length,
    failures: lost.length,
    rolls: sum(lanes.map(({ rolls }) => rolls)),
    ending: isOver ? ending : null,
  };
}

type Turns = Pick<Progress, 'deal' | 'done' | 'unrevealed'> & { isOutOfTime: boolean };

const NO_TURNS: Turns = { deal: null, done: [], unrevealed: [], isOutOfTime: false };

/** Where each has one roll in a round or in all: which round it is, and who has had theirs. */
function turnsOf(
  challenge: Challenge,
  {
    steps,
    waiting,
    takers,
    withdrawn,
  }: Pick<Progress, 'takers' | 'withdrawn'> & Record<'steps' | 'waiting', RoundStep[]>,
  isSeen: (event: { shown: number }) => boolean,
): Turns {
  const deals = challenge.deals.filter(isSeen);
  const rounds = challenge.rounds ?? Infinity;
  const round = Math.min(deals.length, rounds);
  const current = deals[round - 1];
  const deal = current ? { ...current, round } : null;
  const inThisRound = (some: RoundStep[]): number[] =>
    some.flatMap((step) => (step.round === deal?.round && step.who) || []);
  const passed = (deal?.passes ?? []).filter(isSeen).map(({ id }) => id);
  const done = [...inThisRound(steps), ...passed, ...withdrawn];
  const allAreDone = takers.length > 0 && takers.every(({ id }) => done.includes(id));
  return {
    deal,
    done,
    unrevealed: inThisRound(waiting).filter((id) => !done.includes(id)),
    isOutOfTime: deals.length > rounds || (round === rounds && allAreDone),
  };
}

/** The tally is never stored. With `upToShown` it is the tally as the players have seen it so far. */
export function progressOf(game: ReadonlyGame, challenge: Challenge, upToShown = Infinity): Progress {
  const { shape, ruling } = challenge;
  const { rolls, pending } = countingRolls(game, challenge, upToShown);
  const isSeen = ({ shown }: { shown: number }): boolean => shown <= upToShown;
  const { course } = kindOf(game.rules, challenge).facts;
  const withdrawn = challenge.withdrawn.filter(isSeen).map(({ id }) => id);
  const made = stepsOf(rolls);
  const forgone = course === 'once' ? withdrawn.map((who) => ({ who, progress: 0, failures: 0 })) : [];
  const hasTurns = course === 'once' || course === 'dealt';
  const steps = hasTurns ? oneEach([...made, ...forgone]) : made;
  // Once it has begun, hiding someone must not change its goal or its ending.
  const isFixed = challenge.status !== 'prepared' && restsOnTakers(game, challenge);
  const takers = participantsOf(game, challenge).filter(
    (one) =>
      steps.some(({ who }) => who === one.id) ||
      (isFixed ? !challenge.absent.includes(one.id) : isAtHand(challenge, one)),
  );
  const limits = limitsOf(game, challenge, takers.length);
  const field = { teams: teamsOf(challenge, takers), withdrawn };
  const lanes = shape === 'together' ? [] : (shape === 'race' ? raceOf : lanesOf)(limits, field, steps);
  const adjusted = withAdjustments(steps, challenge.adjustments?.filter(isSeen));
  const tally = shape === 'together' ? tallyOf(limits, adjusted) : overLanes(challenge, lanes, takers);

  const turns = hasTurns
    ? turnsOf(challenge, { steps, waiting: stepsOf(pending), takers, withdrawn }, isSeen)
    : NO_TURNS;
  const { deal, done, unrevealed, isOutOfTime } = turns;
  const ending = ruling && isSeen(ruling) ? ruling.ending : (tally.ending ?? (isOutOfTime ? 'lost' : null));
  return {
    tally: { ...tally, ending },
    lanes,
    limits,
    takers,
    deal,
    done,
    unrevealed,
    withdrawn,
    rolls,
    pending: pending.length,
  };
}

/** Running, and neither won nor lost. */
export function isOpen(game: ReadonlyGame, challenge: Challenge): boolean {
  return challenge.status === 'running' && progressOf(game, challenge).tally.ending === null;
}

export function openChallenges(game: ReadonlyGame): Challenge[] {
  return game.campaign.challenges.all().filter((challenge) => isOpen(game, challenge));
}

/** The open challenges that are dealt cards. */
export function dealtChallenges(game: ReadonlyGame): Challenge[] {
  return game.campaign.challenges
    .all()
    .filter((challenge) => challenge.deals.length > 0 && isOpen(game, challenge));
}
