import { z } from 'zod';
import { ageDiceSchema, ageHouseRulesSchema } from './age/play.ts';
import { ageSheetSchema } from './age/sheet.ts';
import { deckSchema, savageDiceSchema, savageHouseRulesSchema, tallyRulesSchema } from './savage/play.ts';
import { savageSheetSchema } from './savage/sheet.ts';

export const sheetSchema = z.discriminatedUnion('system', [ageSheetSchema, savageSheetSchema]);
export type Sheet = z.output<typeof sheetSchema>;
export type SystemId = Sheet['system'];

export const diceSetSchema = z.discriminatedUnion('system', [ageDiceSchema, savageDiceSchema]);
export type DiceSet = z.output<typeof diceSetSchema>;

export const houseRulesSchema = z.discriminatedUnion('system', [ageHouseRulesSchema, savageHouseRulesSchema]);
export type HouseRules = z.output<typeof houseRulesSchema>;

/** The house rules that one challenge is played by. */
export const challengeRulesSchema = tallyRulesSchema.partial();
export type ChallengeRules = z.output<typeof challengeRulesSchema>;

/** What a system's initiative keeps between draws. */
export const initiativeStateSchema = deckSchema.nullable();
export type InitiativeState = z.output<typeof initiativeStateSchema>;

export const editionSchema = z.enum([
  'dragon-age',
  'fantasy-age-1e',
  'fantasy-age-2e',
  'savage-deluxe',
  'savage-adventure',
]);
export type EditionId = z.output<typeof editionSchema>;
