import { distance } from 'fastest-levenshtein';
import { refuse } from '#shared/refusal';
import { wordsOf } from '../rules/names.ts';

/** Each word that keeps something from the players, with its other forms. */
const FORMS = {
  secret: ['secretly', 'secrecy'],
  hidden: ['hid', 'hide', 'hides', 'hiding'],
  veiled: ['veil'],
};

function lettersOf(word: string): string {
  return [...word].sort().join('');
}

/** The word of secrecy that this one is, or is one slip of the hand away from. */
export function secrecyWordLike(word: string): string | undefined {
  const isSlipOf = (meant: string): boolean =>
    distance(word, meant) <= (lettersOf(word) === lettersOf(meant) ? 2 : 1);
  return Object.entries(FORMS).find(([meant, forms]) => isSlipOf(meant) || forms.includes(word))?.[0];
}

/** For unquoted text that would become a name or a label, when the GM may have meant to keep it from the players. */
export function refuseSecrecyWords(text: string): void {
  for (const word of wordsOf(text)) {
    const meant = secrecyWordLike(word);
    if (meant === word)
      refuse(`“${meant}” would be taken as text here, and hide nothing. If it is text, put it in quotes.`);
    if (meant) refuse(`Did you mean “${meant}”? If “${word}” is right, put it in quotes.`);
  }
}

export function refuseSecrecyLabel(label: string): void {
  const [word = '', ...others] = wordsOf(label);
  const meant = others.length === 0 && secrecyWordLike(word);
  if (meant)
    refuse(
      `The players would see a label that says only “${meant}”. To keep the roll from them, make it secret.`,
    );
}
