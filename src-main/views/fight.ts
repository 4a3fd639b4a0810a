import type { Character } from '#shared/character';
import { targetsOf } from '#shared/roll';
import type { FightView } from '#shared/views';
import { namesWords } from '#shared/words';
import { isUnseen, isUp, membersOf, nameOf, stopperOf } from '../model/combatants.ts';
import { rollsOfScene } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { regenerationOf } from '../model/sheet-notes.ts';
import { currentTurn } from '../model/turn.ts';
import { misjudged } from '../players/plight.ts';
import { diceEachTurn } from '../rules/conditions.ts';

/** The conditions whose dice have not been rolled at their bearer `since` that entry. */
function harming(
  game: ReadonlyGame,
  { id, conditions }: Character,
  since: number,
): FightView['turns'][number]['harming'] {
  const due = conditions.flatMap(({ name, effects }) => {
    const dice = !effects && diceEachTurn(name);
    return dice ? { id, name, dice } : [];
  });
  if (due.length === 0) return [];
  const plain = (dice: string): string => dice.toLowerCase().replace(/^1(?=d)|!/g, '');
  for (const { id: entry, record } of rollsOfScene(game)) {
    if (entry <= since || record.kind !== 'dice' || record.actor || record.damage?.heals) continue;
    const dealt = due.findIndex(({ dice }) => plain(dice) === plain(record.notation));
    if (dealt >= 0 && targetsOf(record).some((target) => target.id === id)) due.splice(dealt, 1);
  }
  return due;
}

export function fightView(game: ReadonlyGame): FightView | null {
  const { fight } = game.campaign;
  if (!fight) return null;
  const turn = currentTurn(game);
  const standing = (turn?.members ?? []).filter((member) => isUp(game, member));
  const regenerating = standing.flatMap((member) => {
    const amount = regenerationOf(game, member);
    return amount ? { id: member.id, amount } : [];
  });
  const since = fight.underWay.find(({ key }) => key === fight.turn)?.afterEntry ?? Infinity;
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
      harming: combatant.key === fight.turn ? standing.flatMap((member) => harming(game, member, since)) : [],
      up: membersOf(game, combatant).filter((member) => isUp(game, member)).length,
    })),
  };
}
