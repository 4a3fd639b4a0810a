import type { Derived } from '#shared/character';
import { whole } from '#shared/fields';
import { modifierSum } from '#shared/roll';
import type { Sheet } from '#shared/systems/registry';
import { modifierWords, numeral } from '#shared/words';
import { clamp } from './amounts.ts';
import { asModifier, gather } from './effects.ts';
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
    ...gather(sources, { on: 'figure', figure: field }).map(asModifier),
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

const WITH_ARMOR = /^ *(\d+) *\(\+?(\d+)\) *$/;

/** The sheet on which a figure comes to what was printed or typed. Null goes back to the formula. */
export function withFigure<S extends Sheet>(rules: Rules, state: State<S>, field: string, typed: unknown): S {
  const { sheet } = state;
  const [, total, armor] = (field === 'toughness' && WITH_ARMOR.exec(String(typed))) || [];
  if (total)
    return withFigure(
      rules,
      { ...state, sheet: withFigure(rules, state, 'armor', Number(armor)) },
      field,
      Number(total),
    );
  const figure = rules.sheets.derived(state).find((one) => one.field === field);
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

/**
 * A printed figure holds its Edges already. So what is added to a sheet's lists comes out of the figure's difference,
 * as far as that goes, and only the rest moves the figure.
 */
export function withPrintedKept(
  { sheets }: Rules,
  before: Sheet,
  after: Sheet,
): { sheet: Sheet; kept: string[] } {
  const was = sheets.derived(atRest(before));
  const held = sheets.derived(atRest(after)).flatMap(({ name, field, value, difference }) => {
    const gain = value - (was.find((one) => one.field === field)?.value ?? value);
    const taken = clamp(gain, Math.min(0, difference), Math.max(0, difference));
    return taken === 0 ? [] : { name, field, left: difference - taken };
  });
  const differences = Object.entries({
    ...after.differences,
    ...Object.fromEntries(held.map(({ field, left }) => [field, left])),
  });
  return {
    sheet: { ...after, differences: Object.fromEntries(differences.filter(([, left]) => left !== 0)) },
    kept: held.map(({ name }) => name),
  };
}
