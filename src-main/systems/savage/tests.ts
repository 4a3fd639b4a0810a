import { refuse } from '#shared/refusal';
import { modifierSum, type Attempt, type Check, type Outcome } from '#shared/roll';
import type { SavageDice, SavageSheet } from '#shared/systems/savage/sheet';
import { numeral, plusOrNothing } from '#shared/words';
import { raisesOver } from '../../rules/dice/raises.ts';
import { dieValue, type DieSpec } from '../../rules/dice/throw.ts';
import { standingModifiers, unlessZero } from '../../rules/modifiers.ts';
import { covers } from '../../rules/names.ts';
import type { Situation, TestRules } from '../../rules/system.ts';
import type { SavageEdition } from './editions.ts';
import { actorFloor, decide, judge, raisesOf, stepOf } from './judge.ts';
import { ratingOf } from './traits.ts';

export const JOKER_BONUS = 2;
const WORST_WOUND_PENALTY = 3;
const MOST_SUPPORT = 4;
const WILD_DIE: DieSpec = { sides: 6, role: 'wild', aces: true };

function checkOf(
  edition: SavageEdition,
  sheet: SavageSheet,
  trait: string,
  situation: Situation,
): Check<SavageDice> {
  if (situation.group && sheet.wildCard) refuse('A group roll is for Extras, and this is a Wild Card.');
  const rating = ratingOf(edition, sheet, trait);
  const wounds = Math.min(WORST_WOUND_PENALTY, Math.max(0, sheet.wounds - situation.incoming));
  const condition = (name: string, among: string[], value: number): number =>
    edition.conditions.includes(name) && among.includes(name) ? value : 0;
  return {
    trait,
    pool: {
      system: 'savage',
      sides: rating?.sides ?? 4,
      count: situation.rateOfFire,
      wild: sheet.wildCard || situation.group,
    },
    modifiers: [
      ...(rating ? unlessZero(trait, rating.plus) : unlessZero('unskilled', -2)),
      ...unlessZero(
        'Charisma',
        edition.charismaSkills.some((skill) => covers(skill, trait)) ? sheet.charisma : 0,
      ),
      ...unlessZero('wounds', -wounds),
      ...unlessZero('fatigue', -sheet.fatigue),
      ...unlessZero('Distracted', condition('Distracted', situation.conditions, -2)),
      ...unlessZero('Vulnerable', condition('Vulnerable', situation.opponentConditions, 2)),
      ...unlessZero('Support', Math.min(MOST_SUPPORT, situation.support)),
      ...unlessZero('Joker', situation.joker ? JOKER_BONUS : 0),
    ],
  };
}

function calledAttempt(check: Check<SavageDice>, total: number, dragon: number | null): Attempt {
  const { sides, count, wild } = check.pool;
  if (dragon !== null) refuse('A called total is one number, like “total 7”.');
  if (count > 1) refuse('Each die of this roll is judged alone, so one total is not enough. Type the faces.');
  const sum = total - modifierSum(check);
  if (sum < 1 || sum > 999) refuse(`This roll cannot come to ${numeral(total)}.`);
  if (sum % sides === 0 && (!wild || sum % WILD_DIE.sides === 0)) {
    refuse(`A total of ${numeral(total)} means ${sum} on the die, an unfinished ace: roll it again and add.`);
  }
  return { dice: [], real: true, called: { sum, dragon: null } };
}

export function testRules(edition: SavageEdition): TestRules<SavageSheet, SavageDice> {
  const isFinal = ({ verdict }: Outcome): boolean => edition.snakeEyesIsFinal && verdict === 'snake-eyes';
  return {
    check: (sheet, trait, situation) => checkOf(edition, sheet, trait, situation),
    standing: (sheet, trait) =>
      standingModifiers([...sheet.edges, ...sheet.hindrances, ...sheet.gear], trait),
    standIn(rating, trait) {
      const [, kind, sides, plus] = /^1?([dse])(4|6|8|10|12)([+-]\d{1,2})?$/i.exec(rating) ?? [];
      if (!kind) return null;
      const pool: SavageDice = {
        system: 'savage',
        sides: Number(sides),
        count: 1,
        wild: kind.toLowerCase() === 's',
      };
      return { trait, pool, modifiers: unlessZero('rating', Number(plus ?? 0)) };
    },
    dice: ({ sides, count, wild }) => [
      ...Array<DieSpec>(count).fill({ sides, role: 'plain', aces: true }),
      ...(wild ? [WILD_DIE] : []),
    ],
    notation(check) {
      const { sides, count, wild } = check.pool;
      const dice = `${count > 1 ? `${count} × ` : ''}d${sides}${plusOrNothing(modifierSum(check))}`;
      return wild ? `${dice} and Wild Die` : dice;
    },
    called: calledAttempt,
    judge: (check, attempt, tn) => judge(edition, check, attempt, tn),
    oppose({ outcome: actor }, { outcome: opponent }, tn) {
      const contest = decide(actor, opponent, actorFloor(edition, tn));
      const settled = (own: Outcome, other: Outcome, won: boolean): Outcome =>
        won
          ? { ...own, verdict: 'success', boon: raisesOver(own.total, other.total) }
          : { ...own, verdict: own.verdict ?? 'failure' };
      const outcomes = [
        settled(actor, opponent, contest.winner === 0),
        settled(opponent, actor, contest.winner === 1),
      ];
      return { contest, outcomes };
    },
    step: stepOf,
    isFinal,
    bennyBar(roll, settings) {
      if (roll === 'damage')
        return edition.bennyOnDamage ? null : `In ${edition.title} a Benny cannot reroll damage.`;
      if (isFinal(roll)) return `In ${edition.title} snake eyes cannot be rerolled.`;
      const barred = roll.verdict === 'snake-eyes' && settings.noBennyOnSnakeEyes;
      return barred ? 'This campaign’s settings bar a Benny on snake eyes.' : null;
    },
    confirmable({ pool }, { dice, called, confirmation }) {
      const values = called ? [called.sum] : dice.map(dieValue);
      const mostlyOnes = values.filter((value) => value === 1).length > values.length / 2;
      return edition.extrasConfirmOnes && !pool.wild && mostlyOnes && confirmation === undefined;
    },
    support(outcome) {
      if (outcome.verdict === 'success')
        return 1 + Math.min(raisesOf(outcome), edition.support.mostFromRaises);
      return outcome.verdict === 'snake-eyes' ? edition.support.onSnakeEyes : 0;
    },
    castingCost: (cost, { verdict }) =>
      verdict === 'success' ? cost : Math.min(cost, edition.failedCastingCap),
  };
}
