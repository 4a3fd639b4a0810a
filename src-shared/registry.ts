import { z } from 'zod';
import { ageSheetSchema, type AgePool } from './age/sheet.ts';
import { savageSheetSchema, type SavagePool } from './savage/sheet.ts';

export const sheetSchema = z.discriminatedUnion('system', [ageSheetSchema, savageSheetSchema]);
export type Sheet = z.output<typeof sheetSchema>;
export type SystemId = Sheet['system'];
export type Pool = AgePool | SavagePool;

export const editionSchema = z.enum([
  'dragon-age',
  'fantasy-age-1e',
  'fantasy-age-2e',
  'savage-deluxe',
  'savage-adventure',
]);
export type EditionId = z.output<typeof editionSchema>;
