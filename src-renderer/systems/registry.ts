import type { HouseRules, Sheet, SystemId } from '#shared/systems/registry';
import { ageViews } from './age/index.ts';
import type { SystemViews } from './props.ts';
import { savageViews } from './savage/index.ts';

/** A campaign holds only sheets of its own system, so each system's views get only their own. */
export const SYSTEMS = { age: ageViews, savage: savageViews } as Record<
  SystemId,
  SystemViews<Sheet, HouseRules>
>;
