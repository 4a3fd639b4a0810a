import type { AgeSheet } from '#shared/systems/age/sheet';
import { CAST } from '../../rules/casting.ts';
import { OPPOSED } from '../../rules/checks.ts';
import { hasCondition } from '../../rules/conditions.ts';
import { when } from '../../rules/effects.ts';
import type { Move } from '../../rules/mechanics.ts';
import { forNextRoll, type Option } from '../../rules/options.ts';

export const CONTEST = 'contest';
export const EXTRA_ATTACK = 'extraAttack';
export const EXTRA_SPELL = 'extraSpell';
const AIMED = 'aim';
const AIMING = 'Aiming';

const FREE_OF_STUNTS = 'earns no stunt points';

export const AGE_OPTIONS: Option[] = [
  {
    id: AIMED,
    name: 'Aim',
    words: ['aim', 'aimed', 'aiming'],
    fits: ['attack'],
    isFor: 'an attack',
    effects: () => [when(1, 'attack')],
  },
  {
    id: 'charge',
    name: 'Charge',
    words: ['charge', 'charging'],
    fits: ['melee'],
    isFor: 'a melee attack',
    effects: () => [when(1, 'attack')],
  },
  {
    id: EXTRA_ATTACK,
    seldom: true,
    name: 'extra attack',
    words: ['extra', 'extra attack'],
    fits: ['attack'],
    isFor: 'an attack',
    meaning: `another attack, which ${FREE_OF_STUNTS}`,
  },
  {
    id: EXTRA_SPELL,
    seldom: true,
    name: 'extra spell',
    words: ['extra spell'],
    fits: [CAST],
    isFor: 'a casting',
    meaning: `another spell, which ${FREE_OF_STUNTS}`,
  },
  {
    id: CONTEST,
    name: 'both sides act',
    words: ['contest', 'both act', 'both sides act'],
    fits: [OPPOSED],
    isFor: 'an opposed test',
  },
];

/** Aiming ahead of the attack, which may come in their next turn. */
export const AIM: Move<AgeSheet> = {
  kind: 'aim',
  words: ['aim', 'take aim'],
  help: ['Fights', 'Aim and Charge, +1 each', '{hero} aims', '{friend} charges {foe}'],
  offers: (bearer) => (hasCondition(bearer, AIMING) ? [] : [{ label: 'Aim' }]),
  changes: ({ id }) => [forNextRoll(id, AIMING, AIMED, 'nextTurnEnd')],
};
