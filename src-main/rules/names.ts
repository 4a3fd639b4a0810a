import { refuse } from '#shared/refusal';
import { listed } from '#shared/words';

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
};

/** The words of a name, without case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\u0300-\u036f'’‘ʼ`]/gu, '')
      .replace(/[øłđðıßæœ]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? []
  );
}

export function fold(text: string): string {
  return wordsOf(text).join(' ');
}

export function sameName(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

/** "Knowledge" covers "Knowledge (History)", and "Strength" covers "Strength (Climbing)". */
export function covers(listedTrait: string, trait: string): boolean {
  return sameName(listedTrait, trait) || sameName(listedTrait, trait.split('(')[0] ?? '');
}

/** Every key typed is matched against every name, so each name is folded once. */
const foldedNames = new Map<string, string[]>();

function cachedWords(name: string): string[] {
  if (foldedNames.size > 20_000) foldedNames.clear();
  const words = foldedNames.get(name) ?? wordsOf(name);
  foldedNames.set(name, words);
  return words;
}

/** A number is never a prefix: "bandit 1" is not Bandit 12. */
function begins(word: string, typed: string): boolean {
  return word === typed || (word.startsWith(typed) && !/^\d+$/.test(typed));
}

/** Lower is better: the exact name, whole words, then prefixes; from the first word before a later one. */
function closeness(typed: string[], name: string[]): number {
  if (typed.join('') === name.join('')) return 0;
  let best = Infinity;
  for (let start = 0; start + typed.length <= name.length; start++) {
    if (!typed.every((word, index) => begins(name[start + index] ?? '', word))) continue;
    const whole = typed.every((word, index) => name[start + index] === word);
    best = Math.min(best, (whole ? 1 : 3) + Math.min(start, 1));
  }
  return best;
}

/** The choices that fit the typed text best. More than one means that it is ambiguous. */
export function bestMatches<T>(
  text: string,
  choices: readonly T[],
  namesOf: (choice: T) => string | string[],
): T[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [];
  let best = Infinity;
  let matches: T[] = [];
  for (const choice of choices) {
    const rank = Math.min(...[namesOf(choice)].flat().map((name) => closeness(typed, cachedWords(name))));
    if (rank < best) [best, matches] = [rank, [choice]];
    else if (rank === best && rank < Infinity) matches.push(choice);
  }
  return matches;
}

export function matchNames(text: string, names: readonly string[]): string[] {
  return bestMatches(text, names, (name) => name);
}

export function refuseAmbiguous(text: string, choices: readonly string[]): never {
  const shown = choices.length > 8 ? [...choices.slice(0, 7), `${choices.length - 7} others`] : choices;
  return refuse(`“${text}” could be ${listed(shown, 'or')}.`);
}

export function capitalized(text: string): string {
  return text.trim().replace(/(^|\s)\p{Ll}/gu, (start) => start.toUpperCase());
}

/** Splits "dex (juggling)". Null when there are no brackets. */
export function splitBrackets(text: string): [outside: string, inside: string] | null {
  const [, outside, inside] = /^([^(]+)\(([^()]+)\)$/.exec(text.trim()) ?? [];
  return outside && inside && fold(inside) ? [outside.trim(), inside.trim()] : null;
}

export function refuseTwins(names: readonly string[]): void {
  const twin = names.find((name, index) => names.findIndex((other) => sameName(name, other)) < index);
  if (twin) refuse(`${twin} is on the sheet already.`);
}
