import { refuse } from '#shared/refusal';
import type { DamageRequest, DiceRequest } from '#shared/requests';
import type { Attempt, Check, DiceRecord, TestRecord, Visibility } from '#shared/roll';
import { numeral } from '#shared/words';
import { inContext } from '../rules/context.ts';
import { asRolled } from '../rules/damage.ts';
import { NOT_TYPED, readFaces, type TypedThrow } from '../rules/dice/faces.ts';
import { isTraitRoll } from '../rules/dice/judge.ts';
import { parseNotation, specsOf, tidyNotation } from '../rules/dice/notation.ts';
import { rangeOf } from '../rules/dice/odds.ts';
import { TRAIT_TN } from '../rules/dice/raises.ts';
import { throwDice, type Random } from '../rules/dice/throw.ts';
import { withOwnTrait } from '../rules/gear.ts';
import { resourceOf } from '../rules/mechanics.ts';
import { thisMoment } from './bearers.ts';
import type { ReadonlyGame } from './game.ts';
import { judgeFreeDice, judgeTest } from './judging.ts';
import { recorded } from './plan-sides.ts';
import { isOfParty, type Plan } from './plan.ts';
import { actorOf, characterOf, standIn } from './roster.ts';
import { towardOf } from './routing.ts';
import { refuseSecrecyLabel } from './secrecy-words.ts';
import { visibilityFor } from './secrecy.ts';

// From typed faces or the app's dice to a record. Nothing is written, so a preview can throw too.

type Thrower = ReadonlyGame & { random: Random };

export function typedThrows({ rules }: ReadonlyGame, faces: string, sides: { check: Check }[]): TypedThrow[] {
  const specs = sides.map(({ check }) => rules.tests.dice(check.diceSet));
  const tops = specs.map((dice) => dice.map((die) => (die.aces ? die.sides : 0)));
  return readFaces(
    faces,
    specs.map(({ length }) => length),
    rules.facts.packsFaces,
    tops,
  );
}

export function attemptOf(
  { rules: { tests, facts }, random }: Thrower,
  check: Check,
  typed = NOT_TYPED,
): Attempt {
  if (typed.called) return tests.called(check, typed.called.total, typed.called.special);
  return throwDice(tests.dice(check.diceSet), typed.dice, random, facts.facesHint);
}

export function attemptAt({ random, rules }: Thrower, notation: string, faces: string): Attempt {
  const expression = parseNotation(notation);
  const specs = specsOf(expression);
  const packed =
    rules.facts.packsFaces && specs.length === 3 && specs.every(({ sides, aces }) => sides === 6 && !aces);
  if (specs.length === 0 && faces) refuse(`${notation} has no dice.`);
  const [{ dice, called } = NOT_TYPED] = readFaces(faces, [specs.length], packed);
  if (!called) return throwDice(specs, dice, random, 'in the order of the dice');

  const [min, max] = rangeOf(expression);
  if (called.special !== null) refuse('A called total is one number, like “total 7”.');
  if (called.total < min || called.total > max)
    refuse(`${notation} cannot come to ${numeral(called.total)}.`);
  return { dice: [], real: true, called: { sum: called.total, special: null } };
}

export function throwTest(
  game: Thrower,
  { request, form, sides, tn, tnPrivate, challenge, purpose }: Plan,
): TestRecord {
  const typed = typedThrows(game, request.faces, sides);
  return judgeTest(game, {
    kind: 'test',
    form,
    ofParty: isOfParty(game, { form, sides, purpose }),
    sides: sides.map((side, index) => ({
      ...recorded(side, request, tn),
      unseen: false,
      attempts: [
        inContext(sides.length > 1 ? side.actor.name : '', () => attemptOf(game, side.check, typed[index])),
      ],
    })),
    tn,
    tnPrivate,
    label: request.label,
    contest: null,
    toward: challenge && towardOf(challenge),
    purpose,
    purchases: [],
    request,
    moment: thisMoment(game, purpose?.kind),
  });
}

export function throwFreeDice(
  game: Thrower,
  { who, label, faces, restores, ...request }: DiceRequest,
): { record: DiceRecord; visibility: Visibility } {
  const expression = parseNotation(request.notation);
  if (specsOf(expression).length === 0) refuse('There are no dice in that. Try “2d6+3”.');
  const notation = tidyNotation(request.notation);
  const actor = who && ('id' in who ? actorOf(characterOf(game, who.id)) : standIn(game, who.name));
  const visibility = visibilityFor(game, request.visibility, [actor]);
  if (visibility !== 'secret') refuseSecrecyLabel(label);
  const tn = request.tn ?? (isTraitRoll(expression) ? TRAIT_TN : null);
  const attempts = [attemptAt(game, notation, faces)];
  return {
    visibility,
    record: judgeFreeDice(game, {
      kind: 'dice',
      actor,
      notation,
      tn,
      label,
      attempts,
      damage: null,
      ...(restores && { restores: resourceOf(game.rules, restores).field }),
    }),
  };
}

/** Damage or healing that comes from no attack. */
export function throwDamage(
  game: Thrower,
  { label, faces, ap, armor, heals, ...request }: DamageRequest,
): { record: DiceRecord; visibility: Visibility } {
  const { damage: rules } = game.rules;
  const sheets = request.targets.map((id) => characterOf(game, id).sheet);
  const written = tidyNotation(heals ? withOwnTrait(game.rules, sheets, request.notation) : request.notation);
  const notation = heals ? written : asRolled(game.rules, written);
  const targets = [...new Set(request.targets)].map((id) => actorOf(characterOf(game, id)));
  const visibility = visibilityFor(game, request.visibility, targets);
  if (visibility !== 'secret') refuseSecrecyLabel(label);
  const cap = rules.cap?.(game.campaign.settings.houseRules) ?? null;
  const damage = { weapon: '', effects: [], targets, ap, armor, cap, heals, applied: null };
  const attempts = [attemptAt(game, notation, faces)];
  return {
    visibility,
    record: judgeFreeDice(game, { kind: 'dice', actor: null, notation, tn: null, label, attempts, damage }),
  };
}
