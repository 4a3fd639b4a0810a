import type { Effect } from '#shared/effects';
import type { Sheet } from '#shared/systems/registry';
import { fold } from './names.ts';
import type { Option } from './options.ts';
import { entriesOf } from './sheet-entries.ts';

// A feature that counts only now and then is an option of whoever has it.

const WITH = 'with ';

export function featureOption(name: string): Option {
  return {
    id: WITH + name,
    name,
    words: [fold(name.replace(/ *\(.*/, '') || name)],
    fits: [],
    isFor: 'a roll that it changes, by someone who has it',
    named: () => '',
  };
}

/** The option with this id, if that is a feature's. */
export function featureOptionOf(id: string): Option | undefined {
  return id.startsWith(WITH) ? featureOption(id.slice(WITH.length)) : undefined;
}

/** Its effects on rolls ask for its option. */
export function whenChosen(name: string, effects: Effect[]): Effect[] {
  return effects.map((effect) =>
    effect.on === 'roll' || effect.on === 'damage'
      ? { ...effect, when: [...effect.when, WITH + name] }
      : effect,
  );
}

/** The tags that a roll needs for this option of theirs to change it. */
export function tagsWanted(sheet: Sheet, { id, fits }: Option): string[] {
  const [effect] = entriesOf(sheet).find(({ name }) => WITH + name === id)?.effects ?? [];
  return effect && 'when' in effect ? effect.when : fits;
}

export function isOptional(effect: Effect): boolean {
  return 'when' in effect && effect.when.some((tag) => tag.startsWith(WITH));
}

/** Sheets are replaced and never changed, and this is asked for each word of a line. */
const OPTIONS = new WeakMap<Sheet, Option[]>();

export function featureOptions(sheet: Sheet): Option[] {
  const known = OPTIONS.get(sheet);
  if (known) return known;
  const options = entriesOf(sheet).flatMap(({ name = '', use }) =>
    use === 'chosen' ? featureOption(name) : [],
  );
  OPTIONS.set(sheet, options);
  return options;
}
