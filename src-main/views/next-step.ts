import { rollersOf, targetOf } from '#shared/roll';
import { typedName } from '../command-line/parse.ts';
import { actingCharacter, isUp } from '../model/combatants.ts';
import { recent } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { present } from '../model/roster.ts';
import { hasCondition } from '../rules/changes.ts';

/** The line that most likely comes next: a follow-up, what is due at the start of a turn, or the next attack. */
export function nextStep(game: ReadonlyGame): string | null {
  const { followUps, actions } = game.rules;
  const rolls = recent(game);
  const followUp = followUps.find(({ isNext }) => isNext?.(rolls));
  if (followUp) return followUp.word;

  const actor = actingCharacter(game);
  if (!actor) return null;
  const name = typedName(game, actor);
  const own = rolls.filter(({ record }) => rollersOf(record)[0]?.id === actor.id);
  const due = actions.find(({ prompt }) => prompt && hasCondition(actor, prompt.condition));
  if (due) {
    const latest = own[0] === rolls[0] ? own[0]?.record : undefined;
    const justTried = latest?.kind === 'test' && latest.purpose?.kind === due.facts.kind;
    return justTried ? 'next' : `${name} ${due.facts.words[0]}`;
  }

  const hostile = actions.find(({ facts, helps }) => facts.needs.includes('target') && !helps);
  const enemies = present(game).filter((other) => other.kind !== actor.kind && isUp(game, other));
  const lastTarget = own
    .map(({ record }) => targetOf(record)?.id)
    .find((id) => enemies.some((enemy) => enemy.id === id));
  const target = enemies.find(({ id }) => id === lastTarget) ?? enemies.find(({ hidden }) => !hidden);
  return hostile && target ? `${name} ${hostile.facts.words[0]} ${typedName(game, target)}` : null;
}
