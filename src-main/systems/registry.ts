import type { EditionId } from '#shared/systems/registry';
import { DRAGON_AGE, FANTASY_AGE_1E, FANTASY_AGE_2E } from './age/editions.ts';
import { ageRules } from './age/index.ts';
import { ADVENTURE_EDITION, DELUXE } from './savage/editions.ts';
import { savageRules } from './savage/index.ts';
import type { Rules } from '../rules/system.ts';

export const EDITIONS: Record<EditionId, Rules> = {
  'dragon-age': ageRules(DRAGON_AGE),
  'fantasy-age-1e': ageRules(FANTASY_AGE_1E),
  'fantasy-age-2e': ageRules(FANTASY_AGE_2E),
  'savage-deluxe': savageRules(DELUXE),
  'savage-adventure': savageRules(ADVENTURE_EDITION),
};
