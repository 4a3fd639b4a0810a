import type { Handlers } from '#shared/contract/call';
import type { playCalls } from '#shared/contract/index';
import { stageHandlers } from '../model/stage.ts';
import { challengeHandlers } from './challenges/handlers.ts';
import { characterHandlers } from './characters/handlers.ts';
import { fightHandlers } from './fights/handlers.ts';
import type { Game } from '../model/game.ts';
import { logHandlers } from './log/handlers.ts';
import { rollHandlers } from './rolls/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';

export const playHandlers: Handlers<Game, typeof playCalls> = {
  ...settingsHandlers,
  ...characterHandlers,
  ...rollHandlers,
  ...logHandlers,
  ...challengeHandlers,
  ...fightHandlers,
  ...stageHandlers,
};
