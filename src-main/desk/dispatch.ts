import type { Handlers } from '#shared/contract/call';
import { contract, type CallName, type gameCalls, type Result } from '#shared/contract/index';
import { commandLineHandlers } from '../features/command-line/handlers.ts';
import type { Game } from '../features/game.ts';
import { playHandlers } from '../features/handlers.ts';
import { refusalOf } from '../refusals.ts';
import type { Desk } from './desk.ts';
import { deskHandlers } from './handlers.ts';

const gameHandlers: Handlers<Game, typeof gameCalls> = { ...playHandlers, ...commandLineHandlers };

type Untyped<Context> = Partial<Record<CallName, (context: Context, input: unknown) => unknown>>;

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(contract, name);
}

/** The one door into the main process: it checks the input, runs the handler, and never throws. */
export async function dispatch(desk: Desk, name: unknown, rawInput: unknown): Promise<Result<unknown>> {
  try {
    if (!isCallName(name)) throw new Error(`There is no call named ${String(name)}.`);
    const input = contract[name].input.parse(rawInput);
    const inGame = (gameHandlers as Untyped<Game>)[name];
    const atDesk = (deskHandlers as Untyped<Desk>)[name];
    return {
      ok: true,
      value: inGame ? desk.play((game) => inGame(game, input)) : await atDesk?.(desk, input),
    };
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal) return { ok: false, code: refusal.code, message: refusal.message };
    desk.surroundings.onFault(error);
    return {
      ok: false,
      code: 'fault',
      message: `Something went wrong: ${error instanceof Error ? error.message : error}`,
    };
  }
}
