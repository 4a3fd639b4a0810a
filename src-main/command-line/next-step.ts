import type { Character } from '#shared/character';
import { isTest, targetOf } from '#shared/roll';
import { wordsOf } from '../rules/names.ts';
import { hasCondition, present } from '../model/roster.ts';
import { actingCharacter, isUp } from '../model/combatants.ts';
import { doesHarm, hitsLeft, isAttack, isDamage, waitingDamage } from '../features/fights/damage.ts';
import type { Game } from '../model/game.ts';
import { recentRolls, rollersOf } from '../model/log.ts';
import { spelled } from './lookups.ts';
import { VERB_WORDS } from './parse.ts';

export function typedName({ name }: Character): string {
  return VERB_WORDS.includes(wordsOf(name)[0] ?? '') ? `"${name}"` : spelled(name);
}

/** The line that most likely comes next in a fight: damage for a hit, applying it, or the next attack. */
export function nextStep(game: Game): string | null {
  const rolls = recentRolls(game);
  const [latest] = rolls;
  if (latest && isDamage(latest) && waitingDamage(game).some((damage) => doesHarm(game, damage)))
    return 'apply';
  const attack = latest && (isAttack(latest) || isDamage(latest)) ? rolls.find(isAttack) : undefined;
  if (attack && hitsLeft(game, attack).length > 0) return 'damage';

  const actor = actingCharacter(game);
  if (!actor) return null;
  const own = rolls.filter(({ record }) => rollersOf(record)[0]?.id === actor.id);
  const { recovery } = game.rules.fights;
  if (recovery && hasCondition(actor, recovery.condition)) {
    const justTried =
      latest && latest === own[0] && isTest(latest) && latest.record.purpose?.kind === 'recover';
    return justTried ? 'next' : `${typedName(actor)} unshake`;
  }
  const enemies = present(game).filter((other) => other.kind !== actor.kind && isUp(game, other));
  const lastTarget = own
    .map(({ record }) => targetOf(record)?.id)
    .find((id) => enemies.some((enemy) => enemy.id === id));
  const target = enemies.find(({ id }) => id === lastTarget) ?? enemies.find(({ hidden }) => !hidden);
  return target ? `${typedName(actor)} attack ${typedName(target)}` : null;
}
