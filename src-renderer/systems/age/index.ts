import type { AgeSheet } from '#shared/systems/age/sheet';
import type { SystemViews } from '../props.ts';
import Byline from './Byline.svelte';
import ChallengeRules from './ChallengeRules.svelte';
import HouseRules from './HouseRules.svelte';
import Sheet from './Sheet.svelte';

export const ageViews: SystemViews<AgeSheet> = {
  Byline,
  Sheet,
  ChallengeRules,
  HouseRules,
  examples: [
    ['mira stealth hard · mira dex +1 tn 11', 'A basic test'],
    ['mira stealth hard = 4 3 2 · 432', 'Real dice, the special die first; again'],
    ['mira dex vs goalie speed', 'An opposed test'],
    ['party perception hard', 'Everyone rolls'],
    ['"Bartender" +1 tn 11', 'Someone with no sheet'],
    ['start "Ford" swimming hard to 10', 'An advanced test, made up on the spot'],
    ['focus', '“I have the focus!”'],
    ['init tam 654, mira 321', 'Real initiative dice'],
    ['tam axe goalie · damage half · stunt name', 'A named weapon; past half the armor'],
    ['oswin cast ember', 'A spell, paid in mana'],
  ],
};
