import type { Approach, Challenge, Limits, Tally } from '#shared/challenge';
import type { Character } from '#shared/character';
import type { TuneRequest } from '#shared/contract/challenges';
import type { ChallengeSize } from '#shared/edition';
import { Refusal, refuse } from '#shared/refusal';
import type { Design, Forecast, Tuning } from '#shared/views';
import { percent } from '#shared/words';
import { bearerOf } from '../model/bearers.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { challengeOf, participantsOf } from '../model/progress.ts';
import { characterOf } from '../model/roster.ts';
import { forecast } from '../rules/challenge/forecast.ts';
import { weigh } from '../rules/checks.ts';
import { covers, sameName } from '../rules/names.ts';
import { readWish } from './wish.ts';

const TUNINGS_OFFERED = 4;
/** A size between the usual ones is offered only if it comes this much nearer. */
const UNUSUAL_SIZE_COSTS = 0.03;

/** Such as 4 before 2 and 4 before 3, between 3 before 2 and 5 before 3. */
function sizesBetween(sizes: ChallengeSize[]): ChallengeSize[] {
  return sizes.slice(1).flatMap((larger, index) => {
    const smaller = sizes[index] ?? larger;
    const goal = Math.round((smaller.goal + larger.goal) / 2);
    return [...new Set([smaller.failureLimit, larger.failureLimit])].map((failureLimit) => ({
      name: '',
      goal,
      failureLimit,
    }));
  });
}

/** How a character who keeps to one approach fares, with nothing spent on rerolls. "Knowledge" means their best one. */
export function forecastFor(
  game: ReadonlyGame,
  challenge: Challenge,
  character: Character,
  approach: Approach,
  from?: Tally,
): Forecast & { trait: string } {
  const { sheets, odds } = game.rules;
  const own = sheets.traits(character.sheet).own;
  const exact = own.some((trait) => sameName(trait, approach.trait));
  const fields = exact ? [] : own.filter((trait) => covers(approach.trait, trait));
  return (fields.length > 0 ? fields : [approach.trait])
    .map(
      (trait) =>
        weigh(game.rules, bearerOf(character), trait, { without: ({ kind }) => kind === 'once' }).check,
    )
    .map((check) => ({
      trait: check.trait,
      ...forecast(odds.steps(check, approach.tn, challenge.houseRules), challenge, from),
    }))
    .reduce((best, other) => (other.chance > best.chance ? other : best));
}

/** Null for an approach that this edition cannot roll, which a campaign of format 1 may hold. */
export function forecastIfRollable(
  ...given: Parameters<typeof forecastFor>
): ReturnType<typeof forecastFor> | null {
  try {
    return forecastFor(...given);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function design(game: ReadonlyGame, id: number): Design {
  const challenge = challengeOf(game, id);
  return {
    rows: participantsOf(game, challenge).map((character) => ({
      id: character.id,
      name: character.name,
      cells: challenge.approaches.map((approach) => forecastIfRollable(game, challenge, character, approach)),
    })),
  };
}

export function tune(
  game: ReadonlyGame,
  request: TuneRequest,
): { options: Tuning[]; longerIsEasier: string | null } {
  const { ladder, challenge: facts } = game.rules.facts;
  const challenge = challengeOf(game, request.id);
  const character = characterOf(game, request.character);
  const approach = challenge.approaches[request.approach] ?? refuse('The challenge has no such approach.');
  const setting = (size: ChallengeSize, tn: number): Tuning => {
    const limits: Omit<Limits, 'rollLimit'> = {
      goal: size.goal,
      failureLimit: size.failureLimit ?? challenge.failureLimit,
    };
    const { chance } = forecastFor(game, { ...challenge, ...limits }, character, { ...approach, tn });
    return { ...limits, size: size.name, tn, tnShift: tn - approach.tn, chance };
  };

  const bySize = facts.sizes.map((size) => setting(size, approach.tn));
  const shortest = bySize[0];
  const longest = bySize.at(-1);
  const longerIsEasier =
    shortest && longest && longest.chance - shortest.chance >= 0.001
      ? `At TN ${approach.tn} the longer test is the easier one: ${character.name} has ${percent(longest.chance)} at ` +
        `${longest.goal} before ${longest.failureLimit}, and only ${percent(shortest.chance)} at ` +
        `${shortest.goal} before ${shortest.failureLimit}.`
      : null;
  if (!request.wish.trim()) return { options: [], longerIsEasier };

  const wish = readWish(request.wish);
  const rungs = ladder.map(({ tn }) => tn);
  const tns = Array.from(
    { length: Math.max(...rungs) - Math.min(...rungs) + 1 },
    (_, step) => Math.min(...rungs) + step,
  );
  const nearest = (cost: number) => (a: Tuning, b: Tuning) => {
    const miss = ({ chance, size }: Tuning): number => Math.abs(chance - wish) + (size ? 0 : cost);
    return miss(a) - miss(b) || Math.abs(a.tnShift) - Math.abs(b.tnShift);
  };
  const options = [...facts.sizes, ...sizesBetween(facts.sizes)]
    .flatMap((size) => tns.map((tn) => setting(size, tn)))
    .sort(nearest(UNUSUAL_SIZE_COSTS))
    .slice(0, TUNINGS_OFFERED)
    .sort(nearest(0));
  return { options, longerIsEasier };
}
