import { causeOf } from '../campaign/trouble.ts';
import type { ReadonlyGame } from '../model/game.ts';

/** A fault in drawing one part of a view costs that part, and never the campaign. Trouble with the file is passed on. */
export function part<T>(game: ReadonlyGame, draw: () => T, otherwise: T): T {
  try {
    return draw();
  } catch (error) {
    if (causeOf(error)) throw error;
    game.onFault(error);
    return otherwise;
  }
}
