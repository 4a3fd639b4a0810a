import type { SavageDice, SavageSheet } from '#shared/systems/savage/sheet';
import { TRAIT_TN } from '../../rules/dice/raises.ts';
import type { Rules } from '../../rules/system.ts';
import type { SavageEdition } from './editions.ts';
import { fightRules, SHAKEN } from './fights.ts';
import { savageOdds } from './odds.ts';
import { sheetRules } from './sheet.ts';
import { testRules } from './tests.ts';
import { ATTRIBUTES } from './traits.ts';

const DIFFICULTIES = ['Easy', 'Normal', 'Difficult', 'Challenging', 'Formidable', 'Impossible'];
const SIZES = ['Easy', 'Difficult', 'Challenging', 'Formidable'];

export function savageRules(edition: SavageEdition): Rules<SavageSheet, SavageDice> {
  return {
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
      conditions: edition.conditions,
      namedBonuses: [],
      hasBennies: true,
      bennyOnSnakeEyes: !edition.snakeEyesIsFinal,
      recoverableCondition: SHAKEN,
      armorCanBeHalved: false,
      hasCharisma: edition.charismaSkills.length > 0,
      hasSupport: true,
      hasRateOfFire: true,
      hasStunts: false,
      dealsCards: true,
      challenge: {
        title: 'Test of Traits',
        style: 'marks',
        sizes: SIZES.map((name, index) => ({ name, goal: 3 + 2 * index, failureLimit: 2 + index })),
        defaultTn: TRAIT_TN,
        secretApproaches: true,
      },
    },
    sheets: sheetRules(edition),
    tests: testRules(edition),
    odds: savageOdds(edition),
    fights: fightRules(edition),
  };
}
