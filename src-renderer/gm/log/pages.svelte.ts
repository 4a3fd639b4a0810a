import type { EntryView } from '#shared/views';
import { ask } from '../api.ts';

const PAGE = 40;
/** How many entries are kept while the GM stays at the end of the log. */
const KEPT = 160;

/** The stretch of the log that is loaded: from some entry to the newest. */
export class LogPages {
  entries = $state.raw<EntryView[]>([]);
  loaded = $state(false);
  /** Whether the last change was at the top, so that the list must hold its place from the bottom. */
  grewUpward = $state(false);
  #hasOlder = true;
  #loading = false;

  async loadOlder(): Promise<void> {
    if (this.#loading || !this.#hasOlder) return;
    this.#loading = true;
    const page = (await ask('log.page', { before: this.entries[0]?.id ?? null, count: PAGE })) ?? [];
    const first = this.entries[0]?.id ?? Infinity;
    this.#hasOlder = page.length === PAGE;
    this.grewUpward = this.loaded;
    this.entries = [...page.filter(({ id }) => id < first), ...this.entries];
    this.loaded = true;
    this.#loading = false;
  }

  /** Takes in changed and new entries, and returns the new ones. */
  merge(changed: EntryView[]): EntryView[] {
    const newest = this.entries.at(-1)?.id ?? 0;
    const added = changed.filter(({ id }) => id > newest);
    const current = this.entries.map((entry) => changed.find(({ id }) => id === entry.id) ?? entry);
    this.grewUpward = false;
    this.entries = [...current, ...added];
    return added;
  }

  /** Lets go of old entries, so that a long evening takes no more memory than a short one. */
  trim(): void {
    if (this.entries.length < 2 * KEPT) return;
    this.grewUpward = true;
    this.#hasOlder = true;
    this.entries = this.entries.slice(-KEPT);
  }
}
