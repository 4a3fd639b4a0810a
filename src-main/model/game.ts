import type { Campaign } from '../campaign/campaign.ts';
import type { Random } from '../rules/dice/throw.ts';
import type { Rules } from '../rules/system.ts';

/** All that a feature works with: the open campaign, its rules, dice and a clock. */
export interface Game {
  campaign: Campaign;
  rules: Rules;
  random: Random;
  now: () => number;
}

/** Dice for a roll that is only being checked. */
export const stillDice: Random = () => 1;
