import type { DiceRequest } from '#shared/requests';
import type { Purpose } from '#shared/roll';
import type { Preview, TestPreview } from '#shared/views';
import { listed, modifierWords, numeral, percent, sharedTrait } from '#shared/words';
import { parseNotation } from '../../rules/dice/notation.ts';
import { diceOdds, rangeOf } from '../../rules/dice/odds.ts';
import type { Chances } from '../../rules/system.ts';
import { stillDice, type Game } from '../../model/game.ts';
import { visibilityFor } from '../log/secrecy.ts';
import { throwFreeDice } from './dice.ts';
import type { Plan } from './plan.ts';
import { throwTest } from './test.ts';

function chancesOf({ rules: { odds } }: Game, { request, sides }: Plan, tn: number | null): Chances | null {
  const [{ check }, opponent] = sides;
  if (request.form === 'opposed' && opponent) return odds.opposed(check, opponent.check, tn);
  return request.form === 'single' && tn !== null ? odds.test(check, tn) : null;
}

function purposeWords(purpose: Purpose | null): string[] {
  if (purpose?.kind === 'attack') return [`${purpose.weapon} at ${purpose.target.name}`];
  if (purpose?.kind === 'cast') return [`casts ${purpose.spell} for ${purpose.cost}`];
  if (purpose?.kind === 'support') return [`supports ${purpose.target.name}`];
  if (purpose?.kind === 'recover') return ['to recover'];
  return purpose?.kind === 'group' ? ['as a group'] : [];
}

export function previewTest(game: Game, plan: Plan): Preview {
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
    ...purposeWords(plan.purpose),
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
export function previewForPanel(game: Game, plan: Plan): TestPreview {
  const { facts, tests } = game.rules;
  const [{ actor, check }] = plan.sides;
  const character = actor.id === null ? undefined : game.campaign.characters.get(actor.id);
  return {
    ...previewTest(game, plan),
    tn: plan.tn,
    ladder: facts.ladder.map((rung) => ({
      ...rung,
      chance: chancesOf(game, plan, rung.tn)?.success ?? null,
    })),
    standing: character ? tests.standing(character.sheet, check.trait) : [],
  };
}

export function previewDice(game: Game, request: DiceRequest): Preview {
  const { actor, notation, tn, attempts } = throwFreeDice({ ...game, random: stillDice }, request);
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
    visibility: visibilityFor(request.visibility, [actor]),
    chance,
    details: [range, mean !== null && `mean ${numeral(Number(mean.toFixed(1)))}`].flatMap(
      (part) => part || [],
    ),
  };
}
