import type { SavageDice } from '#shared/systems/savage/play';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { APPLY, APPLY_ALL, HALVE } from '../../rules/applying.ts';
import { MORE_DAMAGE } from '../../rules/attacks.ts';
import { costOption } from '../../rules/casting.ts';
import { damageFollowUp } from '../../rules/damage.ts';
import { TRAIT_TN } from '../../rules/dice/raises.ts';
import { FREE_REROLL } from '../../rules/rerolls.ts';
import { DEFEND, STAND } from '../../rules/stances.ts';
import { defineRules, type Rules } from '../../rules/system.ts';
import { rewardsOf } from './advancement.ts';
import { BENNIES, bennyReroll, bennyRerolls, CHARISMATIC } from './bennies.ts';
import { HINDRANCES } from './catalogue.ts';
import { challengeKinds, ENCOUNTER_WOUNDS } from './challenges.ts';
import { savageAttack } from './combat.ts';
import { ENTANGLED, STUNNED } from './conditions.ts';
import { CONFIRM } from './confirm.ts';
import { savageDamage } from './damage.ts';
import type { SavageEdition } from './editions.ts';
import { fearAction } from './fear.ts';
import { HEAL, NATURAL_HEALING, STAUNCH } from './healing.ts';
import { bleedingAction, deathFollowUp, INJURY, survivalAction } from './incapacitation.ts';
import { initiativeRules } from './initiative.ts';
import { AIM, BREAK_FREE, EVADE, GRAPPLE, interruptAction, PUSH, runMove } from './manoeuvres.ts';
import { savageOdds } from './odds.ts';
import { optionsOf } from './options.ts';
import { BUY_POWER_POINTS, POWER_POINTS, powerAction } from './powers.ts';
import { PAY_TO_UNSHAKE, UNSHAKE, UNSTUN } from './recovery.ts';
import { hasResistedPowers, RESIST_ACTION, resisting } from './resisting.ts';
import { REST_MOVES } from './rests.ts';
import { sheetRules } from './sheet.ts';
import { SOAK, SOAK_ACTION } from './soak.ts';
import { GROUP_ROLL, supportAction } from './teamwork.ts';
import { TEST_RESULTS, testAction } from './test-action.ts';
import { testRules } from './tests.ts';
import { ATTRIBUTES } from './traits.ts';
import { vocabularyOf } from './vocabulary.ts';
import { RELOAD } from './weapons.ts';

const DIFFICULTIES = ['Easy', 'Normal', 'Difficult', 'Challenging', 'Formidable', 'Impossible'];

export function savageRules(edition: SavageEdition): Rules<SavageSheet, SavageDice> {
  const names = Object.keys(edition.features.rows).sort();
  return defineRules<SavageSheet, SavageDice>({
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
      features: {
        edges: names.filter((name) => !HINDRANCES.includes(name)),
        hindrances: names.filter((name) => HINDRANCES.includes(name)),
      },
      unusedFields: [
        ...(edition.charismaSkills.length > 0 ? [] : ['charisma']),
        ...(edition.snakeEyesIsFinal ? ['noBennyOnSnakeEyes'] : []),
      ],
      hasCards: true,
      initiativeHint: 'Real card: KS',
      challenge: {
        failureLimit: 1,
        defaultTn: TRAIT_TN,
        secretApproaches: true,
        houseRules: {
          raisesCount: 'raises count',
          snakeEyesDouble: 'snake eyes counts twice',
          dangerous: 'dangerous',
        },
        paidWith: BENNIES.name,
      },
    },
    help: [
      ['Basics', 'A trait roll', '{hero} {trait}', '{hero} stealth -2'],
      ['Basics', 'Real dice: the trait die, then the Wild Die', '{hero} {trait} = 3 9'],
      ['Basics', 'An opposed roll', '{hero} persuasion vs {foe} spirit'],
      ['Basics', 'Everyone rolls', 'party notice'],
      ['Rolls', 'An Extra or a Wild Card with no sheet', '"Guard" d6', '"Captain" s8'],
      ['Scenes', 'Poor light, until the next scene; good light again', 'dim light', 'good light'],
      [
        'Rewards and rest',
        'What an Advance buys',
        '{hero} gains edge Brawler',
        '{hero} raises notice to d12',
      ],
      ['Rolls', 'Loose cards', 'draw', 'draw 3'],
      ['Rolls', 'The Fear and Reaction Tables', '{hero} fear table +2', 'reaction'],
      [
        'Fights',
        'Multi-action, running, Wild Attack, Gang Up, the Drop',
        '{hero} attacks {foe} 2 actions running wild gang 2 drop',
      ],
      [
        'Fights',
        'Range, cover, light, called shots and Aim',
        '{shooter} shoots {foe} long heavy cover dim head aim',
      ],
      [
        'Wounds and conditions',
        'Damage from anywhere, against Toughness',
        '{group}, {foe} take 3d6 ap 2',
        'apply',
      ],
      ['Wounds and conditions', 'A level of Fatigue', 'fatigue {hero}'],
    ],
    challengeRules: (houseRules) =>
      houseRules.system === 'savage'
        ? { raisesCount: houseRules.raisesCount, snakeEyesDouble: houseRules.snakeEyesDouble }
        : {},
    challenges: challengeKinds(edition),
    rerolls: bennyRerolls(edition),
    conditions: edition.conditions,
    sheets: sheetRules(edition),
    tests: testRules(edition),
    odds: savageOdds(edition),
    damage: savageDamage(edition),
    vocabulary: vocabularyOf(edition),
    opposedBy: {
      Stealth: 'Notice',
      Thievery: 'Notice',
      Notice: 'Stealth',
      Persuasion: 'Spirit',
      Intimidation: 'Spirit',
      Taunt: 'Smarts',
    },
    opposedFloor: edition.opposedFloor,
    sayings: edition.sayings,
    tables: edition.tables,
    options: [...optionsOf(edition.options), costOption(POWER_POINTS), MORE_DAMAGE],
    initiative: initiativeRules(edition),
    resources: [BENNIES, POWER_POINTS, ...rewardsOf(edition)],
    moves: [
      PAY_TO_UNSHAKE,
      DEFEND,
      AIM,
      runMove(edition),
      STAND,
      RELOAD,
      ...REST_MOVES,
      ...(edition.benniesBuyMore ? [BUY_POWER_POINTS] : []),
    ],
    actions: [
      savageAttack(edition),
      powerAction(edition),
      survivalAction(edition),
      bleedingAction(edition),
      ...(STUNNED in edition.conditions ? [UNSTUN] : []),
      UNSHAKE,
      SOAK_ACTION,
      GROUP_ROLL,
      supportAction(edition),
      testAction(edition),
      HEAL,
      STAUNCH,
      NATURAL_HEALING,

      fearAction(edition),
      EVADE,
      PUSH,
      ...(hasResistedPowers(edition) ? [RESIST_ACTION] : []),
      interruptAction(edition),
      ...(ENTANGLED in edition.conditions ? [GRAPPLE, BREAK_FREE] : []),
    ],
    followUps: [
      APPLY,
      APPLY_ALL,
      HALVE,
      damageFollowUp(),
      SOAK,
      ...(hasResistedPowers(edition) ? [resisting(edition)] : []),
      INJURY,
      deathFollowUp(edition),
      ...(edition.picksTestResult ? [...TEST_RESULTS, CHARISMATIC] : []),
      ...(edition.extrasConfirmOnes ? [CONFIRM] : []),
      ...(edition.hasShortChallenges ? [ENCOUNTER_WOUNDS] : []),
      bennyReroll(edition),
      FREE_REROLL,
    ],
  });
}
