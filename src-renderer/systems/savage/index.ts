import type { SavageSheet } from '#shared/systems/savage/sheet';
import type { SystemViews } from '../props.ts';
import Byline from './Byline.svelte';
import ChallengeRules from './ChallengeRules.svelte';
import HouseRules from './HouseRules.svelte';
import Sheet from './Sheet.svelte';

export const savageViews: SystemViews<SavageSheet> = {
  Byline,
  Sheet,
  ChallengeRules,
  HouseRules,
  examples: [
    ['byrd notice · byrd persuasion +1 difficult', 'A trait roll'],
    ['byrd persuasion = 11 4 · 11 4', 'Real dice: trait die, then Wild Die; again'],
    ['byrd persuasion vs kelt spirit', 'An opposed roll'],
    ['party notice · group smuggler stealth', 'Everyone; a group of Extras'],
    ['ines support byrd taunt', 'Support for the lead’s next roll'],
    ['"Guard" d6 · "Captain" s8', 'An Extra or a Wild Card with no sheet'],
    ['start "Chase" riding tn 6 5 before 3', 'A Test of Traits, made up on the spot'],
    ['benny · benny = 6 2 · give byrd benny', 'Spend a Benny on a reroll; give one'],
    ['soak · unshake · unshake benny', 'After damage'],
    ['card kelt AS, ines joker', 'Real action cards'],
    ['fatigue byrd · … rof 2 · confirm', 'A level of Fatigue; fewer shots; an Extra’s 1'],
  ],
};
