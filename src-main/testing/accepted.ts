import { expect } from 'vitest';

/** Counts the actions that were accepted in a property, which proves nothing about a kind that never was. */
export class Accepted {
  #counts = new Map();

  /** Takes the answer to a call, and says whether it went through. A fault is never just a refusal. */
  note(kind, result) {
    expect(result.code, `${kind}: ${result.message}`).not.toBe('fault');
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + Number(result.ok));
    return result.ok;
  }

  missing(kinds) {
    return [...kinds].filter((kind) => !this.#counts.get(kind));
  }

  expectEvery(kinds) {
    expect(this.missing(kinds), 'The kinds of action that were never accepted').toEqual([]);
  }
}
