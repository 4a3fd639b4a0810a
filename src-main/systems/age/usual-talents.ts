import type { Feature } from '#shared/effects';
import { onDamage, when } from '../../rules/effects.ts';
import { fold } from '../../rules/names.ts';

const IN_MELEE = ['attack', 'melee'];

/** By their folded names. One that is `chosen` counts on only some attacks. */
const USUAL = new Map<string, Pick<Feature, 'effects' | 'use'>>([
  ['backstab', { use: 'chosen', effects: [when(2, ...IN_MELEE), onDamage('1d6', { when: IN_MELEE })] }],
  ['pinpoint attack', { use: 'chosen', effects: [onDamage('1d6', { when: ['attack'] })] }],
  ['archery style', { use: 'on', effects: [when(1, 'ranged', 'aim')] }],
]);

/** A talent as it is added to a sheet. One whose note has other numbers stays a reminder. */
export function withUsualEffects(talent: Feature): Feature {
  const hasOtherNumbers = /\d/.test(talent.note.replace(/\+2\b|1d6/g, ''));
  return hasOtherNumbers ? talent : { ...talent, ...USUAL.get(fold(talent.name)) };
}
