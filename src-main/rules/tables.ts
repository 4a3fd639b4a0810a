import type { DiceRecord } from '#shared/records';
import { sameName } from './names.ts';

/** A row of a table that is rolled on: the highest total that gives it, its name, and the conditions that it brings. */
export type TableRow = [highest: number, name: string, ...conditions: string[]];

/** By the label of the free dice that are rolled on it. */
export type Tables = Record<string, TableRow[]>;

export function rowRolled(tables: Tables, { label, damage, outcome }: DiceRecord): TableRow | undefined {
  const [, rows] = (label && !damage && Object.entries(tables).find(([name]) => sameName(name, label))) || [];
  return rows?.find(([highest]) => outcome.total <= highest);
}
