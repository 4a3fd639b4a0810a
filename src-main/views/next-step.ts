import type { Character } from '#shared/character';
import { rollersOf, targetsOf } from '#shared/roll';
import { areFriends } from '#shared/sides';
import { typedName } from '../command-line/parse.ts';
import { isUp } from '../model/combatants.ts';
import { recent } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { characterOf, present } from '../model/roster.ts';
import { actingCharacter, currentTurn, isAble } from '../model/turn.ts';
import { actionOf } from '../rules/mechanics.ts';

/** The line that most likely comes next: a follow-up, what is due at the start of a turn, or the next attack. */
export function nextStep(game: ReadonlyGame): string | null {
  const { followUps, actions } = game.rules;
  const rolls = recent(game);
  const followUp = followUps.find(({ isNext }) => isNext?.(rolls));
  if (followUp) return followUp.word;

  const turn = currentTurn(game);
  const [due] = turn?.due ?? [];
  if (due)
    return `${typedNames(
      game,
      due.ids.map((id) => characterOf(game, id)),
    )} ${actionOf(game.rules, due.action).facts.words[0]}`;
  const actor = actingCharacter(game);
  if (!turn || !actor) return null;
  if (!isAble(game, actor) || turn.acted.includes(actor.id)) return 'next';

  const hostile = actions.find(({ dealsDamage, facts }) => dealsDamage && facts.needs.includes('target'));
  const enemies = present(game).filter((other) => !areFriends(other, actor) && isUp(game, other));
  const lastTarget = rolls
    .filter(({ record }) => rollersOf(record).some(({ id }) => id === actor.id))
    .flatMap(({ record }) => targetsOf(record))
    .find(({ id }) => enemies.some((enemy) => enemy.id === id));
  const target = enemies.find(({ id }) => id === lastTarget?.id) ?? enemies.find(({ hidden }) => !hidden);
  return hostile && target
    ? `${typedName(game, actor)} ${hostile.facts.words[0]} ${typedName(game, target)}`
    : null;
}

function typedNames(game: ReadonlyGame, characters: Character[]): string {
  return characters.map((character) => typedName(game, character)).join(', ');
}
