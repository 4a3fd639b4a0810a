import { refuse } from '#shared/refusal';
import type { DiceRequest } from '#shared/requests';
import type { Attempt, DiceRecord } from '#shared/roll';
import { numeral } from '#shared/words';
import { NOT_TYPED, readFaces } from '../../rules/dice/faces.ts';
import { isTraitRoll, judgeDice } from '../../rules/dice/judge.ts';
import { parseNotation, specsOf, tidyNotation } from '../../rules/dice/notation.ts';
import { rangeOf } from '../../rules/dice/odds.ts';
import { TRAIT_TN } from '../../rules/dice/raises.ts';
import { throwDice } from '../../rules/dice/throw.ts';
import { actorOf, characterOf, standIn } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { append } from '../log/append.ts';
import { rollName } from '../../model/log.ts';
import { visibilityFor } from '../log/secrecy.ts';
import { standingAttempt } from './test.ts';

export function attemptAt({ random, rules }: Game, notation: string, faces: string): Attempt {
  const expression = parseNotation(notation);
  const specs = specsOf(expression);
  const packed =
    rules.facts.packsFaces && specs.length === 3 && specs.every(({ sides, aces }) => sides === 6 && !aces);
  const [{ dice, called } = NOT_TYPED] = readFaces(faces, [specs.length], packed);
  if (!called) return throwDice(specs, dice, random, 'in the order of the dice');

  const [min, max] = rangeOf(expression);
  if (called.dragon !== null) refuse('A called total is one number, like “total 7”.');
  if (called.total < min || called.total > max)
    refuse(`${notation} cannot come to ${numeral(called.total)}.`);
  return { dice: [], real: true, called: { sum: called.total, dragon: null } };
}

export function judgeDiceRecord(game: Game, record: Omit<DiceRecord, 'standing' | 'outcome'>): DiceRecord {
  const expression = parseNotation(record.notation);
  const outcomes = record.attempts.map((attempt) => judgeDice(expression, attempt, record.tn));
  return { ...record, ...standingAttempt(game, outcomes) };
}

export function throwFreeDice(game: Game, { who, label, faces, ...request }: DiceRequest): DiceRecord {
  const expression = parseNotation(request.notation);
  if (specsOf(expression).length === 0) refuse('There are no dice in that. Try “2d6+3”.');
  const notation = tidyNotation(request.notation);
  return judgeDiceRecord(game, {
    kind: 'dice',
    actor: who && ('id' in who ? actorOf(characterOf(game, who.id)) : standIn(game, who.name)),
    notation,
    tn: request.tn ?? (isTraitRoll(expression) ? TRAIT_TN : null),
    label,
    attempts: [attemptAt(game, notation, faces)],
    damage: null,
  });
}

export function rollFreeDice(game: Game, request: DiceRequest): void {
  const record = throwFreeDice(game, request);
  game.campaign.describe(`Roll ${rollName(record)}`);
  append(game, record, visibilityFor(request.visibility, [record.actor]));
}
