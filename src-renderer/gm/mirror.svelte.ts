import type { TvMessage } from '#shared/frame';
import type { DeskView, EntryView, TableUpdate, TableView } from '#shared/views';

/** What the main process last said. Nothing here is changed by the window itself. */
class Mirror {
  desk = $state.raw() as DeskView;
  tv = $state.raw() as TvMessage;
  table = $state.raw<TableView | null>(null);
  /** Counts the changes to each table of the campaign. A view that reads one asks again when it moves. */
  readonly revisions = $state<Record<string, number>>({});
  /** Counts the campaigns opened, so that views start afresh with each. */
  openings = $state(0);
  /** How far a long export has got, from 0 to 1. */
  progress = $state<number | null>(null);
  #entryListeners: ((entries: EntryView[]) => void)[] = [];

  apply(update: TableUpdate | null): void {
    this.table = update?.table ?? null;
    if (!update?.changed.length) return void this.openings++;
    for (const table of update.changed) this.revisions[table] = (this.revisions[table] ?? 0) + 1;
    for (const listener of this.#entryListeners) listener(update.entries);
  }

  /** Returns the function that stops listening. */
  onEntries(listener: (entries: EntryView[]) => void): () => void {
    this.#entryListeners.push(listener);
    return () => (this.#entryListeners = this.#entryListeners.filter((other) => other !== listener));
  }
}

export const mirror = new Mirror();
