import type { CharacterKind } from '#shared/character';
import { KIND_WORDS } from '#shared/sides';

/** In the order in which lists have them. */
export const KINDS = Object.entries(KIND_WORDS).map(([value, text]) => ({
  value: value as CharacterKind,
  text,
}));
