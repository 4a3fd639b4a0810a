import { refuse } from '#shared/refusal';
import type { Outcome } from '#shared/roll';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import type { Action, Resource } from '../../rules/mechanics.ts';
import type { SavageEdition } from './editions.ts';
import { raisesOf } from './judge.ts';

export const SUPPORT: Resource<SavageSheet> = {
  field: 'support',
  name: 'Support',
  one: 'a point of Support',
  style: 'bonus',
  words: [],
  shared: false,
  range: () => ({ least: -99, most: 99 }),
};

function supportFrom({ support }: SavageEdition, outcome: Outcome): number {
  if (outcome.verdict === 'success') return 1 + Math.min(raisesOf(outcome), support.mostFromRaises);
  return outcome.verdict === 'snake-eyes' ? support.onSnakeEyes : 0;
}

export function supportAction(edition: SavageEdition): Action<SavageSheet> {
  return {
    facts: {
      kind: 'support',
      words: ['support', 'supports'],
      title: 'To support',
      needs: ['target', 'trait'],
      options: [],
      personal: false,
    },
    help: ['ines support byrd taunt', 'Support for the lead’s next roll'],
    helps: true,
    plan: () => ({}),
    words: ({ target }) => `supports ${target?.name}`,
    changes: ({ purpose, outcome }) => [
      {
        who: purpose.target?.id ?? null,
        change: { kind: 'gain', resource: SUPPORT.field, amount: supportFrom(edition, outcome), needs: 0 },
      },
    ],
  };
}

export const GROUP_ROLL: Action<SavageSheet> = {
  facts: {
    kind: 'group',
    words: ['group'],
    title: 'For a group of Extras',
    needs: ['trait'],
    options: [],
    personal: false,
  },
  help: ['group smugglers stealth', 'Like Extras roll once, with a Wild Die'],
  forGroup: true,
  plan: ({ actor }) =>
    actor.sheet.wildCard ? refuse('A group roll is for Extras, and this is a Wild Card.') : {},
  words: () => 'rolls for the group',
};
