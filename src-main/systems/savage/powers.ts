import type { SavageSheet } from '#shared/systems/savage/sheet';
import { castAction } from '../../rules/casting.ts';
import type { Action, Resource } from '../../rules/mechanics.ts';
import type { SavageEdition } from './editions.ts';

export const POWER_POINTS: Resource<SavageSheet> = {
  field: 'powerPoints',
  name: 'Power Points',
  one: 'a Power Point',
  style: 'gauge',
  words: [],
  shared: false,
  range: ({ maxPowerPoints }) => ({ least: 0, most: maxPowerPoints }),
};

export function powerAction(edition: SavageEdition): Action<SavageSheet> {
  return castAction({
    help: ['wren cast fog', 'A power, paid in Power Points'],
    resource: POWER_POINTS,
    spells: ({ powers }) => powers.map(({ name, skill, cost }) => ({ name, trait: skill, tn: null, cost })),
    price: (cost, { verdict }) => (verdict === 'success' ? cost : Math.min(cost, edition.failedCastingCap)),
  });
}
