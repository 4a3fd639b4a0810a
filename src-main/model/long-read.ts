import { setImmediate } from 'node:timers/promises';
import type { Scope } from '#shared/contract/journal';
import { Refusal } from '#shared/refusal';
import type { Entry } from '#shared/roll';
import type { ReadonlyGame } from './game.ts';

/** A few milliseconds of work, so that a roll made meanwhile does not miss its frame. */
const CHUNK = 100;

/** A read of the log that may take seconds. It makes way for play, and ends if the campaign is closed. */
export class LongRead {
  readonly game: ReadonlyGame;
  readonly #stopper = new AbortController();
  readonly #onProgress: (share: number) => void;

  constructor(game: ReadonlyGame, onProgress: (share: number) => void = () => {}) {
    this.game = game;
    this.#onProgress = onProgress;
  }

  get signal(): AbortSignal {
    return this.#stopper.signal;
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** Reports that the read has come to `at` on its way from `first` to `last`. */
  reached(at: number, first: number, last: number): void {
    this.#onProgress(last === first ? 1 : (at - first) / (last - first));
  }

  /** Lets waiting work run. The campaign is open from here until something else is waited for. */
  async makeWay(): Promise<void> {
    await setImmediate();
    this.signal.throwIfAborted();
    if (!this.game.campaign.isOpen) throw new Refusal('The campaign was closed meanwhile.', 'no-campaign');
  }

  /** Calls `next` with the last entry so far, until it has no more. */
  async *chunks<E>(next: (last: E | undefined, count: number) => E[]): AsyncGenerator<E[]> {
    for (let last: E | undefined; ;) {
      await this.makeWay();
      const chunk = next(last, CHUNK);
      if (chunk.length === 0) return;
      last = chunk.at(-1);
      yield chunk;
    }
  }

  /** Every entry that the scope holds now, struck and undone ones too, oldest first. */
  async *entries(session: Scope): AsyncGenerator<Entry[]> {
    await this.makeWay();
    const { log } = this.game.campaign;
    const search = { session, withUndone: true };
    const after = (id: number, count: number): Entry[] =>
      session === null ? log.after(id, count) : log.foundAfter(search, id, count);
    const first = after(0, 1)[0]?.id ?? 0;
    const end = (session === null ? log.page(null, 1) : log.foundBefore(search, null, 1))[0]?.id ?? 0;
    yield* this.chunks<Entry>((last, count) => {
      this.reached(last?.id ?? first, first, end);
      return after(last?.id ?? 0, count).filter(({ id }) => id <= end);
    });
  }
}
