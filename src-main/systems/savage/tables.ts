import type { TableRow, Tables } from '../../rules/tables.ts';
import { DISTRACTED, FRIGHTENED, PANICKED, SHAKEN, STUNNED, SURGE, VULNERABLE } from './conditions.ts';

export const FEAR_TABLE = 'Fear Table';

export const INJURY_PLACES: TableRow[] = [
  [2, 'groin'],
  [4, 'arm'],
  [9, 'guts'],
  [11, 'leg'],
  [Infinity, 'head'],
];

export const DELUXE_TABLES: Tables = {
  'Injury Table': INJURY_PLACES,
  [FEAR_TABLE]: [
    [4, SURGE, SURGE],
    [8, 'Shaken', SHAKEN],
    [12, 'Panicked', SHAKEN, PANICKED],
    [16, 'Minor Phobia', 'Minor Phobia'],
    [18, 'Major Phobia', 'Major Phobia'],
    [20, 'The Mark of Fear', SHAKEN],
    [Infinity, 'Heart Attack', 'Heart Attack'],
  ],
  Reaction: [
    [2, 'Hostile'],
    [4, 'Uncooperative'],
    [9, 'Neutral'],
    [11, 'Friendly'],
    [Infinity, 'Helpful'],
  ],
};

export const ADVENTURE_TABLES: Tables = {
  'Injury Table': INJURY_PLACES,
  [FEAR_TABLE]: [
    [3, SURGE, SURGE],
    [6, 'Distracted', DISTRACTED],
    [9, 'Vulnerable', VULNERABLE],
    [12, 'Shaken', SHAKEN],
    [13, 'The Mark of Fear', STUNNED],
    [15, FRIGHTENED, FRIGHTENED],
    [17, 'Panicked', SHAKEN, PANICKED],
    [19, 'Minor Phobia', 'Minor Phobia'],
    [21, 'Major Phobia', 'Major Phobia'],
    [Infinity, 'Heart Attack', 'Heart Attack'],
  ],
  Reaction: [
    [2, 'Hostile'],
    [3, 'Unfriendly'],
    [5, 'Uncooperative'],
    [8, 'Neutral'],
    [10, 'Cooperative'],
    [11, 'Friendly'],
    [Infinity, 'Helpful'],
  ],
};
