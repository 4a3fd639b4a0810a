import type { DiceRequest } from '#shared/requests';
import type { Preview, TestPreview } from '#shared/views';
import { listed, modifierWords, numeral, percent, sharedTrait } from '#shared/words';
import { parseNotation } from '../rules/dice/notation.ts';
import { diceOdds, rangeOf } from '../rules/dice/odds.ts';
import { switchable } from '../rules/effects.ts';
import { actionOf } from '../rules/mechanics.ts';
import type { Chances } from '../rules/system.ts';
import { bearersNow } from './bearers.ts';
import { stillDice, type ReadonlyGame } from './game.ts';
import type { Plan } from './plan.ts';
import { throwFreeDice, throwTest } from './throwing.ts';

function chancesOf(
  { rules: { odds } }: ReadonlyGame,
  { request, sides }: Plan,
  tn: number | null,
): Chances | null {
  const [{ check }, opponent] = sides;
  if (request.form === 'opposed' && opponent) return odds.opposed(check, opponent.check, tn);
  return request.form === 'single' && tn !== null ? odds.test(check, tn) : null;
}

export function previewTest(game: ReadonlyGame, plan: Plan): Preview {
  const { tests, odds } = game.rules;
  const { request, sides, tn } = plan;
  const [{ actor, check }, opponent] = sides;
  // Throwing the dice finds what is wrong with the typed faces.
  const thrown = throwTest({ ...game, random: stillDice }, plan);
  const real = thrown.sides.filter(({ attempts }) => attempts[0]?.real).map((side) => side.actor.name);
  const against = tn === null ? '' : ` against TN ${tn}`;
  const chances = chancesOf(game, plan, tn);

  const dice = {
    single: () => [tests.notation(check) + against],
    party: () => (tn === null ? [] : [`TN ${tn}`]),
    opposed: () => [
      `${tests.notation(check)} against ${opponent?.actor.name}`,
      opponent?.check.trait,
      opponent && tests.notation(opponent.check),
      tn !== null && `TN ${tn}`,
    ],
  }[request.form]();
  const details =
    request.form === 'party'
      ? sides.map((side) => {
          const chance = tn === null ? '' : ` ${percent(odds.test(side.check, tn).success)}`;
          return `${side.actor.name} ${tests.notation(side.check)}${chance}`;
        })
      : [
          modifierWords(check.modifiers),
          ...(chances?.others ?? []).map(({ name, chance }) => `${name} ${percent(chance)}`),
        ];
  const parts = [
    plan.purpose && actionOf(game.rules, plan.purpose.kind).words(plan.purpose),
    request.form === 'party' ? sharedTrait(sides.map((side) => side.check.trait)) : check.trait,
    ...dice,
    request.label && `“${request.label}”`,
    real.length > 0 && (sides.length > 1 ? `real dice for ${listed(real, 'and')}` : 'real dice'),
  ];
  return {
    subject: request.form === 'party' ? 'Party' : actor.name,
    parts: parts.flatMap((part) => part || []),
    challenge: plan.challenge?.title ?? null,
    visibility: plan.visibility,
    chance: chances?.success ?? null,
    details: details.filter(Boolean),
  };
}

/** The preview, and what the roll panel shows besides. */
export function previewForPanel(game: ReadonlyGame, plan: Plan): TestPreview {
  const { rules } = game;
  const [{ actor, check }] = plan.sides;
  return {
    ...previewTest(game, plan),
    tn: plan.tn,
    ladder: rules.facts.ladder.map((rung) => ({
      ...rung,
      chance: chancesOf(game, plan, rung.tn)?.success ?? null,
    })),
    switchable:
      actor.id === null
        ? []
        : switchable(rules, bearersNow(game)(actor.id), check.trait, plan.purpose?.kind ?? null),
  };
}

export function previewDice(game: ReadonlyGame, request: DiceRequest): Preview {
  const { record, visibility } = throwFreeDice({ ...game, random: stillDice }, request);
  const { actor, notation, tn, attempts } = record;
  const expression = parseNotation(notation);
  const { mean, chance } = diceOdds(expression, tn);
  const [min, max] = rangeOf(expression);
  const range =
    min === -Infinity
      ? max !== Infinity && `${numeral(max)} or less`
      : `${numeral(min)} ${max === Infinity ? 'or more' : `to ${numeral(max)}`}`;
  const dice = notation + (tn === null ? '' : ` against TN ${tn}`);
  return {
    subject: actor?.name ?? 'Free dice',
    parts: [dice, request.label && `“${request.label}”`, attempts[0]?.real && 'real dice'].flatMap(
      (part) => part || [],
    ),
    challenge: null,
    visibility,
    chance,
    details: [range, mean !== null && `mean ${numeral(Number(mean.toFixed(1)))}`].flatMap(
      (part) => part || [],
    ),
  };
}
