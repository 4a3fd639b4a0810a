import type { Feature } from '#shared/effects';
import type { SheetLine } from '#shared/paper';
import { effectsWords } from '#shared/words';

export function line(name: string, value: string | number, note = ''): SheetLine {
  return { name, value: String(value), note };
}

/** Health or the like, at its maximum. */
export function gaugeLine(name: string, value: number, max: number): SheetLine {
  return line(name, max, value === max ? '' : `now ${value}`);
}

export function featureLine({ name, note, effects }: Feature): SheetLine {
  return line(name, effectsWords(effects), note);
}
