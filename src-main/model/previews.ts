import { refuse } from '#shared/refusal';
import type { DamageRequest, DiceRequest } from '#shared/requests';
import { shareOf, type TestRecord } from '#shared/roll';
import type { Preview } from '#shared/views';
import {
  bandWords,
  damageWord,
  effectsOnDamage,
  listed,
  markOf,
  modifierWords,
  numeral,
  percent,
  sharedTrait,
  withoutNumber,
} from '#shared/words';
import { harmsWords } from '../rules/applying.ts';
import { ATTACK } from '../rules/attacks.ts';
import { kindOf, termsOf } from '../rules/challenge/kinds.ts';
import { carryOut } from '../rules/changes.ts';
import { ACTING } from '../rules/checks.ts';
import { DEAD, DISARMED, droppedName, hasCondition, stoppedBy } from '../rules/conditions.ts';
import { consequencesOf, hitChanges } from '../rules/consequences.ts';
import { unlessRefused } from '../rules/context.ts';
import { parseNotation } from '../rules/dice/notation.ts';
import { diceOdds, rangeOf } from '../rules/dice/odds.ts';
import { actionOf, resourceOf, targetNames } from '../rules/mechanics.ts';
import type { Chances } from '../rules/system.ts';
import { worldNow } from './bearers.ts';
import { blowsOf } from './blows.ts';
import { isUp } from './combatants.ts';
import { stillDice, type ReadonlyGame } from './game.ts';
import type { PlannedSide, PlannedSides } from './plan-sides.ts';
import { isOfParty, unweighedOptions, type Plan } from './plan.ts';
import { characterOf } from './roster.ts';
import { throwDamage, throwFreeDice, throwTest } from './throwing.ts';

export function chancesOf(
  { rules: { odds } }: ReadonlyGame,
  { form, sides }: PlannedSides,
  tn: number | null,
): Chances | null {
  const [{ check }, opponent] = sides;
  if (form === 'opposed' && opponent) return odds.opposed(check, opponent.check, tn);
  return form === 'single' && tn !== null ? odds.test(check, tn) : null;
}

function warningFor(game: ReadonlyGame, { actor, plan, tags }: PlannedSide, item = ''): string | undefined {
  if (actor.id === null || !tags.includes(ACTING)) return plan.warning;
  const character = characterOf(game, actor.id);
  const state = isUp(game, character)
    ? stoppedBy(game.rules.conditions, character)
    : hasCondition(character, DEAD)
      ? DEAD
      : 'out';
  const isArmed = tags.includes(ATTACK.facts.kind) && !tags.includes('unarmed');
  const warnings = [
    state && `${actor.name} is ${state}.`,
    isArmed && hasCondition(character, DISARMED) && `${actor.name} is ${DISARMED}.`,
    hasCondition(character, droppedName(item)) && `${actor.name} has dropped ${item}.`,
    plan.warning,
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}

function cardWarning(
  { rules }: ReadonlyGame,
  { toward }: TestRecord,
  { actor }: PlannedSide,
): string | undefined {
  const card = toward && termsOf(toward, actor.id).card;
  const threat = toward && card && kindOf(rules, toward).warning?.(card);
  return threat
    ? `${actor.name} has a ${threat}: a failure loses ${toward.title}. They can pass.`
    : undefined;
}

/** What each of several would roll. Those of a group who roll alike are named together. */
function bandDetails({ rules }: ReadonlyGame, { purpose, tn }: Plan, { sides }: TestRecord): string[] {
  const rows = sides.map(({ actor, check, tn: own = tn }, index) => {
    const [target] =
      purpose && purpose.targets.length > 1 ? shareOf(purpose.targets, index, sides.length) : [];
    const chance = own === null ? '' : ` ${percent(rules.odds.test(check, own).success)}`;
    const named = purpose ? modifierWords(check.modifiers) : '';
    const words = `${target ? ` at ${target.name}` : ''} ${rules.tests.notation(check)}${named && ` (${named})`}${chance}`;
    return { name: actor.name, words };
  });
  const alike = Map.groupBy(rows, ({ name, words }) => withoutNumber(name) + words);
  return [...alike.values()].map(
    (all) => all.map(({ name }, index) => (index === 0 ? name : markOf(name))).join(', ') + all[0]?.words,
  );
}

export function previewTest(game: ReadonlyGame, plan: Plan): Preview {
  const { tests } = game.rules;
  const { request, form, sides, tn, purpose } = plan;
  const [{ actor, check, carries }, opponent] = sides;
  // Throwing the dice finds what is wrong with the typed faces.
  // A refusal that other dice would not have brought, such as a tie, is not the line's.
  const thrown =
    unlessRefused(() => throwTest({ ...game, random: stillDice }, plan)) ??
    throwTest({ ...game, random: (faces) => Math.max(1, faces - 1) }, plan);
  // So does working out what they would do.
  consequencesOf(game.rules, { record: thrown, parent: null });
  const real = thrown.sides.filter(({ attempts }) => attempts[0]?.real).map((side) => side.actor.name);
  const against = tn === null ? '' : ` against TN ${tn}`;
  const chances = chancesOf(game, plan, tn);

  const dice = {
    single: () => [tests.notation(check) + against],
    party: () =>
      tn === null ? [] : [`TN ${[...new Set(thrown.sides.map((side) => side.tn ?? tn))].join(', ')}`],
    opposed: () => [
      `${tests.notation(check)} against ${opponent?.actor.name}`,
      opponent?.check.trait,
      opponent && tests.notation(opponent.check),
      tn !== null && `TN ${tn}`,
    ],
  }[form]();
  const details =
    form === 'party'
      ? bandDetails(game, plan, thrown)
      : [
          modifierWords(check.modifiers),
          ...(sides[0].plan.details ?? []),
          carries.length > 0 && `damage ${effectsOnDamage(carries)}`,
          ...(chances?.others ?? []).map(({ name, chance }) => `${name} ${percent(chance)}`),
        ];
  const parts = [
    purpose && actionOf(game.rules, purpose.kind).words(purpose),
    ...unweighedOptions(game, request, check),
    form === 'party' ? sharedTrait(sides.map((side) => side.check.trait)) : check.trait,
    ...dice,
    request.label && `“${request.label}”`,
    real.length > 0 && (sides.length > 1 ? `real dice for ${listed(real, 'and')}` : 'real dice'),
  ];
  return {
    subject:
      form === 'party'
        ? bandWords(
            sides.map((side) => side.actor.name),
            isOfParty(game, plan),
          )
        : actor.name,
    parts: parts.flatMap((part) => part || []),
    challenge: plan.challenge?.title ?? null,
    visibility: plan.visibility,
    chance: chances?.success ?? null,
    details: details.flatMap((detail) => detail || []),
    tn,
    blows: blowsOf(game, plan, thrown),
    warning: sides
      .map((side) => warningFor(game, side, thrown.purpose?.item) ?? cardWarning(game, thrown, side))
      .find(Boolean),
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
    parts: [
      dice,
      request.restores && `added to ${resourceOf(game.rules, request.restores).name}`,
      request.label && `“${request.label}”`,
      attempts[0]?.real && 'real dice',
    ].flatMap((part) => part || []),
    challenge: null,
    visibility,
    chance,
    details: [range, mean !== null && `mean ${numeral(Number(mean.toFixed(1)))}`].flatMap(
      (part) => part || [],
    ),
  };
}

export function previewDamage(game: ReadonlyGame, request: DamageRequest): Preview {
  const { record, visibility } = throwDamage({ ...game, random: stillDice }, request);
  const { notation, attempts, damage } = record;
  if (!damage) return refuse('That is no damage.');
  const isKnown = attempts[0]?.real || record.outcome.dice.length === 0;
  const { harms } = carryOut(game.rules, worldNow(game), isKnown ? hitChanges(record, damage) : []);
  return {
    subject: targetNames(damage),
    parts: [
      `${notation} ${damageWord(damage)}`,
      damage.ap > 0 && `AP ${damage.ap}`,
      request.label && `“${request.label}”`,
    ].flatMap((part) => part || []),
    challenge: null,
    visibility,
    chance: null,
    details: harmsWords(game.rules, damage, harms).map(({ name, result }) => `${name}: ${result}`),
  };
}
