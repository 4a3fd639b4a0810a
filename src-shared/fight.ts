import type { Die } from './roll.ts';

/** A rank and a suit, such as "10H" or "AS". The Jokers are "XR" and "XB". */
export type Card = string;

export interface Deck {
  pile: Card[];
  discards: Card[];
}

/** How a combatant came by a place in the order. */
export interface Draw {
  /** Compared number by number; the higher goes first. */
  rank: number[];
  dice: Die[];
  total: number | null;
  card: Card | null;
  real: boolean;
}

/** One turn in the order: a character, or a group that acts together. */
export interface Combatant {
  key: number;
  members: number[];
  draw: Draw;
  onHold: boolean;
}

export interface Fight {
  round: number;
  order: Combatant[];
  /** Whose turn it is. Null when nobody can act. */
  turn: number | null;
  /** Whose turn the TV shows. It stays put while someone hidden acts. */
  shownTurn: number | null;
  /** False until the round's first public turn is over. Until then a change of order moves the turn to the top. */
  begun: boolean;
  deck: Deck;
}

export function isJoker(card: Card | null): boolean {
  return card?.startsWith('X') ?? false;
}
