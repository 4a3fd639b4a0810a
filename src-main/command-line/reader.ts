import { Refusal, refuse } from '#shared/refusal';
import type { LinePreview } from '#shared/views';
import { plainText } from '../rules/dice/faces.ts';
import { fold, refuseAmbiguous, sameName, wordsOf } from '../rules/names.ts';
import { tokenAt, type Token, type TokenKind } from './tokens.ts';

export const VERSUS = ['vs', 'vs.', 'versus', 'against'];
export const VISIBILITIES = ['secret', 'veiled', 'public'] as const;

/** A name holds one of these only when typed in full, so "knowledge secret" is never Knowledge (Secrets) rolled in public. */
const RESERVED: readonly string[] = [...VERSUS, ...VISIBILITIES, 'tn'];
/** Words that a line can have anywhere, and that say nothing by themselves. */
const SMALL_WORDS = [
  'at',
  'on',
  'with',
  'using',
  'to',
  'the',
  'a',
  'an',
  'and',
  'in',
  'for',
  'from',
  'behind',
  'his',
  'her',
  'its',
  'their',
  'check',
];
const LONGEST_NAME = 10;

export function isSmallWord(text: string): boolean {
  return SMALL_WORDS.includes(fold(text));
}

/** Whether typed words are a phrase, with its first word in any person: "stands up" is "stand up". */
function isFormOf(typed: string, phrase: string): boolean {
  const [verb = '', ...rest] = phrase.split(' ');
  return ['', 's', 'es'].some((ending) => typed === [verb + ending, ...rest].join(' '));
}

export function isReserved(text: string): boolean {
  return wordsOf(text).some((word) => RESERVED.includes(word));
}

/** Text that is in quotes as a whole, without them. */
export function unquoted(text: string): string {
  return /^".*"$/.test(plainText(text)) ? text.slice(1, -1).trim() : text;
}

/** A kind of thing that a line can name. */
export interface Lookup<T> {
  find(text: string): T[];
  name(found: T): string;
  /** How Tab types it, if not by its name. */
  spelling?(found: T): string;
  alias?: (choice: T) => string;
}

/** A cursor over one line, with the means to read names of several words. */
export class Reader {
  readonly line: string;
  /** As it was typed, for text that is kept. */
  readonly typed: string;
  at = 0;
  completion: LinePreview['completion'] = null;
  /** Words without which the line was read. */
  leftOut = '';

  constructor(typed: string) {
    this.typed = typed;
    this.line = plainText(typed);
  }

  get done(): boolean {
    return this.peek() === null;
  }

  get rest(): string {
    return this.line.slice(this.at).trim();
  }

  peek(): Token | null {
    return tokenAt(this.line, this.at);
  }

  take(kind: TokenKind): string | null {
    const token = this.peek();
    if (token?.kind !== kind) return null;
    this.at = token.end;
    return kind === 'quoted' ? this.typed.slice(token.start + 1, token.end - 1).trim() : token.value;
  }

  number(kind: 'number' | 'signed' | 'tn'): number | null {
    const value = this.take(kind);
    return value === null ? null : Number(value.replaceAll(' ', ''));
  }

  word<W extends string>(...words: readonly W[]): W | null {
    const token = this.peek();
    const word = token?.kind === 'word' ? words.find((one) => one === token.value.toLowerCase()) : undefined;
    if (token && word) this.at = token.end;
    return word ?? null;
  }

  /** The longest of the phrases that comes next. */
  phrase(phrases: readonly string[]): string | null {
    const first = this.peek();
    const [word = ''] = first?.kind === 'word' ? fold(first.value).split(' ') : [];
    const likely = phrases.filter((phrase) => word.startsWith(phrase.split(' ', 1)[0] ?? ''));
    for (const end of likely.length > 0 ? this.#nameEnds(this.at) : []) {
      const text = this.line.slice(first?.start, end);
      const found = text.includes(',') ? undefined : likely.find((phrase) => isFormOf(fold(text), phrase));
      if (!found) continue;
      this.at = end;
      return found;
    }
    return null;
  }

  smallWord(): string | null {
    return this.word(...SMALL_WORDS);
  }

  /** Takes what a sticky pattern matches after any spaces. */
  match(sticky: RegExp): string | null {
    sticky.lastIndex = this.line.length - this.line.slice(this.at).trimStart().length;
    const match = sticky.exec(this.line);
    if (match) this.at = sticky.lastIndex;
    return match?.[0] ?? null;
  }

  /** The rest of the line as it was typed. */
  takeRest(): string {
    const rest = this.typed.slice(this.at).trim();
    this.at = this.line.length;
    return rest;
  }

  /** The longest run of words that names something. */
  name<T>(lookup: Lookup<T>): T | null {
    const [longest] = this.readings(lookup);
    return longest ? longest() : null;
  }

  /** Each way of taking the next words as a name, the longest first. Calling one takes it. A small word is last to be one. */
  readings<T>(lookup: Lookup<T>, from = this.at): (() => T)[] {
    const first = tokenAt(this.line, from);
    const ends = this.#nameEnds(from);
    if (!first || !isSmallWord(first.value)) return this.#readings(lookup, first?.start ?? from, ends);
    return [
      ...this.#readings(lookup, first.start, ends.slice(0, -1)),
      ...this.readings(lookup, first.end),
      ...this.#readings(lookup, first.start, ends.slice(-1)),
    ];
  }

  #readings<T>(lookup: Lookup<T>, start: number, ends: number[]): (() => T)[] {
    return ends.flatMap((end) => {
      const text = this.line.slice(start, end);
      const guarded = isReserved(text);
      const found = lookup.find(text).filter((one) => !guarded || sameName(lookup.name(one), text));
      const [only] = found;
      if (only === undefined) return [];
      return () => {
        this.at = end;
        if (end === this.line.length) this.suggest(start, found.map(lookup.spelling ?? lookup.name));
        return found.length > 1 ? refuseAmbiguous(text, found.map(lookup.name)) : only;
      };
    });
  }

  suggest(from: number, options: string[]): void {
    this.completion = options.length > 0 ? { from, options: options.slice(0, 12) } : null;
  }

  /** The first way of reading on that works. If none does, the first one's refusal stands. */
  firstOf<T>(ways: (() => T | null)[]): T | null {
    const { at: start, completion } = this;
    let failure: { error: Refusal; at: number; completion: Reader['completion'] } | undefined;
    for (const way of ways) {
      this.at = start;
      this.completion = completion;
      try {
        const result = way();
        if (result !== null) return result;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        failure ??= { error, at: this.at, completion: this.completion };
      }
    }
    this.at = failure?.at ?? start;
    this.completion = failure?.completion ?? completion;
    if (failure) throw failure.error;
    return null;
  }

  /** The way of reading on that gets furthest, and of equals the first that works. One that is refused counts too. */
  furthest<T>(ways: (() => T | null)[]): T | null {
    const { at: start, completion } = this;
    const tries = ways.flatMap((way) => {
      this.at = start;
      this.completion = completion;
      try {
        const result = way();
        return result === null ? [] : { result, error: null, at: this.at, completion: this.completion };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { result: null, error, at: this.at, completion: this.completion };
      }
    });
    // A roll that only lacks something is nearer than any other refusal.
    const distance = (error: Refusal | null): number => (error === null ? 0 : 'command' in error ? 1 : 2);
    const [best] = tries.sort((a, b) => b.at - a.at || distance(a.error) - distance(b.error));
    this.at = best?.at ?? start;
    this.completion = best ? best.completion : completion;
    if (best?.error) throw best.error;
    return best?.result ?? null;
  }

  /** The next token as typed, for a message. */
  get nextText(): string {
    const token = this.peek();
    return token ? this.typed.slice(token.start, token.end).trim() : '';
  }

  finish(): void {
    if (!this.done) refuse(`“${this.nextText}” is not understood here.`);
  }

  #nameEnds(from: number): number[] {
    const ends: number[] = [];
    let token = tokenAt(this.line, from);
    for (let count = 0; token && count < LONGEST_NAME; count++) {
      const hyphenated = count > 0 && /^\S-\d/.test(this.line.slice(token.start - 1));
      if (!hyphenated && !['word', 'number', 'brackets'].includes(token.kind)) break;
      const endsInClause = count > 0 && RESERVED.includes(token.value.toLowerCase());
      if (!endsInClause && wordsOf(token.value).length > 0) ends.unshift(token.end);
      token = tokenAt(this.line, token.end);
    }
    return ends;
  }
}
