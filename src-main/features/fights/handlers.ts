import type { Handlers } from '#shared/contract/call';
import type { fightCalls } from '#shared/contract/fights';
import type { Game } from '../../model/game.ts';
import { redraw, setInitiative } from './draws.ts';
import { addGroup, addParty, addSeveral, dismiss, enter } from './groups.ts';
import { catchUp } from './staging.ts';
import { actNow, endFight, goOnHold, move, nextTurn, skipToNextRound, startFight } from './turns.ts';

export const fightHandlers: Handlers<Game, typeof fightCalls> = {
  'fights.start': startFight,
  'fights.end': endFight,
  'fights.next': nextTurn,
  'fights.nextRound': skipToNextRound,
  'fights.addGroup': addGroup,
  'fights.addSeveral': addSeveral,
  'fights.addParty': addParty,
  'fights.enter': enter,
  'fights.dismiss': dismiss,
  'fights.setInitiative': setInitiative,
  'fights.redraw': (game, { character, typed }) => redraw(game, character, typed),
  'fights.move': (game, { character, by }) => move(game, character, by),
  'fights.hold': goOnHold,
  'fights.act': actNow,
  'fights.catchUp': catchUp,
};
