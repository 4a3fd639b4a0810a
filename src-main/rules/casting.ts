import { refuse } from '#shared/refusal';
import type { Outcome } from '#shared/roll';
import type { Sheet } from '#shared/systems/registry';
import { amountOf, spend, type Action, type Resource } from './mechanics.ts';

interface Casting<S extends Sheet> extends Pick<Action, 'help'> {
  resource: Resource<S>;
  spells(sheet: S): { name: string; trait: string; tn: number | null; cost: number }[];
  /** What is paid for a spell of this cost. */
  price(cost: number, outcome: Outcome): number;
}

/** Casting a spell or a power, in any system that pays for it from a resource. */
export function castAction<S extends Sheet>({ resource, spells, price, help }: Casting<S>): Action<S> {
  return {
    facts: {
      kind: 'cast',
      words: ['cast', 'casts'],
      title: 'Cast',
      needs: ['item'],
      options: [],
      personal: false,
    },
    help,
    effectWord: 'cast',
    items: spells,
    plan({ actor: { name, sheet }, item }) {
      const spell =
        spells(sheet).find((own) => own.name === item) ??
        refuse(`${name} has nothing called ${item} to cast.`);
      const left = amountOf(sheet, resource);
      if (spell.cost > left)
        refuse(`${spell.name} costs ${spell.cost} ${resource.name}, and ${name} has ${left}.`);
      return { trait: spell.trait, tn: spell.tn, figures: { cost: spell.cost } };
    },
    words: ({ item, figures }) => `casts ${item} for ${figures.cost}`,
    changes: ({
      actor,
      purpose: {
        figures: { cost = 0 },
      },
      outcome,
    }) => [spend(actor, resource.field, price(cost, outcome), cost)],
  };
}
