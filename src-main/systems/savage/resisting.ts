import type { Purpose } from '#shared/records';
import { refuse } from '#shared/refusal';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { CAST, refuseOneOfSeveral, RESIST } from '../../rules/casting.ts';
import { inflict } from '../../rules/conditions.ts';
import { onRolls } from '../../rules/effects.ts';
import {
  actionOf,
  barOf,
  takenAs,
  targetNames,
  type Action,
  type ActionPlan,
  type ActionRecord,
  type FollowUp,
  type Roll,
} from '../../rules/mechanics.ts';
import { sameName } from '../../rules/names.ts';
import type { SavageEdition } from './editions.ts';
import { raisesOf } from './judge.ts';
import { reaction } from './recovery.ts';
import type { Resistance } from './usual-powers.ts';

// The roll that a power's targets make against it, each for themselves.

export function resistanceTo({ resistances }: SavageEdition, power: string): Resistance {
  return Object.entries(resistances).find(([known]) => sameName(known, power))?.[1] ?? {};
}

export function hasResistedPowers({ resistances }: SavageEdition): boolean {
  return Object.values(resistances).some(({ rolls }) => rolls);
}

function isStrong({ sides: [caster] }: ActionRecord): boolean {
  return caster !== undefined && raisesOf(caster.outcome) > 0;
}

/** A key for the roll that a casting calls for, or null if it calls for none. */
export function resistanceDue(casting: ActionRecord): string | null {
  const { figures, targets, item } = casting.purpose;
  const isDue = figures.resisted && casting.sides[0]?.outcome.verdict === 'success';
  return isDue ? `${targets.map(({ id }) => id)} resist ${item} ${isStrong(casting)}` : null;
}

/** What a raise on the casting means for the roll against it. */
export function againstPower({ strong }: Partial<Purpose['figures']>): ActionPlan<SavageSheet> {
  return strong
    ? { figures: { strong }, sources: [{ name: 'cast with a raise', effects: [onRolls(-2)] }] }
    : {};
}

export const RESIST_ACTION: Action<SavageSheet> = {
  ...reaction(RESIST, 'Resist', []),
  plan: ({ figures }) => againstPower(figures),
  answering(record, { purpose: { item, gives, figures } }) {
    return { ...record, purpose: { ...record.purpose, item, gives: figures.onFailure ? gives : undefined } };
  },
  words: ({ item }) => `against ${item}`,
  changes: ({ actor, purpose: { gives }, outcome }) =>
    gives && outcome.verdict !== 'success' ? inflict(actor, gives) : [],
};

function isDue(roll?: Roll): boolean {
  const casting = roll && takenAs(CAST, roll.record);
  return Boolean(casting && resistanceDue(casting) && roll.open.length > 0);
}

export function resisting(edition: SavageEdition): FollowUp {
  return {
    kind: RESIST,
    word: RESIST,
    takes: ['who', 'faces', 'modifier', 'visibility'],
    find: (recent) => recent.find(isDue) ?? refuse('No power is waiting to be resisted.'),
    isNext: ([latest]) => isDue(latest),
    offers: (roll) => (isDue(roll) ? [{ label: 'Resist', urgency: 'due' }] : []),
    run(roll, request, { rules, bearer }) {
      const casting = takenAs(CAST, roll.record);
      if (!casting || !isDue(roll)) refuse('That roll is not waiting to be resisted.');
      refuseOneOfSeveral(casting.purpose, request.who);
      const { item, targets } = casting.purpose;
      const { rolls: trait, as: action = RESIST } = resistanceTo(edition, item);
      const able = targets.filter(({ id }) => !barOf(actionOf(rules, action), bearer(id)));
      if (able.length === 0) refuse(`${item} has no hold on ${targetNames({ targets })}.`);
      const who = able.flatMap(({ id }) => id ?? []);
      return {
        label: `Roll ${trait} for ${targetNames({ targets: able })}, against ${item}`,
        deeds: [{ do: 'test', place: 0, who, trait, action, figures: { strong: Number(isStrong(casting)) } }],
      };
    },
  };
}
