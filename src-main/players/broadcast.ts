import { tvMessageSchema, type Look, type Frame, type TvMessage } from '#shared/frame';
import type { Game } from '../model/game.ts';
import { tableFrame } from './frame.ts';
import { shownUpTo } from '../model/stage.ts';

export interface Screen {
  blank: boolean;
  testCard: boolean;
  look: Look;
}

/** The only exit to the TV. It sends a checked frame, and only when the frame has changed. */
export class Broadcast {
  readonly #send: (message: TvMessage) => void;
  #last: TvMessage;
  #game: Game | null = null;
  /** The newest showing that has been up. Only a later one makes the dice tumble. */
  #newestShown = 0;

  constructor(look: Look, send: (message: TvMessage) => void) {
    this.#send = send;
    this.#last = { frame: { mode: 'blank' }, look, fresh: false };
  }

  /** For a page that has just loaded, which must not replay the animation. */
  get current(): TvMessage {
    return { ...this.#last, fresh: false };
  }

  update(game: Game | null, { blank, testCard, look }: Screen): void {
    if (game !== this.#game) [this.#game, this.#newestShown] = [game, game ? shownUpTo(game) : 0];
    const table = game && tableFrame(game);
    const frame: Frame =
      testCard && !blank ? { mode: 'test-card' } : table && !blank ? table.frame : { mode: 'blank' };
    const featuredShown = table?.featuredShown ?? 0;
    const fresh = frame.mode === 'table' && featuredShown > this.#newestShown;
    this.#newestShown = Math.max(this.#newestShown, featuredShown);

    const message = tvMessageSchema.parse({ frame, look, fresh });
    if (!fresh && JSON.stringify(message) === JSON.stringify(this.current)) return;
    this.#last = message;
    this.#send(message);
  }
}
