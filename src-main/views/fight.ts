import type { FightView } from '#shared/views';
import { namesWords } from '#shared/words';
import { isUnseen, isUp, membersOf, nameOf, stopperOf } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { regenerationOf } from '../model/sheet-notes.ts';
import { currentTurn } from '../model/turn.ts';
import { misjudged } from '../players/plight.ts';

export function fightView(game: ReadonlyGame): FightView | null {
  const { fight } = game.campaign;
  if (!fight) return null;
  const turn = currentTurn(game);
  const regenerating = (turn?.members ?? []).flatMap((member) => {
    const amount = regenerationOf(game, member);
    return amount ? { id: member.id, amount } : [];
  });
  return {
    round: fight.round,
    misjudged: namesWords(misjudged(game).map(({ name }) => name)),
    remark: game.rules.initiative.remark?.(fight.initiative) ?? '',
    turns: fight.order.map((combatant) => ({
      ...combatant,
      name: nameOf(game, combatant),
      current: combatant.key === fight.turn,
      onHold: combatant.onHold && !stopperOf(game, combatant),
      hidden: isUnseen(game, combatant),
      acted: (combatant.key === fight.turn && turn?.acted) || [],
      due: (combatant.key === fight.turn && turn?.due) || [],
      regenerating: combatant.key === fight.turn ? regenerating : [],
      up: membersOf(game, combatant).filter((member) => isUp(game, member)).length,
    })),
  };
}
