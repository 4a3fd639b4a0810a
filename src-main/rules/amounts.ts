import { refuse } from '#shared/refusal';

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The current value of Health or the like after an edit. A full one stays full when its maximum moves. */
export function settleAmount(
  name: string,
  [value, max]: [number, number],
  [valueBefore, maxBefore]: [number, number],
): number {
  if (max !== maxBefore && value === valueBefore)
    return valueBefore === maxBefore ? max : Math.min(value, max);
  return value <= max ? value : refuse(`${name} cannot be above its maximum, ${max}.`);
}
