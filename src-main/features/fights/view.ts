import type { FightView } from '#shared/views';
import type { Game } from '../game.ts';
import { isHidden, isStanding, membersOf, nameOf } from './combatants.ts';

export function fightView(game: Game): FightView | null {
  const { fight } = game.campaign;
  if (!fight) return null;
  return {
    round: fight.round,
    cardsLeft: game.rules.facts.dealsCards ? fight.deck.pile.length : null,
    turns: fight.order.map((combatant) => ({
      ...combatant,
      name: nameOf(game, combatant),
      current: combatant.key === fight.turn,
      hidden: isHidden(game, combatant),
      standing: membersOf(game, combatant).filter((member) => isStanding(game, member)).length,
    })),
  };
}
