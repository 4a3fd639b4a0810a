import type { Approach, Challenge, Limits, Tally } from '#shared/challenge';
import type { Character } from '#shared/character';
import type { TuneRequest } from '#shared/contract/challenges';
import type { ChallengeSize } from '#shared/edition';
import { refuse } from '#shared/refusal';
import type { Design, Forecast, Tuning } from '#shared/views';
import { percent } from '#shared/words';
import { forecast } from '../../rules/challenge/forecast.ts';
import { covers, sameName } from '../../rules/names.ts';
import { characterOf } from '../characters/roster.ts';
import type { Game } from '../game.ts';
import { checkFor } from '../rolls/plan.ts';
import { challengeOf, participantsOf } from './progress.ts';
import { readWish } from './wish.ts';

const TUNINGS_OFFERED = 4;

/** How a character who keeps to one approach fares, with no Bennies. "Knowledge" means their best one. */
export function forecastFor(
  game: Game,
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
    .map((trait) => checkFor(game, character, { trait }, { joker: false }))
    .map((check) => ({
      trait: check.trait,
      ...forecast(odds.steps(check, approach.tn, challenge), challenge, from),
    }))
    .reduce((best, other) => (other.chance > best.chance ? other : best));
}

export function design(game: Game, id: number): Design {
  const challenge = challengeOf(game, id);
  return {
    rows: participantsOf(game, challenge).map((character) => ({
      id: character.id,
      name: character.name,
      cells: challenge.approaches.map((approach) => forecastFor(game, challenge, character, approach)),
    })),
  };
}

export function tune(game: Game, request: TuneRequest): { options: Tuning[]; longerIsEasier: string | null } {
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
  const [shortest, longest] = [bySize[0], bySize.at(-1)];
  const longerIsEasier =
    shortest && longest && longest.chance - shortest.chance >= 0.001
      ? `At TN ${approach.tn} the longer test is the easier one: ${character.name} wins ${longest.goal} before ` +
        `${longest.failureLimit} ${percent(longest.chance)} of the time, and ${shortest.goal} before ` +
        `${shortest.failureLimit} only ${percent(shortest.chance)}.`
      : null;
  if (!request.wish.trim()) return { options: [], longerIsEasier };

  const wish = readWish(request.wish);
  const rungs = ladder.map(({ tn }) => tn);
  const tns = Array.from(
    { length: Math.max(...rungs) - Math.min(...rungs) + 1 },
    (_, step) => Math.min(...rungs) + step,
  );
  const options = facts.sizes
    .flatMap((size) => tns.map((tn) => setting(size, tn)))
    .sort(
      (a, b) =>
        Math.abs(a.chance - wish) - Math.abs(b.chance - wish) || Math.abs(a.tnShift) - Math.abs(b.tnShift),
    )
    .slice(0, TUNINGS_OFFERED);
  return { options, longerIsEasier };
}
