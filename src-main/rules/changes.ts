import type { Condition } from '#shared/character';
import type { AimedChange, Change, ChangeResult, Pools } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Harm } from '#shared/roll';
import { sheetSchema } from '#shared/systems/registry';
import { clamp } from './amounts.ts';
import { amountOf, resourceOf, type Resource } from './mechanics.ts';
import { sameName } from './names.ts';
import type { Bearer, Rules } from './system.ts';

const MOST_IN_A_POOL = 999;
const POOL_OWNER = 'The GM’s pool';

/** How things stand before some changes. */
export interface World {
  bearer(id: number): Bearer;
  pools: Pools;
  players: number;
  /** The injury that the hit in an entry has done. */
  injuryFrom(entry: number): number;
}

/** How the changes leave those whom they touch. */
export interface Aftermath {
  bearers: Map<number, Bearer>;
  pools: Pools;
  harm: Harm | null;
  results: ChangeResult[];
}

type ResourceChange = Extract<Change, { resource: string }>;

export function hasCondition({ conditions }: Pick<Bearer, 'conditions'>, name: string): boolean {
  return conditions.some((condition) => sameName(condition.name, name));
}

function without(bearer: Bearer, name: string): Bearer {
  return { ...bearer, conditions: bearer.conditions.filter((condition) => !sameName(condition.name, name)) };
}

function afflicted(bearer: Bearer, condition: Condition): Bearer {
  return { ...bearer, conditions: [...without(bearer, condition.name).conditions, condition] };
}

function injured({ sheets }: Rules, bearer: Bearer, amount: number): Bearer {
  return { ...bearer, sheet: sheets.injure(bearer.sheet, amount) };
}

function tired({ sheets }: Rules, bearer: Bearer, levels: number, atLeast: number): Bearer {
  const strain = sheets.vitals(bearer.sheet).strain ?? refuse(`${bearer.name} cannot tire.`);
  if (strain.level + levels < 0) refuse(`${bearer.name} has no ${strain.name}.`);
  const level = Math.max(strain.level + levels, atLeast);
  if (level > strain.levels.length + 1) refuse(`${bearer.name} can take no more ${strain.name}.`);
  return { ...bearer, sheet: { ...bearer.sheet, [strain.field]: level } };
}

function changed(
  rules: Rules,
  world: World,
  bearer: Bearer,
  change: Exclude<Change, ResourceChange | { kind: 'hit' }>,
): Bearer {
  const { name } = bearer;
  const { gauge, out } = rules.sheets.vitals(bearer.sheet);
  switch (change.kind) {
    case 'mend': {
      const injury = world.injuryFrom(change.of);
      if (injury === 0) refuse('That damage does no wound.');
      const mended = injured(rules, bearer, -Math.min(change.amount, injury));
      return change.amount >= injury ? without(mended, change.ends) : mended;
    }
    case 'injure': {
      const after = injured(rules, bearer, change.amount);
      if (rules.sheets.vitals(after.sheet).gauge.value !== gauge.value) return after;
      return refuse(change.amount > 0 ? `${name} can take no more harm.` : `${name} is not hurt.`);
    }
    case 'knockOut':
      if (out) refuse(`${name} is out already.`);
      return injured(rules, bearer, gauge.fills ? gauge.max - gauge.value : gauge.value);
    case 'tire':
      return tired(rules, bearer, change.levels, change.atLeast);
    case 'afflict':
      return afflicted(bearer, change.condition);
    case 'recover':
      if (!hasCondition(bearer, change.condition)) refuse(`${name} is not ${change.condition}.`);
      return change.succeeds ? without(bearer, change.condition) : bearer;
    case 'endRound': {
      const counted = bearer.conditions.map((one) => ({ ...one, rounds: one.rounds && one.rounds - 1 }));
      return { ...bearer, conditions: counted.filter(({ rounds }) => rounds !== 0) };
    }
    case 'replace':
      return { ...bearer, sheet: change.sheet };
    case 'edit': {
      const sheet = sheetSchema.parse({ ...bearer.sheet, ...change.fields });
      return { ...bearer, sheet: rules.sheets.settle(sheet, bearer.sheet, change.side) };
    }
  }
}

function nextAmount(
  owner: string,
  resource: Resource,
  held: number,
  change: ResourceChange,
  range: { least: number; most: number },
): number {
  if (change.kind === 'set') return clamp(change.value, range.least, range.most);
  if (change.needs > 0 && held < change.needs)
    refuse(`${owner} has ${held > 0 ? `only ${held}` : 'no'} ${resource.name} left.`);
  return clamp(held + change.amount, range.least, Math.max(range.most, held));
}

/** Whoever has none of a shared resource draws on the GM's pool. */
function changeResource(
  rules: Rules,
  world: World,
  after: Aftermath,
  bearer: Bearer | null,
  change: ResourceChange,
): void {
  const resource = resourceOf(rules, change.resource);
  const { field } = resource;
  const range = bearer && resource.range(bearer.sheet);
  if (bearer && range) {
    const amount = nextAmount(bearer.name, resource, amountOf(bearer.sheet, resource), change, range);
    after.bearers.set(bearer.id, { ...bearer, sheet: { ...bearer.sheet, [field]: amount } });
  } else if (resource.shared) {
    const held = after.pools[field] ?? world.players;
    after.pools = {
      ...after.pools,
      [field]: nextAmount(POOL_OWNER, resource, held, change, { least: 0, most: MOST_IN_A_POOL }),
    };
  }
}

function moved(name: string, from: number, to: number): ChangeResult['figures'] {
  return from === to ? [] : [{ name, by: to - from, to }];
}

function resultFor(rules: Rules, before: Bearer, after: Bearer): ChangeResult {
  const was = rules.sheets.vitals(before.sheet);
  const { gauge, strain } = rules.sheets.vitals(after.sheet);
  const missingFrom = (other: Bearer, { conditions }: Bearer): string[] =>
    conditions.map(({ name }) => name).filter((name) => !hasCondition(other, name));
  return {
    name: before.name,
    figures: [
      ...rules.resources.flatMap((one) =>
        moved(one.name, amountOf(before.sheet, one), amountOf(after.sheet, one)),
      ),
      ...moved(gauge.name, was.gauge.value, gauge.value),
      ...(strain ? moved(strain.name, was.strain?.level ?? 0, strain.level) : []),
    ],
    added: missingFrom(before, after),
    removed: missingFrom(after, before),
  };
}

function resultsOf(rules: Rules, world: World, { bearers, pools }: Aftermath): ChangeResult[] {
  const figures = rules.resources.flatMap(({ field, name }) =>
    moved(name, world.pools[field] ?? world.players, pools[field] ?? world.players),
  );
  const results = [
    ...[...bearers].map(([id, after]) => resultFor(rules, world.bearer(id), after)),
    { name: POOL_OWNER, figures, added: [], removed: [] },
  ];
  return results.filter((result) => result.figures.length + result.added.length + result.removed.length > 0);
}

/** Works out what changes come to, or refuses them all. The world is left as it is. */
export function carryOut(rules: Rules, world: World, changes: AimedChange[]): Aftermath {
  const after: Aftermath = { bearers: new Map(), pools: world.pools, harm: null, results: [] };
  for (const { who, change } of changes) {
    const bearer = who === null ? null : (after.bearers.get(who) ?? world.bearer(who));
    if ('resource' in change) {
      changeResource(rules, world, after, bearer, change);
    } else if (bearer && change.kind === 'hit') {
      after.harm = rules.damage.harm(bearer, change.total, change);
      const conditions = after.harm.added.map((name) => ({ name, rounds: null }));
      after.bearers.set(bearer.id, conditions.reduce(afflicted, injured(rules, bearer, after.harm.injury)));
    } else if (bearer && change.kind !== 'hit') {
      after.bearers.set(bearer.id, changed(rules, world, bearer, change));
    }
  }
  // A hit is told by its harm.
  return { ...after, results: after.harm ? [] : resultsOf(rules, world, after) };
}
