import { refuse } from '#shared/refusal';
import { plainText } from '../rules/dice/faces.ts';
import { excerpt } from '../rules/context.ts';
import { tidy } from './text/lines.ts';
import { isNothing, numberOf } from './text/phrases.ts';

export interface Column {
  heading: string;
  /** The heading folded, and without spaces. */
  key: string;
}

/** A cell that is not empty. */
export interface Cell extends Column {
  raw: string;
  /** On one line, with plain signs. A line break has become a comma. */
  text: string;
}

const YES = /^(?:y|yes|true|1|x|✓|✔)$/i;
const NO = /^(?:n|no|false|0|-+)$/i;

/** A table's row. Each cell is taken once, so that those left are the ones that nobody understood. */
export class Row {
  readonly #cells: Set<Cell>;

  constructor(columns: Column[], values: string[]) {
    const cells = values.map((raw, index) => ({
      heading: '',
      key: '',
      ...columns[index],
      raw: raw.trim(),
      // A spreadsheet keeps "+2" and "−1" from being formulas with an apostrophe.
      text: plainText(tidy(raw.trim().replaceAll('\n', ', '))).replace(/^'(?=[-+=])/, ''),
    }));
    this.#cells = new Set(cells.filter(({ text }) => text !== ''));
  }

  get left(): Cell[] {
    return [...this.#cells];
  }

  takeAll(wanted: (cell: Cell) => boolean): Cell[] {
    const cells = this.left.filter(wanted);
    for (const cell of cells) this.#cells.delete(cell);
    return cells;
  }

  /** The cell under the first of these headings that has one. */
  take(...keys: string[]): Cell | undefined {
    const key = keys.find((wanted) => this.left.some((cell) => cell.key === wanted));
    return this.takeAll((cell) => cell.key === key)[0];
  }

  text(...keys: string[]): string {
    return this.take(...keys)?.text ?? '';
  }

  number(...keys: string[]): number | undefined {
    const cell = this.take(...keys);
    return cell && !isNothing(cell.text) ? wholeNumber(cell) : undefined;
  }

  flag(...keys: string[]): boolean | undefined {
    const cell = this.take(...keys);
    if (!cell) return undefined;
    return YES.test(cell.text) || (NO.test(cell.text) ? false : refuseCell(cell, 'yes or no'));
  }
}

export function refuseCell({ heading, text }: Cell, expected: string): never {
  return refuse(`${excerpt(heading)} is “${excerpt(text)}”, and should be ${expected}.`);
}

/** A spreadsheet may have written 2 as "2.0" or "2,00". */
export function wholeNumber(cell: Cell, text = cell.text): number {
  return numberOf(/^((?:[+-] ?)?\d+)(?:[.,]0{1,2})?$/.exec(text)?.[1] ?? refuseCell(cell, 'a whole number'));
}
