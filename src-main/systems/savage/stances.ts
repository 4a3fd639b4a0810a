import type { SavageSheet } from '#shared/systems/savage/sheet';
import { afflict, hasCondition, recover } from '../../rules/conditions.ts';
import type { Move } from '../../rules/mechanics.ts';
import { DEFENDING, PRONE } from './conditions.ts';

export const DEFEND: Move<SavageSheet> = {
  kind: 'defend',
  words: ['defend', 'full defense', 'full defence'],
  help: ['kelt defends · kelt stands', 'More Parry until their next turn; no longer Prone'],
  offers: (bearer) => (hasCondition(bearer, DEFENDING) ? [] : [{ label: 'Defend' }]),
  changes: ({ id }) => [afflict(id, DEFENDING)],
};

export const STAND: Move<SavageSheet> = {
  kind: 'stand',
  words: ['stand', 'stand up', 'get up'],
  offers: () => [],
  changes: ({ id }) => [recover(id, PRONE)],
};
