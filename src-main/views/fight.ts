import type { FightView } from '#shared/views';
import type { Game } from '../model/game.ts';
import { isHidden, isUp, membersOf, nameOf } from '../model/combatants.ts';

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
      standing: membersOf(game, combatant).filter((member) => isUp(game, member)).length,
    })),
  };
}
