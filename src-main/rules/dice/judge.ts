import { refuse } from '#shared/refusal';
import { sum, type Attempt, type Die, type Outcome } from '#shared/roll';
import { diceTerms, type Expression } from './notation.ts';
import { raisesOver } from './raises.ts';
import { dieValue, keepBest } from './throw.ts';

export const OPERATIONS = {
  '+': (left: number, right: number): number => left + right,
  '-': (left: number, right: number): number => left - right,
  '*': (left: number, right: number): number => left * right + 0,
};

/** Whether the notation is one `s8` or `e6`, which has a TN of 4, raises and snake eyes. */
export function isTraitRoll(expression: Expression): boolean {
  const [first, ...others] = diceTerms(expression);
  return Boolean(first?.trait) && others.length === 0;
}

export function judgeDice(expression: Expression, attempt: Attempt, tn: number | null): Outcome {
  const unread = [...attempt.dice];
  const dice: Die[] = [];
  const evaluate = (node: Expression): number => {
    if (node.type === 'number') return node.value;
    if (node.type !== 'dice') return OPERATIONS[node.type](evaluate(node.left), evaluate(node.right));
    const term = keepBest(unread.splice(0, node.specs.length), node.keep.count, node.keep.best);
    dice.push(...term);
    return sum(term.filter(({ kept }) => kept).map(dieValue));
  };
  const total = attempt.called?.sum ?? evaluate(expression);
  if (!Number.isSafeInteger(total)) refuse('That total is too large to count.');

  const trait = isTraitRoll(expression);
  const outcome: Outcome = { dice, total, verdict: null, boon: null, degree: null, shots: [] };
  if (trait && dice.length === 2 && dice.every((die) => dieValue(die) === 1)) {
    return { ...outcome, verdict: 'snake-eyes' };
  }
  if (tn === null) return outcome;
  return {
    ...outcome,
    verdict: total >= tn ? 'success' : 'failure',
    boon: trait ? raisesOver(total, tn) : null,
  };
}
