import { refuse } from '#shared/refusal';
import { clamp } from './amounts.ts';
import { amountOf, resourceOf, type Resource } from './mechanics.ts';
import type { Bearer, Rules } from './system.ts';
import type { Aftermath, ResourceChange, World } from './world.ts';

const MOST_IN_A_POOL = 999;
export const POOL_OWNER = 'The GM’s pool';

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

/** The GM's pool serves whoever can have none of a shared resource, and any of the GM's own who have run out. */
export function changeResource(
  rules: Rules,
  world: World,
  after: Aftermath,
  bearer: Bearer | null,
  change: ResourceChange,
): void {
  const resource = resourceOf(rules, change.resource);
  const { field } = resource;
  const range = bearer && resource.range(bearer.sheet);
  const isShort = bearer && change.kind === 'gain' && amountOf(bearer.sheet, resource) < change.needs;
  if (bearer && range && !(isShort && resource.shared && bearer.kind !== 'pc')) {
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
