import type { SavageDice } from '#shared/systems/savage/play';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { APPLY, damageFollowUp } from '../../rules/attacks.ts';
import { TRAIT_TN } from '../../rules/dice/raises.ts';
import { FREE_REROLL } from '../../rules/rerolls.ts';
import { defineRules, type Rules } from '../../rules/system.ts';
import { BENNIES, bennyReroll } from './bennies.ts';
import { ATTACK_ACTION, DAMAGE } from './combat.ts';
import { CONFIRM } from './confirm.ts';
import type { SavageEdition } from './editions.ts';
import { initiativeRules } from './initiative.ts';
import { savageOdds } from './odds.ts';
import { POWER_POINTS, powerAction } from './powers.ts';
import { SOAK, SOAK_ACTION, UNSHAKE } from './recovery.ts';
import { sheetRules } from './sheet.ts';
import { GROUP_ROLL, SUPPORT, supportAction } from './teamwork.ts';
import { testRules } from './tests.ts';
import { ATTRIBUTES } from './traits.ts';

const DIFFICULTIES = ['Easy', 'Normal', 'Difficult', 'Challenging', 'Formidable', 'Impossible'];
const SIZES = ['Easy', 'Difficult', 'Challenging', 'Formidable'];

export function savageRules(edition: SavageEdition): Rules<SavageSheet, SavageDice> {
  return defineRules({
    facts: {
      id: edition.id,
      system: 'savage',
      title: edition.title,
      systemTitle: 'Savage Worlds',
      traitGroups: ATTRIBUTES.map((name) => ({ name, members: edition.skills[name] ?? [] })),
      freeTraits: edition.freeSkills,
      usualTraits: { attack: 'Fighting', cast: 'Spellcasting' },
      ladder: DIFFICULTIES.map((name, index) => ({ name, tn: 2 + 2 * index })),
      defaultTn: TRAIT_TN,
      specialDie: 'Wild Die',
      facesHint: 'trait die, then Wild Die',
      facesExample: '3 9',
      packsFaces: false,
      ratingExample: 'd6',

      namedBonuses: [],
      unusedFields: [
        ...(edition.charismaSkills.length > 0 ? [] : ['charisma']),
        ...(edition.snakeEyesIsFinal ? ['noBennyOnSnakeEyes'] : []),
      ],
      initiativeHint: 'Real card: KS',
      challenge: {
        title: 'Test of Traits',
        style: 'marks',
        sizes: SIZES.map((name, index) => ({ name, goal: 3 + 2 * index, failureLimit: 2 + index })),
        defaultTn: TRAIT_TN,
        secretApproaches: true,
        houseRules: { raisesCount: 'raises count', snakeEyesDouble: 'snake eyes counts twice' },
        assumption: 'no Bennies',
      },
    },
    help: [
      ['byrd notice · byrd persuasion +1 difficult', 'A trait roll'],
      ['byrd persuasion = 11 4 · 11 4', 'Real dice: trait die, then Wild Die; again'],
      ['byrd persuasion vs kelt spirit · party notice', 'An opposed roll; everyone rolls'],
      ['"Guard" d6 · "Captain" s8', 'An Extra or a Wild Card with no sheet'],
      ['start "Chase" riding tn 6 5 before 3', 'A Test of Traits, made up on the spot'],
      ['fatigue byrd', 'A level of Fatigue'],
    ],
    challengeRules: (houseRules) =>
      houseRules.system === 'savage'
        ? { raisesCount: houseRules.raisesCount, snakeEyesDouble: houseRules.snakeEyesDouble }
        : {},
    conditions: edition.conditions,
    sheets: sheetRules(edition),
    tests: testRules(edition),
    odds: savageOdds(edition),
    damage: DAMAGE,
    initiative: initiativeRules(edition),
    resources: [BENNIES, POWER_POINTS, SUPPORT],
    actions: [ATTACK_ACTION, powerAction(edition), UNSHAKE, SOAK_ACTION, GROUP_ROLL, supportAction(edition)],
    followUps: [
      APPLY,
      damageFollowUp(),
      SOAK,
      ...(edition.extrasConfirmOnes ? [CONFIRM] : []),
      bennyReroll(edition),
      FREE_REROLL,
    ],
  });
}
