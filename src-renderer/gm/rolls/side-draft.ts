import type { TestInput } from '#shared/requests';
import { readNumber } from '../../ui/numbers.ts';
import type { Band } from './bands.ts';

/** One side of the roll panel, as it is being filled in. */
export interface SideDraft {
  who: number | Band | 'stand-in' | null;
  name: string;
  rating: string;
  /** A trait, or what `actionKey` gives. */
  action: string;
  modifier: string;
}

/** An action and its item as one value, which no trait can be. */
export function actionKey(kind: string, item: string): string {
  return `\t${kind}\t${item}`;
}

export function actionIn(key: string): { kind: string; item: string } | null {
  const [trait, kind, item = ''] = key.split('\t');
  return trait === '' && kind ? { kind, item } : null;
}

export function sideDraft(who: SideDraft['who'], action = ''): SideDraft {
  return { who, name: '', rating: '', action, modifier: '' };
}

/** A typed number for a request. What is no number goes on, and the main process says what is wrong with it. */
export function numberOf(text: string): number | undefined {
  return (readNumber(text) ?? undefined) as number | undefined;
}

export function sideInput(
  { who, name, rating, action, modifier }: SideDraft,
  id = who,
): TestInput['sides'][number] {
  const hasSheet = typeof id === 'number';
  return {
    who: hasSheet ? { id } : { name, rating },
    trait: hasSheet && !actionIn(action) ? action : '',
    modifier: numberOf(modifier),
  };
}
