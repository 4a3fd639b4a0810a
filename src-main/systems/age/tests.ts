import { refuse } from '#shared/refusal';
import { modifierSum, type Attempt, type Check, type Purpose } from '#shared/roll';
import type { AgeDice } from '#shared/systems/age/play';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { numeral, plusOrNothing, signed } from '#shared/words';
import { ATTACK } from '../../rules/attacks.ts';
import { RESIST } from '../../rules/casting.ts';
import { unlessZero } from '../../rules/effects.ts';
import { splitBrackets } from '../../rules/names.ts';
import type { Judged, TestRules } from '../../rules/system.ts';
import type { AgeEdition } from './editions.ts';
import { abilityOf, focusOn } from './figures.ts';
import { askForDragonDie, decide, dragonOf, judge, THREE_D6, withVerdict, type TieBreaks } from './judge.ts';
import { CONTEST, EXTRA_ATTACK, EXTRA_SPELL } from './options.ts';

const WITHOUT_STUNTS = [RESIST, EXTRA_ATTACK, EXTRA_SPELL];

function checkOf(
  edition: AgeEdition,
  sheet: AgeSheet,
  trait: string,
  purpose: Purpose | null,
  tags: string[],
): Check<AgeDice> {
  const [ability] = splitBrackets(trait) ?? [trait];
  if (!Object.hasOwn(edition.abilities, ability))
    refuse(`“${ability}” is not an ability in ${edition.title}.`);
  const rating = abilityOf(sheet, ability);
  const focus = focusOn(edition, sheet, trait);
  const hindrance = ability === 'Dexterity' && !sheet.armorTrained ? -sheet.armorPenalty : 0;
  const weapon =
    purpose?.kind === ATTACK.facts.kind ? sheet.weapons.find(({ name }) => name === purpose.item) : null;
  const printed = weapon?.attack ?? null;
  return {
    trait,
    diceSet: {
      system: 'age',
      ability: rating,
      degreeBonus: sheet.level >= edition.focusAddsToDegreeFrom ? focus : 0,
      ...(tags.some((tag) => WITHOUT_STUNTS.includes(tag)) && { noStunts: true }),
    },
    modifiers:
      printed === null
        ? [
            { name: ability, value: rating },
            ...unlessZero('focus', focus),
            ...unlessZero('untrained armor', hindrance),
          ]
        : [{ name: 'attack bonus', value: printed }],
  };
}

export function calledAttempt(
  edition: AgeEdition,
  check: Check<AgeDice>,
  total: number,
  dragon: number | null,
): Attempt {
  const bonus = modifierSum(check);
  const sum = total - bonus;
  if (sum < 3 || sum > 18) {
    refuse(
      `3d6${plusOrNothing(bonus)} comes to ${numeral(3 + bonus)} to ${18 + bonus}, never ${numeral(total)}.`,
    );
  }
  if (dragon !== null && (dragon < 1 || dragon > 6 || sum - dragon < 2 || sum - dragon > 12)) {
    refuse(`The ${edition.dragonDie} cannot be ${dragon} when the dice come to ${sum}.`);
  }
  return { dice: [], real: true, called: { sum, special: dragon } };
}

export function testRules(edition: AgeEdition): TestRules<AgeSheet, AgeDice> {
  return {
    check: (sheet, trait, purpose, tags = []) => checkOf(edition, sheet, trait, purpose, tags),
    rerollStands: true,
    standIn(rating, trait) {
      if (!/^([+-]?\d{1,2})?$/.test(rating)) return null;
      const ability = Number(rating) + 0;
      return {
        trait,
        diceSet: { system: 'age', ability, degreeBonus: 0 },
        modifiers: unlessZero('ability', ability),
      };
    },
    dice: () => THREE_D6,
    notation: (check) => `3d6${plusOrNothing(modifierSum(check))}`,
    rating: (check) => signed(modifierSum(check)),
    called: (check, total, dragon) => calledAttempt(edition, check, total, dragon),
    judge,
    oppose(actor, opponent, tn) {
      const tied = actor.outcome.total === opponent.outcome.total;
      const tieBreaks = ({ check, outcome }: Judged<AgeDice>): TieBreaks => [
        outcome.total,
        dragonOf(outcome) ?? (tied ? askForDragonDie(edition.dragonDie, outcome.total) : 0),
        check.diceSet.ability,
      ];
      const contest = decide(tieBreaks(actor), tieBreaks(opponent), tn, edition.bothReachTn);
      const onlyResists = (side: number): boolean => side > 0 && !actor.tags.includes(CONTEST);
      const outcomes = [actor, opponent].map(({ check, outcome }, side) =>
        withVerdict({ ...check.diceSet, noStunts: onlyResists(side) }, outcome, contest.winner === side),
      );
      return { contest, outcomes };
    },
    checkCounts(outcome) {
      if (outcome.verdict === 'success' && outcome.degree === null)
        askForDragonDie(edition.dragonDie, outcome.total);
    },
  };
}
