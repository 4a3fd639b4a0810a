import type { Feature } from '#shared/effects';
import type { SheetLine } from '#shared/paper';
import { effectsWords } from './effect-words.ts';
import type { Rules } from './system.ts';

export function line(name: string, value: string | number, note = ''): SheetLine {
  return { name, value: String(value), note };
}

/** Health or the like, at its maximum. */
export function gaugeLine(name: string, value: number, max: number): SheetLine {
  return line(name, max, value === max ? '' : `now ${value}`);
}

export function featureLines(rules: Rules, features: Feature[]): SheetLine[] {
  return features.map(({ name, note, effects }) => line(name, effectsWords(rules, effects), note));
}
