import type { Effect, Feature } from '#shared/effects';
import { onDamage, when } from '../../rules/effects.ts';
import { fold } from '../../rules/names.ts';

/** Class powers that count on some attacks, by their folded names. */
const WHEN_CHOSEN = new Map<string, Effect[]>([
  ['backstab', [when(2, 'attack'), onDamage('1d6', { when: ['attack'] })]],
  ['pinpoint attack', [onDamage('1d6', { when: ['attack'] })]],
]);

/** A talent as it is added to a sheet. One whose note has other numbers stays a reminder. */
export function withUsualEffects(talent: Feature): Feature {
  const effects = /\d/.test(talent.note.replace(/\+2\b|1d6/g, ''))
    ? undefined
    : WHEN_CHOSEN.get(fold(talent.name));
  return effects ? { ...talent, effects, use: 'chosen' } : talent;
}
