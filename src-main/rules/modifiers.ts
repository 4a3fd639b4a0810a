import type { Feature } from '#shared/fields';
import type { Modifier } from '#shared/roll';
import { shortTrait } from '#shared/words';
import { covers, sameName } from './names.ts';

export function standingModifiers(features: readonly Feature[], trait: string): Modifier[] {
  const applies = (chosen: string): boolean => covers(chosen, trait) || sameName(chosen, shortTrait(trait));
  return features
    .filter(({ bonus, traits }) => bonus !== 0 && traits.some(applies))
    .map(({ name, bonus }) => ({ name, value: bonus }));
}

/** A modifier to spread into a list, where a zero is left out. */
export function unlessZero(name: string, value: number): Modifier[] {
  return value === 0 ? [] : [{ name, value }];
}
