import type { Derived } from '#shared/character';
import { whole } from '#shared/fields';
import { modifierSum } from '#shared/roll';
import type { Sheet } from '#shared/systems/registry';
import { modifierWords, numeral } from '#shared/words';
import { gather } from './effects.ts';
import { amountOf } from './mechanics.ts';
import type { Rules, SheetSource, State } from './system.ts';

/** Works a figure out from its base and terms, from effects, and from any printed difference. */
export function figureOf(
  { name, field }: Pick<Derived, 'name' | 'field'>,
  base: number,
  terms: Record<string, number>,
  sources: SheetSource[],
  { differences }: Sheet,
): Derived {
  const difference = differences[field] ?? 0;
  const others = [
    ...Object.entries(terms).map(([name, value]) => ({ name, value })),
    ...gather(sources, { on: 'figure', figure: field }).map(({ source, effect }) => ({
      name: source.name,
      value: Number(effect.amount),
    })),
    { name: 'as printed', value: difference },
  ];
  const added = others.filter(({ value }) => value !== 0);
  return {
    name,
    field,
    value: base + modifierSum({ modifiers: added }),
    difference,
    working: `${numeral(base)} ${modifierWords(added)}`.trim(),
  };
}

/** The sheet on which a figure comes to what was printed or typed. Null goes back to the formula. */
export function withFigure<S extends Sheet>(
  { sheets }: Rules,
  state: State<S>,
  field: string,
  typed: unknown,
): S {
  const { sheet } = state;
  const figure = sheets.derived(state).find((one) => one.field === field);
  if (!figure || Object.hasOwn(sheet, field)) {
    const added = figure ? figure.value - amountOf(sheet, { field }) : 0;
    return { ...sheet, [field]: typeof typed === 'number' ? typed - added : typed };
  }
  const formula = figure.value - figure.difference;
  const difference = (whole(figure.name, 0, 999).nullable().parse(typed) ?? formula) - formula;
  const { [field]: _before, ...others } = sheet.differences;
  return { ...sheet, differences: difference === 0 ? others : { ...others, [field]: difference } };
}

/** A sheet by itself, with no conditions. */
export function atRest<S extends Sheet>(sheet: S): State<S> {
  return { sheet, conditions: [] };
}
