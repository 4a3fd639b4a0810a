import { afflict, DEFENDING, hasCondition, PRONE, recover } from './conditions.ts';
import type { HelpLine } from './help.ts';
import type { Move } from './mechanics.ts';

// Moves that both systems have. What the conditions do is each edition's own.

export const DEFEND: Move = {
  kind: 'defend',
  words: ['defend', 'full defense', 'full defence'],
  help: ['Fights', 'Defend; stand up', '{hero} defends', '{hero} prone', '{hero} stands'],
  offers: (bearer) => (hasCondition(bearer, DEFENDING) ? [] : [{ label: 'Defend' }]),
  changes: ({ id }) => [afflict(id, DEFENDING)],
};

export const STAND: Move = {
  kind: 'stand',
  words: ['stand', 'stand up', 'get up'],
  offers: () => [],
  changes: ({ id }) => [recover(id, PRONE)],
};

const NIGHT_WORDS = [
  'sleep',
  'camp',
  'make camp',
  'long rest',
  'take a long rest',
  'night',
  'nights rest',
  'rest for the night',
];

/** What it restores is for the system's `rested` to say, by its name. */
export function restMove(kind: string, name: string, words: string[], help: HelpLine): Move {
  return {
    kind,
    words,
    help,
    forParty: name,
    whileOut: true,
    offers: () => [],
    changes: ({ id }) => [{ who: id, change: { kind: 'rest', name } }],
  };
}

export const NIGHT = 'A night’s rest';
export const SLEEP = 'sleep';

/** No spell, and nothing that is timed, outlasts it. */
export function sleepMove(help: HelpLine): Move {
  return {
    ...restMove(SLEEP, NIGHT, NIGHT_WORDS, help),
    changes: ({ id }) => [
      { who: id, change: { kind: 'rest', name: NIGHT } },
      { who: id, change: { kind: 'pass', time: 'fightEnd' } },
      { who: id, change: { kind: 'dispel' } },
    ],
  };
}
