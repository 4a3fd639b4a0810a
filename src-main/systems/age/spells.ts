import type { AgeSheet } from '#shared/systems/age/sheet';
import { castAction } from '../../rules/casting.ts';
import type { Action, Resource } from '../../rules/mechanics.ts';
import type { AgeEdition } from './editions.ts';

export const MANA: Resource<AgeSheet> = {
  field: 'mana',
  name: 'mana',
  one: 'a point of mana',
  style: 'gauge',
  words: ['mana', 'mp'],
  shared: false,
  range: ({ maxMana }) => ({ least: 0, most: maxMana }),
};

export function spellAction(edition: AgeEdition): Action<AgeSheet> {
  return castAction({
    help: ['oswin cast ember', 'A spell, paid in mana'],
    resource: MANA,
    spells: ({ spells }) => spells.map((spell) => ({ ...spell, trait: spell.trait || edition.castingTrait })),
    price: (cost, { verdict }) =>
      verdict === 'success' ? cost : Math.ceil(cost * edition.failedCastingShare),
  });
}
