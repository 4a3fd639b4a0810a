import type { Source } from '#shared/effects';
import { againstThem, flag, onDamage, onRolls, type Catalogue } from '../../rules/effects.ts';

export const SHAKEN = 'Shaken';

/** The flags that this system's code reads. */
export const FLAGS = { extraCards: 'extra cards', quick: 'quick', hesitant: 'hesitant' };

/** Edges and Hindrances that work by their name, in both editions. */
export const FEATURES: Catalogue = {
  'Level Headed': [flag(FLAGS.extraCards, 1)],
  'Improved Level Headed': [flag(FLAGS.extraCards, 2)],
  Quick: [flag(FLAGS.quick)],
  Hesitant: [flag(FLAGS.hesitant)],
};

export const DELUXE_CONDITIONS: Catalogue = { [SHAKEN]: [] };

export const ADVENTURE_CONDITIONS: Catalogue = {
  [SHAKEN]: [],
  Distracted: [onRolls(-2)],
  Vulnerable: [againstThem(2)],
};

export const JOKER: Source = { name: 'Joker', effects: [onRolls(2), onDamage(2)] };
