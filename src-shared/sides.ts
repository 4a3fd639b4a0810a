import type { CharacterKind } from './character.ts';

export const KIND_WORDS: Record<CharacterKind, string> = { pc: 'Hero', ally: 'Ally', foe: 'Foe' };

/** Allies are on the heroes' side. */
export function areFriends(one: { kind: CharacterKind }, other: { kind: CharacterKind }): boolean {
  return (one.kind === 'foe') === (other.kind === 'foe');
}
