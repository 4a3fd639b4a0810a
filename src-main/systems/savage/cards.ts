import { isJoker, type Card } from '#shared/dice';
import { refuse } from '#shared/refusal';
import type { Deck } from '#shared/systems/savage/play';
import type { Random } from '../../rules/dice/throw.ts';
import { fold } from '../../rules/names.ts';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['C', 'D', 'H', 'S'];
const JOKERS = ['XB', 'XR'];

/** Every card, the worst first. */
export const CARDS: Card[] = [...RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)), ...JOKERS];

export function cardRank(card: Card): number {
  return CARDS.indexOf(card);
}

export function freshDeck(): Deck {
  return { pile: [...CARDS], discards: [] };
}

/** Discards a round's cards, and shuffles everything back in if a Joker was dealt. */
export function collect({ pile, discards }: Deck, cards: Card[]): Deck {
  const used = [...discards, ...cards];
  return used.some(isJoker) ? { pile: [...pile, ...used], discards: [] } : { pile, discards: used };
}

interface DrawingHabits {
  draws: number;
  quick: boolean;
  hesitant: boolean;
}

/** Deals one combatant's card. The pile has no order: each card is picked from it at random. */
export function deal(deck: Deck, habits: DrawingHabits, random: Random): { card: Card; deck: Deck } {
  let pile = [...deck.pile];
  let discards = [...deck.discards];
  const hand: Card[] = [];
  const take = (): boolean => {
    if (pile.length === 0) [pile, discards] = [discards, []];
    if (pile.length === 0) return false;
    hand.push(...pile.splice(random(pile.length) - 1, 1));
    hand.sort((a, b) => cardRank(b) - cardRank(a));
    return true;
  };
  const best = (): Card => hand[0] ?? refuse('The deck has run out: there are more turns than cards.');

  for (let count = habits.hesitant ? 2 : habits.draws; count > 0; count--) take();
  while (habits.quick && !habits.hesitant && cardRank(best()) <= cardRank('5S') && take());
  const card = habits.hesitant && !isJoker(best()) ? (hand.at(-1) ?? best()) : best();
  return { card, deck: { pile, discards: [...discards, ...hand.filter((other) => other !== card)] } };
}

const SUIT_SIGNS: Record<string, string> = { '♣': 'c', '♦': 'd', '♥': 'h', '♠': 's' };

/** The cards that "KS", "10 of hearts", "q♦" or "joker" can mean. */
function cardsNamed(typed: string): Card[] {
  const text = fold(typed.replace(/[♣♦♥♠]\ufe0f?/gu, (sign) => SUIT_SIGNS[sign.charAt(0)] ?? sign));
  const [joker, colour] = /^(?:(red|black) )?jo(?:ker)?$/.exec(text) ?? [];
  if (joker) return colour ? [colour === 'red' ? 'XR' : 'XB'] : JOKERS;
  const [, rank, suit] =
    /^(10|[2-9tjqka]|ten|jack|queen|king|ace) ?(?:of )?([cdhs]|clubs?|diamonds?|hearts?|spades?)$/.exec(
      text,
    ) ?? [];
  if (!rank || !suit) refuse(`“${typed.trim()}” is not a card. Type one like “KS”, “10H” or “joker”.`);
  return [(/^(10|t)/.test(rank) ? '10' : rank.charAt(0)).toUpperCase() + suit.charAt(0).toUpperCase()];
}

/** Takes a real card out of the deck. It may be one that the deck lacks, because someone holds it. */
export function takeTyped({ pile, discards }: Deck, typed: string): { card: Card; deck: Deck } {
  const named = cardsNamed(typed);
  const card = named.find((one) => pile.includes(one) || discards.includes(one)) ?? named[0] ?? '';
  const without = (cards: Card[]): Card[] => cards.filter((other) => other !== card);
  return { card, deck: { pile: without(pile), discards: without(discards) } };
}
