import { distance } from 'fastest-levenshtein';

/** Whether a word is another, or one slip of the hand away from it. */
export function isSlipOf(word: string, meant: string): boolean {
  const lettersOf = (text: string): string => [...text].sort().join('');
  return distance(word, meant) <= (lettersOf(word) === lettersOf(meant) ? 2 : 1);
}
