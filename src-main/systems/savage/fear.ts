import type { SavageSheet } from '#shared/systems/savage/sheet';
import type { Action } from '../../rules/mechanics.ts';
import type { SavageEdition } from './editions.ts';
import { againstPower } from './resisting.ts';
import { figureSources } from './sources.ts';
import { FEAR_TABLE } from './tables.ts';
import { has } from './vocabulary.ts';

export function fearAction(edition: SavageEdition): Action<SavageSheet> {
  return {
    facts: { kind: 'fear', words: ['fear'], title: 'Fear', needs: [], together: true, personal: false },
    help: ['Rolls', 'Fear, for the party or for one', 'fear -2', '{hero} fear'],
    reacts: true,
    forParty: true,
    shownAs: 'Fear',
    table: FEAR_TABLE,
    exempt: (bearer) =>
      has(figureSources(edition, bearer), 'fearless') ? `${bearer.name} is Fearless.` : null,
    plan: ({ figures }) => ({ ...againstPower(figures), trait: 'Spirit' }),
    words: () => 'against Fear',
  };
}
