import type { Campaign, CampaignReader } from '../campaign/campaign.ts';
import type { Random } from '../rules/dice/throw.ts';
import type { Rules } from '../rules/system.ts';

/** All that a question about the campaign works with. Nothing can be written through it. */
export interface ReadonlyGame {
  readonly campaign: CampaignReader;
  readonly rules: Rules;
  /** Reports a fault in Openroll that has cost one part of a view. */
  readonly onFault: (error: unknown) => void;
}

/** All that a command works with: the open campaign, its rules, dice and a clock. */
export interface Game extends ReadonlyGame {
  readonly campaign: Campaign;
  readonly random: Random;
  readonly now: () => number;
}

/** Dice for a roll that is only being checked. */
export const stillDice: Random = () => 1;
