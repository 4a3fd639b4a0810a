import type { AgeDice, AgeSheet } from '#shared/systems/age/sheet';
import type { Rules } from '../../rules/system.ts';
import type { AgeEdition } from './editions.ts';
import { fightRules } from './fights.ts';
import { ageOdds } from './odds.ts';
import { sheetRules } from './sheet.ts';
import { testRules } from './tests.ts';

export function ageRules(edition: AgeEdition): Rules<AgeSheet, AgeDice> {
  return {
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
      conditions: ['Prone', 'Stunned', 'Poisoned', 'Unconscious'],
      namedBonuses: [{ name: 'focus', value: 2 }],
      hasBennies: false,
      bennyOnSnakeEyes: false,
      recoverableCondition: null,
      armorCanBeHalved: true,
      hasCharisma: false,
      hasSupport: false,
      hasRateOfFire: false,
      hasStunts: true,
      dealsCards: false,
      challenge: {
        title: 'Advanced test',
        style: 'track',
        sizes: edition.thresholds,
        defaultTn: 13,
        secretApproaches: false,
      },
    },
    sheets: sheetRules(edition),
    tests: testRules(edition),
    odds: ageOdds,
    fights: fightRules(edition),
  };
}
