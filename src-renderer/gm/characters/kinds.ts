import type { CharacterKind } from '#shared/character';

export const KINDS: { value: CharacterKind; text: string }[] = [
  { value: 'pc', text: 'Player character' },
  { value: 'foe', text: 'Foe' },
];
