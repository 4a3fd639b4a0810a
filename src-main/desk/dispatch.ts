import type { Handlers } from '#shared/contract/call';
import { contract, type CallName, type gameCalls, type Result } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { StillChecking } from '../campaign/keeper.ts';
import { causeOf, Trouble } from '../campaign/trouble.ts';
import { commandLineHandlers } from '../command-line/handlers.ts';
import type { Game } from '../model/game.ts';
import { playHandlers } from '../features/handlers.ts';
import { fileRefusal, refusalOf } from '../campaign/refusals.ts';
import type { Desk } from './desk.ts';
import { deskHandlers } from './handlers.ts';

const gameHandlers: Handlers<Game, typeof gameCalls> = { ...playHandlers, ...commandLineHandlers };

type Untyped<Context> = Partial<Record<CallName, (context: Context, input: unknown) => unknown>>;

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(contract, name);
}

/** While the file is being checked, reading goes on and a change waits its turn. */
async function playOnceChecked(desk: Desk, work: (game: Game) => unknown): Promise<unknown> {
  const { game } = desk;
  try {
    return desk.play(work);
  } catch (error) {
    if (!(error instanceof StillChecking)) throw error;
    desk.lookAtFile();
    await error.checked;
    if (desk.game !== game) refuse('Another campaign was opened before this could be saved.');
    return playOnceChecked(desk, work);
  }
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
      value: await (inGame ? playOnceChecked(desk, (game) => inGame(game, input)) : atDesk?.(desk, input)),
    };
  } catch (error) {
    // A desk call may have been reading the open file too.
    const trouble = causeOf(error) === 'damaged' && desk.isOpen ? desk.keeper.explain(error) : error;
    if (trouble instanceof Trouble) desk.report(trouble);
    const refusal = refusalOf(trouble) ?? fileRefusal(error);
    if (refusal) return { ok: false, code: refusal.code, message: refusal.message };
    desk.surroundings.onFault(error);
    return {
      ok: false,
      code: 'fault',
      message: `Something went wrong: ${error instanceof Error ? error.message : error}`,
    };
  }
}
