import type { Handlers } from '#shared/contract/call';
import type { fightCalls } from '#shared/contract/fights';
import { refuse } from '#shared/refusal';
import { spendBenny } from '../characters/bennies.ts';
import { applyEffect } from '../characters/effects.ts';
import { characterOf, hasCondition } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { logEvent } from '../log/append.ts';
import { applyDamage, rollDamage, setArmor, soak } from './damage.ts';
import { addGroup, dismiss } from './groups.ts';
import { setInitiative } from './order.ts';
import { actNow, endFight, goOnHold, move, nextTurn, startFight } from './turns.ts';

export const fightHandlers: Handlers<Game, typeof fightCalls> = {
  'fights.start': startFight,
  'fights.end': endFight,
  'fights.next': nextTurn,
  'fights.addGroup': addGroup,
  'fights.dismiss': dismiss,
  'fights.setInitiative': setInitiative,
  'fights.move': (game, { character, by }) => move(game, character, by),
  'fights.hold': goOnHold,
  'fights.act': actNow,
  'fights.damage': rollDamage,
  'fights.setArmor': (game, { entry, armor }) => setArmor(game, entry, armor),
  'fights.apply': (game, { entry }) => applyDamage(game, entry),
  'fights.soak': soak,
  'fights.bennyToRecover': (game, id) => {
    const { facts, fights } = game.rules;
    const { condition } = fights.recovery ?? refuse(`${facts.title} has no Bennies.`);
    const character = characterOf(game, id);
    if (!hasCondition(character, condition)) refuse(`${character.name} is not ${condition}.`);
    spendBenny(game, character);
    applyEffect(game, { characterId: id, removed: [{ name: condition, rounds: null }] });
    logEvent(game, `${character.name} spends a Benny and is no longer ${condition}`);
  },
};
