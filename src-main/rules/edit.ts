import type { Edit } from '#shared/fields';
import { refuse } from '#shared/refusal';

function withValue(holder: unknown, [key, ...rest]: Edit['path'], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder) && typeof key === 'number' && key < holder.length) {
    return holder.with(key, withValue(holder[key], rest, value));
  }
  if (typeof holder !== 'object' || holder === null || Array.isArray(holder))
    refuse('That is no longer there.');
  return { ...holder, [key]: withValue(Reflect.get(holder, key), rest, value) };
}

/** A copy with one value replaced, without its id, and still to be checked by its schema. */
export function edited<T extends object>(
  stored: T,
  { path, value }: Edit,
  fixed: readonly (keyof T)[],
): unknown {
  if (fixed.some((field) => field === path[0])) refuse(`“${path[0]}” cannot be edited.`);
  const { id, ...document } = stored as { id?: number };
  return withValue(document, path, value);
}

export function valueAt(holder: unknown, path: Edit['path']): unknown {
  return path.reduce((inside, key) => Reflect.get(Object(inside), key), holder);
}
