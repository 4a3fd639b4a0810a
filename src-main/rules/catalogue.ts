import type { Effect, Feature } from '#shared/effects';
import { whenChosen } from './feature-options.ts';
import { capitalized, fold, splitBrackets, wordsOf } from './names.ts';
import type { SheetSource } from './system.ts';

/** An edition's features by name, as a GM could read them. */
export interface Catalogue {
  rows: Record<string, Effect[]>;
  /** From a feature to the one whose place it takes. An improved one takes the plain one's without saying. */
  replaces?: Record<string, string>;
}

/** How one feature on a sheet works. */
export interface Reading {
  name: string;
  own: Effect[];
  listed: Effect[];
  offered: Effect[];
  replacedBy: string;
  /** What counts just now. */
  effects: Effect[];
}

/** In a row, in place of traits: those in the feature's brackets, as in "Scholar (Occult)". */
export const NAMED_WITH_IT = 'the skills named with it';

const IMPROVED = 'improved ';
const IDLE_WORDS = /^(?:minor|major|imp|improved|and|n|\d+)$/;

function keyOf(name: string, improved: boolean): string {
  const words = fold(name).split(' ');
  return (improved ? IMPROVED : '') + words.filter((word) => !IDLE_WORDS.test(word)).join('');
}

/** The same for "Imp. Level Headed" and "Level-Headed (Improved)". The second key is without any note in brackets. */
function keysOf(name: string): [string, string] {
  const improved = /\bimp(?:roved)?\b/.test(fold(name));
  return [keyOf(name, improved), keyOf(name.split(/[(:]/)[0] ?? '', improved)];
}

/** Effects of a feature's own take the place of the catalogue's numbers, and of the same flags. */
function besides(own: Effect[], listed: Effect[]): Effect[] {
  const ownFlags = own.flatMap((effect) => (effect.on === 'flag' ? effect.flag : []));
  return own.length === 0
    ? listed
    : listed.filter((effect) => effect.on === 'flag' && !ownFlags.includes(effect.flag));
}

function isOnNamed(effect: Effect): boolean {
  return effect.on === 'roll' && effect.traits?.[0] === NAMED_WITH_IT;
}

function withNamed(row: Effect[], named: string): Effect[] {
  const traits = named
    .split(/[,&/]| and /)
    .map(capitalized)
    .filter((trait) => trait && wordsOf(trait).length <= 3);
  return row.flatMap((effect) =>
    !isOnNamed(effect) ? effect : traits.length > 0 ? { ...effect, traits } : [],
  );
}

/** Returns the function that says how each of a list of features works. */
export function featureReader({ rows, replaces = {} }: Catalogue): (features: Feature[]) => Reading[] {
  const byKey = new Map(Object.entries(rows).map(([name, effects]) => [keysOf(name)[0], effects]));
  const lessers = new Map(
    Object.entries(replaces).map(([name, lesser]) => [keysOf(name)[0], keysOf(lesser)[0]]),
  );
  const lesserOf = (key: string): string | undefined =>
    key.startsWith(IMPROVED) ? key.slice(IMPROVED.length) : lessers.get(key);

  const isNamed = (key: string): boolean => byKey.get(key)?.some(isOnNamed) ?? false;
  return (features) => {
    const keyed = features.map((feature) => ({
      ...feature,
      key: keysOf(feature.name).find((key) => byKey.has(key)),
    }));
    return keyed.map(({ name, note = '', effects: own, use, count, key }, place) => {
      const better = keyed.find(
        (other, at) =>
          key &&
          other.key &&
          other.use !== 'off' &&
          (lesserOf(other.key) === key || (other.key === key && at < place && !isNamed(key))),
      );
      const row = besides(own, withNamed(byKey.get(key ?? '') ?? [], splitBrackets(name)?.[1] ?? note));
      const offered = use === 'offered' ? row.filter(({ on }) => on === 'figure') : [];
      const listed = row.filter((effect) => !offered.includes(effect));
      const active = use === 'off' || count === 0 ? [] : [...own, ...(better ? [] : listed)];
      const effects = use === 'chosen' ? whenChosen(name, active) : active;
      return { name, own, listed, offered, replacedBy: better?.name ?? '', effects };
    });
  };
}

/** For what works only by effects of its own, whatever it is called. */
export const readOwnEffects = featureReader({ rows: {} });

export function featureSources(lists: Record<string, Reading[]>): SheetSource[] {
  return Object.values(lists).flatMap((readings) =>
    readings.map(({ name, effects }) => ({ kind: 'feature' as const, name, effects })),
  );
}
