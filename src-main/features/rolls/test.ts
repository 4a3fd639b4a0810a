import { refuse } from '#shared/refusal';
import type { Attempt, Check, Outcome, Side, TestRecord } from '#shared/roll';
import { NOT_TYPED, readFaces, type TypedThrow } from '../../rules/dice/faces.ts';
import { throwDice } from '../../rules/dice/throw.ts';
import { inContext } from '../../rules/context.ts';
import { towardOf } from '../../model/routing.ts';
import type { Game } from '../../model/game.ts';
import { append } from '../log/append.ts';
import { rollName } from '../../model/log.ts';
import { bringAbout } from './consequences.ts';
import type { Plan } from './plan.ts';

type Unjudged = Omit<TestRecord, 'sides'> & { sides: Omit<Side, 'standing' | 'outcome'>[] };

export function typedThrows({ rules }: Game, faces: string, sides: { check: Check }[]): TypedThrow[] {
  const needs = sides.map(({ check }) => rules.tests.dice(check.pool).length);
  return readFaces(faces, needs, rules.facts.packsFaces);
}

export function attemptOf(
  { rules: { tests, facts }, random }: Game,
  check: Check,
  typed = NOT_TYPED,
): Attempt {
  if (typed.called) return tests.called(check, typed.called.total, typed.called.dragon);
  return throwDice(tests.dice(check.pool), typed.dice, random, facts.facesHint);
}

/** The best attempt stands, and the earliest of equals, unless the rules make one final. */
export function standingAttempt(
  { rules }: Game,
  outcomes: Outcome[],
): { standing: number; outcome: Outcome } {
  const hits = ({ shots }: Outcome): number => shots.filter(({ verdict }) => verdict === 'success').length;
  const botched = ({ verdict }: Outcome): number => Number(verdict === 'snake-eyes');
  const [best] = outcomes.toSorted(
    (a, b) => botched(a) - botched(b) || hits(b) - hits(a) || b.total - a.total,
  );
  const outcome = outcomes.find(rules.tests.isFinal) ?? best ?? refuse('A roll needs an attempt.');
  return { standing: outcomes.indexOf(outcome), outcome };
}

/** Works out all that follows from a test's dice: outcomes, the winner, and what it adds to a challenge. */
export function judgeTest(game: Game, record: Unjudged): TestRecord {
  const { tests } = game.rules;
  const opposed = record.form === 'opposed';
  let sides: Side[] = record.sides.map((side) => {
    const outcomes = side.attempts.map((attempt) =>
      tests.judge(side.check, attempt, opposed ? null : record.tn),
    );
    return { ...side, ...standingAttempt(game, outcomes) };
  });

  const [actor, opponent] = sides;
  const duel = opposed && actor && opponent ? tests.oppose(actor, opponent, record.tn) : null;
  sides = sides.map((side, index) => ({ ...side, outcome: duel?.outcomes[index] ?? side.outcome }));

  const { toward } = record;
  if (toward && record.purpose?.kind === 'support') refuse('Support never counts on a tally.');
  const counting = opposed ? sides.slice(0, 1) : sides;
  return {
    ...record,
    sides,
    contest: duel?.contest ?? null,
    toward: toward && { ...toward, steps: counting.map(({ outcome }) => tests.step(outcome, toward)) },
  };
}

export function throwTest(
  game: Game,
  { request, sides, tn, tnPrivate, challenge, purpose }: Plan,
): TestRecord {
  const typed = typedThrows(game, request.faces, sides);
  return judgeTest(game, {
    kind: 'test',
    form: request.form,
    sides: sides.map((side, index) => ({
      ...side,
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
    stunts: [],
    request,
  });
}

export function rollTest(game: Game, plan: Plan, parent: number | null = null): void {
  const { record, effects } = bringAbout(game, throwTest(game, plan));
  game.campaign.describe(`Roll ${rollName(record)}`);
  append(game, record, plan.visibility, { effects, parent });
}
