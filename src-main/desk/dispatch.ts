import { contract, type CallName, type Result } from '#shared/contract/index';
import { fileRefusal, refusalOf } from '../campaign/refusals.ts';
import { causeOf, Trouble } from '../campaign/trouble.ts';
import { playHandlers } from '../features/handlers.ts';
import type { Game, ReadonlyGame } from '../model/game.ts';
import { viewHandlers } from '../views/handlers.ts';
import type { Desk } from './desk.ts';
import { deskHandlers } from './handlers.ts';

type Untyped<Context> = Partial<Record<CallName, (context: Context, input: unknown) => unknown>>;

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(contract, name);
}

function run(desk: Desk, name: CallName, input: unknown): unknown {
  const command = (playHandlers as Untyped<Game>)[name];
  const question = (viewHandlers as Untyped<ReadonlyGame>)[name];
  if (command) return desk.play((game) => command(game, input));
  return question ? question(desk.game, input) : (deskHandlers as Untyped<Desk>)[name]?.(desk, input);
}

/** The one door into the main process: it checks the input, runs the handler, and never throws. */
export async function dispatch(desk: Desk, name: unknown, rawInput: unknown): Promise<Result<unknown>> {
  try {
    if (!isCallName(name)) throw new Error(`There is no call named ${String(name)}.`);
    return { ok: true, value: await run(desk, name, contract[name].input.parse(rawInput)) };
  } catch (error) {
    // Any call may have been reading the open file.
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
