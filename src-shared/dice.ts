// Dice and cards as they are drawn.

export const DIE_ROLES = ['plain', 'dragon', 'wild'] as const;
export type DieRole = (typeof DIE_ROLES)[number];

/** A rank and a suit, such as "10H" or "AS". The Jokers are "XR" and "XB". */
export type Card = string;

export function isJoker(card: Card | null): boolean {
  return card?.startsWith('X') ?? false;
}

/** The word under which a search finds a card, if it has one. */
export function cardWord(card: Card | null): string {
  return isJoker(card) ? 'joker' : '';
}
