import type { FightView } from '#shared/views';
import type { ReadonlyGame } from '../model/game.ts';
import { isUnseen, isUp, membersOf, nameOf } from '../model/combatants.ts';

export function fightView(game: ReadonlyGame): FightView | null {
  const { fight } = game.campaign;
  if (!fight) return null;
  return {
    round: fight.round,
    remark: game.rules.initiative.remark?.(fight.initiative) ?? '',
    turns: fight.order.map((combatant) => ({
      ...combatant,
      name: nameOf(game, combatant),
      current: combatant.key === fight.turn,
      hidden: isUnseen(game, combatant),
      up: membersOf(game, combatant).filter((member) => isUp(game, member)).length,
    })),
  };
}
