import type { Handlers } from '#shared/contract/call';
import type { rollCalls } from '#shared/contract/rolls';
import type { Game } from '../../model/game.ts';
import { amend } from './amend.ts';
import { rollFreeDice } from './dice.ts';
import { planTest } from './plan.ts';
import { previewDice, previewForPanel } from './preview.ts';
import { planRepeat } from './repeat.ts';
import { confirmSnakeEyes, reroll } from './second-chances.ts';
import { spendStunt } from './stunts.ts';
import { rollTest } from './test.ts';

export const rollHandlers: Handlers<Game, typeof rollCalls> = {
  'rolls.previewTest': (game, request) => previewForPanel(game, planTest(game, request)),
  'rolls.test': (game, request) => rollTest(game, planTest(game, request)),
  'rolls.previewDice': previewDice,
  'rolls.dice': rollFreeDice,
  'rolls.repeat': (game, repeat) => rollTest(game, planRepeat(game, repeat)),
  'rolls.amend': amend,
  'rolls.reroll': reroll,
  'rolls.confirm': (game, { entry, faces }) => confirmSnakeEyes(game, entry, faces),
  'rolls.spendStunt': (game, { entry, stunt }) => spendStunt(game, entry, stunt),
};
