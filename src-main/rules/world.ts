import type { Change, ChangeResult, Pools } from '#shared/operation';
import type { Harm } from '#shared/roll';
import type { Bearer } from './system.ts';

/** How things stand before some changes. */
export interface World {
  bearer(id: number): Bearer;
  pools: Pools;
  players: number;
  /** Everyone who might bear a spell. */
  everyone(): number[];
  /** What later rolls take off the hit that is landing on someone. */
  mendOf(who: number): Mend | undefined;
  /** What the hit in an entry did to someone, and whether it has landed with its mending taken off. */
  hitOn(entry: number, who: number): { harm: Harm | undefined; mended: boolean };
}

/** How the changes leave those whom they touch. */
export interface Aftermath {
  bearers: Map<number, Bearer>;
  pools: Pools;
  harms: Harm[];
  results: ChangeResult[];
}

export type Mend = Extract<Change, { kind: 'mend' }>;

export type ResourceChange = Extract<Change, { resource: string }>;
