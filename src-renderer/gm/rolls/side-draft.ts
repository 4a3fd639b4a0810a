import type { TestInput } from '#shared/requests';
import { readNumber } from '../../ui/numbers.ts';

/** One side of the roll panel, as it is being filled in. */
export interface SideDraft {
  who: number | 'party' | 'stand-in' | null;
  name: string;
  rating: string;
  /** A trait, or a purpose and a name, such as "attack:Spear". */
  action: string;
  modifier: string;
}

export const PURPOSE = /^(attack|cast|recover):(.*)$/;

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
    trait: hasSheet ? action : '',
    modifier: numberOf(modifier),
  };
}
