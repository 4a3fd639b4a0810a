import type { ClickInput } from '#shared/draft';
import type { DraftView } from '#shared/views';
import { ask } from '../api.ts';
import { ui } from '../ui.svelte.ts';

/** What the roster and the quick sheet share with the command line. The line itself is `ui.line`. */
class Composer {
  /** The line as the chips see it. */
  view = $state.raw<DraftView | null>(null);
  /** Whose quick sheet the line calls for, as text so that the same people are no change. */
  sheetOf = $state('');
  /** Those people, until the GM asks for another. */
  glance = $derived(this.sheetOf ? this.sheetOf.split(',').map(Number) : null);
  /** The line as the last click left it. */
  #written = '';

  #queue: Promise<unknown> = Promise.resolve();

  /** Clicks and keys take effect in the order in which they were made. */
  inTurn<T>(step: () => T | Promise<T>): Promise<T> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Writes a click into the line. Answers whether the line had a use for it. */
  click(click: ClickInput): Promise<boolean> {
    return this.inTurn(async () => {
      const line = await ask('line.compose', { line: ui.line, click });
      if (typeof line === 'string') ui.line = this.#written = line;

      return typeof line === 'string';
    });
  }

  set(fields: Extract<ClickInput, { on: 'field' }>['set']): Promise<boolean> {
    return this.click({ on: 'field', set: fields });
  }

  /** Starts a new line, from anywhere. */
  async start(...clicks: ClickInput[]): Promise<void> {
    ui.offer('');
    for (const click of clicks) await this.click(click);
  }

  /** A line that clicks began was for a turn that is over. A typed one stays. */
  dropUnfinished(): void {
    if (ui.line === this.#written) ui.line = '';
  }

  show(ids: number[]): void {
    ui.picked = ids;
    ui.side = 'sheet';
    this.glance = null;
  }

  /** A click on someone aims the line at them, or if it is not one to aim, shows their quick sheet. */
  async pick(ids: number[], { ctrlKey, metaKey, shiftKey }: MouseEvent): Promise<void> {
    if (ui.line.trim() && (await this.click({ on: 'people', ids }))) return;
    // As in any list, a key that is held adds them to those who are picked.
    const others = ctrlKey || metaKey || shiftKey ? (ui.picked ?? []) : [];
    this.show([...new Set([...others, ...ids])]);
  }

  isAimedAt(id: number): boolean {
    const { targets = [], opponent } = this.view?.draft ?? {};
    return targets.includes(id) || opponent?.who === id;
  }
}

export const composer = new Composer();
