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

interface Folded {
  words: readonly string[];
  spaced: string;
  joined: string;
}

/** Every key typed is matched against every name, so each name is folded once. */
const FOLDED = new Map<string, Folded>();
const MOST_FOLDED = 20_000;
const LONGEST_KEPT = 200;

/** The words of a text, without case, accents or punctuation. */
export function wordsOf(text: string): readonly string[] {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\u0300-\u036f'’‘ʼ`]/gu, '')
      .replace(/[øłđðıßæœ]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? []
  );
}

function folded(text: string): Folded {
  const known = FOLDED.get(text);
  if (known) return known;
  const words = wordsOf(text);
  const fresh = { words, spaced: words.join(' '), joined: words.join('') };
  if (FOLDED.size >= MOST_FOLDED) FOLDED.clear();
  if (text.length <= LONGEST_KEPT) FOLDED.set(text, fresh);
  return fresh;
}

export function fold(text: string): string {
  return folded(text).spaced;
}

export function sameName(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

/** "Knowledge" covers "Knowledge (History)", and "Strength" covers "Strength (Climbing)". */
export function covers(listedTrait: string, trait: string): boolean {
  return sameName(listedTrait, trait) || sameName(listedTrait, trait.split('(')[0] ?? '');
}

/** "bandit 1" is not Bandit 12, and "1" is not the 1st Mate, but "k 9" is K-9X. */
function begins(word: string, typed: string, isFirst: boolean): boolean {
  if (word === typed || !/^\d+$/.test(typed)) return word.startsWith(typed);
  return !isFirst && word.replace(/\p{L}+$/u, '') === typed;
}

function inOrder(typed: readonly string[], name: readonly string[]): boolean {
  let from = 0;
  return typed.every((word) => (from = name.indexOf(word, from) + 1) > 0);
}

/** Lower is better: the exact name, whole words, then prefixes; from the first word before a later one. Last come whole words with others left out between them. */
function closeness({ words: typed, joined }: Folded, { words: name, joined: whole }: Folded): number {
  if (joined === whole) return 0;
  if (!whole.includes(typed[0] ?? '')) return Infinity;
  let best = Infinity;
  for (let start = 0; start + typed.length <= name.length; start++) {
    if (!typed.every((word, index) => begins(name[start + index] ?? '', word, index === 0))) continue;
    const wholeWords = typed.every((word, index) => name[start + index] === word);
    best = Math.min(best, (wholeWords ? 1 : 3) + Math.min(start, 1));
  }
  return best === Infinity && typed.length > 1 && inOrder(typed, name) ? 5 : best;
}

/** The choices that fit the typed text best. More than one means that it is ambiguous. */
export function bestMatches<T>(
  text: string,
  choices: readonly T[],
  namesOf: (choice: T) => string | string[],
): T[] {
  const typed = folded(text);
  if (typed.words.length === 0) return [];
  const rankOf = (name: string): number => closeness(typed, folded(name));
  let best = Infinity;
  let matches: T[] = [];
  for (const choice of choices) {
    const names = namesOf(choice);
    const rank = typeof names === 'string' ? rankOf(names) : Math.min(...names.map(rankOf));
    if (rank < best) [best, matches] = [rank, [choice]];
    else if (rank === best && rank < Infinity) matches.push(choice);
  }
  return matches;
}

/** "Detect/Conceal Arcana" is also "Detect Arcana". */
export function withAlternative(name: string): string[] {
  return name.includes('/') ? [name, name.replace(/\/\S+/, '')] : [name];
}

export function matchNames(text: string, names: readonly string[]): string[] {
  return bestMatches(text, names, (name) => name);
}

export function refuseAmbiguous(text: string, choices: readonly string[]): never {
  const shown = choices.length > 8 ? [...choices.slice(0, 7), `${choices.length - 7} others`] : choices;
  return refuse(`“${text}” could be ${listed(shown, 'or')}.`);
}

export function capitalized(text: string): string {
  return text.trim().replace(/(^|\s(?!(?:of|the|and) ))\p{Ll}/gu, (start) => start.toUpperCase());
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

export function refuseBlankName(name: string): void {
  if (!fold(name)) refuse('A name needs a letter or a number.');
}
