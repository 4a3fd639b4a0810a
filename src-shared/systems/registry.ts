import { z } from 'zod';
import { ageSheetSchema, type AgeDice } from './age/sheet.ts';
import { savageSheetSchema, type SavageDice } from './savage/sheet.ts';

export const sheetSchema = z.discriminatedUnion('system', [ageSheetSchema, savageSheetSchema]);
export type Sheet = z.output<typeof sheetSchema>;
export type SystemId = Sheet['system'];
export type DiceSet = AgeDice | SavageDice;

export const editionSchema = z.enum([
  'dragon-age',
  'fantasy-age-1e',
  'fantasy-age-2e',
  'savage-deluxe',
  'savage-adventure',
]);
export type EditionId = z.output<typeof editionSchema>;
