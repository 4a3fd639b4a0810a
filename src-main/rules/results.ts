import type { ChangeResult } from '#shared/operation';
import { hasCondition } from './conditions.ts';
import { gearMoves } from './gear.ts';
import { amountOf } from './mechanics.ts';
import { POOL_OWNER } from './spending.ts';
import type { Bearer, Rules } from './system.ts';
import type { Aftermath, World } from './world.ts';

// What changes have come to, for the log.

function moved(name: string, from: number, to: number): ChangeResult['figures'] {
  return from === to ? [] : [{ name, by: to - from, to }];
}

function resultFor(rules: Rules, before: Bearer, after: Bearer): ChangeResult {
  const was = rules.sheets.vitals(before);
  const { gauge, guards, strain, down } = rules.sheets.vitals(after);
  const ammunition = rules.sheets.ammunition?.(before.sheet) ?? [];
  // A gauge that fills stops short of showing that it is full.
  const fallen = gauge.fills && down !== was.down ? ['Incapacitated'] : [];
  const missingFrom = (other: Bearer, { conditions }: Bearer): string[] =>
    conditions
      .filter(({ name, option, once }) => (!option || once) && !hasCondition(other, name))
      .map(({ name }) => name);
  const [rankBefore, rank] = [before, after].map(({ sheet }) => rules.sheets.rank?.(sheet));
  return {
    name: before.name,
    figures: [
      ...rules.resources.flatMap((one) =>
        moved(one.name, amountOf(before.sheet, one), amountOf(after.sheet, one)),
      ),
      ...(rules.sheets.ammunition?.(after.sheet) ?? []).flatMap(({ name, left, loading, reload }, place) => [
        ...moved(`${name} shots`, ammunition[place]?.left ?? left, left),
        ...(loading
          ? moved(`${name} actions to reload`, reload - (ammunition[place]?.loading ?? 0), reload - loading)
          : []),
      ]),
      ...gearMoves(before.sheet, after.sheet),
      ...moved(gauge.name, was.gauge.value, gauge.value),
      ...(strain ? moved(strain.name, was.strain?.level ?? 0, strain.level) : []),
      ...guards.flatMap(({ name, value }, place) => moved(name, was.guards[place]?.value ?? value, value)),
      ...after.conditions.flatMap(({ name, turns = 0 }) =>
        moved(name, before.conditions.find((one) => one.name === name)?.turns ?? turns, turns),
      ),
    ],
    added: [
      ...(down ? fallen : []),
      ...missingFrom(before, after),
      ...(rank && rank !== rankBefore ? [rank] : []),
    ],
    removed: [...(down ? [] : fallen), ...missingFrom(after, before)],
  };
}

export function resultsOf(rules: Rules, world: World, { bearers, pools }: Aftermath): ChangeResult[] {
  const figures = rules.resources.flatMap(({ field, name }) =>
    moved(name, world.pools[field] ?? world.players, pools[field] ?? world.players),
  );
  return [
    ...[...bearers].map(([id, after]) => resultFor(rules, world.bearer(id), after)),
    { name: POOL_OWNER, figures, added: [], removed: [] },
  ];
}

/** One result for each name, and none that says nothing. */
export function merged(results: ChangeResult[]): ChangeResult[] {
  const all = [...Map.groupBy(results, ({ name }) => name)].map(([name, parts]) => ({
    name,
    figures: parts.flatMap(({ figures }) => figures),
    added: parts.flatMap(({ added }) => added),
    removed: parts.flatMap(({ removed }) => removed),
  }));
  return all.filter(({ figures, added, removed }) => figures.length + added.length + removed.length > 0);
}
