import { USUAL_FOCUS } from '#shared/systems/age/focus';
import type { AgeDice } from '#shared/systems/age/play';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { APPLY, APPLY_ALL, HALVE } from '../../rules/applying.ts';
import { MORE_DAMAGE } from '../../rules/attacks.ts';
import { costOption } from '../../rules/casting.ts';
import { damageFollowUp, HEALING } from '../../rules/damage.ts';
import { FREE_REROLL } from '../../rules/rerolls.ts';
import { DEFEND, STAND } from '../../rules/stances.ts';
import { defineRules, type Rules } from '../../rules/system.ts';
import { advancedTest } from './challenges.ts';
import { ARMOR, ARMOR_CHOICES, attackAction, damageRules } from './combat.ts';
import type { AgeEdition } from './editions.ts';
import { initiativeRules } from './initiative.ts';
import { ageOdds } from './odds.ts';
import { AGE_OPTIONS, AIM } from './options.ts';
import { healAction, meditation, REST_MOVES, SUCCUMB } from './recovery.ts';
import { RESIST_ACTION, RESISTING } from './resisting.ts';
import { ageRewards } from './rewards.ts';
import { AGE_SAYINGS } from './sayings.ts';
import { sheetRules } from './sheet.ts';
import { MANA, spellAction } from './spells.ts';
import { stuntFollowUp } from './stunts/buying.ts';
import { stuntChanges } from './stunts/effects.ts';
import { stuntLists } from './stunts/lists.ts';
import { stuntPriceLists } from './stunts/prices.ts';
import { testRules } from './tests.ts';
import { VOCABULARY } from './vocabulary.ts';

export function ageRules(edition: AgeEdition): Rules<AgeSheet, AgeDice> {
  return defineRules<AgeSheet, AgeDice>({
    facts: {
      id: edition.id,
      system: 'age',
      title: edition.title,
      systemTitle: 'AGE',
      traitGroups: Object.entries(edition.abilities).map(([name, members]) => ({ name, members })),
      ladder: edition.ladder,
      defaultTn: null,
      specialDie: edition.dragonDie,
      facesHint: `${edition.dragonDie} first`,
      facesExample: '4 4 2',
      packsFaces: true,
      ratingExample: '+1',
      freeTraits: [],
      usualTraits: { attack: edition.attackTrait, cast: edition.castingTrait },

      namedBonuses: [{ name: 'focus', value: USUAL_FOCUS, heldBy: 'attack bonus' }],
      unusedFields: [],
      features: {},
      hasCards: false,
      initiativeHint: 'Real dice',
      challenge: {
        failureLimit: edition.failureLimit,
        defaultTn: 13,
        secretApproaches: false,
        houseRules: {},
        paidWith: null,
      },
    },
    help: [
      ['Basics', 'A test', '{hero} {trait} average', '{hero} dexterity +1 tn 11'],
      ['Basics', `Real dice, the ${edition.dragonDie} first`, '{hero} {trait} hard = 4 4 2'],
      ['Basics', 'An opposed test', '{hero} dexterity vs {foe} perception'],
      ['Basics', 'Everyone rolls', 'party perception hard'],
      [
        'Rolls',
        'An opposed test in which either side can earn stunts',
        '{hero} might vs {foe} might contest',
      ],
      ['Rolls', 'Someone with no sheet', '"Bartender" +1 tn 11'],
      ['Secrets and mistakes', '“I have the focus!”', '{hero} strength', 'focus'],
      ['Wounds and conditions', 'Damage from anywhere, against armor', '{hero}, {friend} take 2d6', 'apply'],
    ],
    challenges: [advancedTest(edition)],
    conditions: edition.conditions,
    vocabulary: VOCABULARY,
    opposedBy: {
      Stealth: 'Seeing',
      Legerdemain: 'Seeing',
      Disguise: 'Seeing',
      Seeing: 'Stealth',
      Deception: 'Empathy',
      Empathy: 'Deception',
      Persuasion: 'Self-Discipline',
      Seduction: 'Self-Discipline',
      Intimidation: 'Courage',
    },
    sayings: AGE_SAYINGS,
    tables: {},
    options: [costOption(MANA), ...AGE_OPTIONS, MORE_DAMAGE],
    moves: [DEFEND, AIM, STAND, SUCCUMB, ...REST_MOVES, meditation(edition)],
    sheets: sheetRules(edition),
    tests: testRules(edition),
    odds: ageOdds,
    damage: damageRules(edition),
    initiative: initiativeRules(edition),
    resources: [MANA, ...ageRewards(edition)],
    actions: [attackAction(edition), spellAction(edition), RESIST_ACTION, healAction(edition)],
    followUps: [
      APPLY,
      APPLY_ALL,
      RESISTING,
      HEALING,
      damageFollowUp(ARMOR_CHOICES),
      ARMOR,
      HALVE,
      FREE_REROLL,
      stuntFollowUp(edition),
    ],
    purchases: {
      priceLists: (record, context) => stuntPriceLists(edition, record, context),
      changes: stuntChanges,
    },
    lists: stuntLists(edition),
  });
}
