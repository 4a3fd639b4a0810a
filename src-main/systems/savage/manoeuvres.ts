import type { Condition } from '#shared/character';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { afflict, hasCondition, recover } from '../../rules/conditions.ts';
import { gather, onRolls } from '../../rules/effects.ts';
import { targetNames, type Action, type Move } from '../../rules/mechanics.ts';
import { forNextRoll } from '../../rules/options.ts';
import { BOUND, ENTANGLED } from './conditions.ts';
import type { SavageEdition } from './editions.ts';
import { successesOf } from './judge.ts';
import { figureSources } from './sources.ts';
import type { Flag } from './vocabulary.ts';

// What is done in a fight besides attacking.

const AIMING = 'Aiming';

export const AIM: Move<SavageSheet> = {
  kind: 'aim',
  words: ['aim', 'take aim'],
  offers: (bearer) =>
    hasCondition(bearer, AIMING) || !bearer.sheet.weapons.some(({ ranged }) => ranged)
      ? []
      : [{ label: 'Aim' }],
  changes: ({ id }) => [forNextRoll(id, AIMING, 'aim', 'nextTurnEnd')],
};

export function runMove(edition: SavageEdition): Move<SavageSheet> {
  return {
    kind: 'run',
    words: ['run', 'sprint'],
    help: [
      'Fights',
      'Run, with the running die; aim; two actions',
      '{hero} runs',
      '{shooter} aims',
      '{friend} 2 actions',
    ],
    dice(bearer) {
      const [own] = gather(figureSources(edition, bearer), { on: 'flag', flag: 'runningDie' satisfies Flag });
      return { notation: `d${own?.effect.amount ?? 6}`, label: 'Running die' };
    },
    offers: () => [{ label: 'Run' }],
    changes: ({ id }) => [afflict(id, 'running', { until: 'thisTurn', option: { id: 'running', count: 1 } })],
  };
}

export const EVADE: Action<SavageSheet> = {
  facts: {
    kind: 'evade',
    words: ['evade', 'dive'],
    title: 'Evade',
    needs: [],
    together: true,
    seldom: true,
    personal: false,
  },
  help: ['Fights', 'Evade a blast; push someone', '{hero} evades', '{hero} pushes {foe}'],
  reacts: true,
  plan: () => ({ trait: 'Agility', sources: [{ name: 'Evasion', effects: [onRolls(-2)] }] }),
  words: () => 'evades',
};

export const PUSH: Action<SavageSheet> = {
  facts: {
    kind: 'push',
    words: ['push', 'shove'],
    title: 'Push',
    needs: ['target'],
    seldom: true,
    personal: false,
  },
  plan: () => ({ trait: 'Strength', resistedBy: 'Strength' }),
  words: (purpose) => `pushes ${targetNames(purpose)}`,
};

export function interruptAction({ interruptsWith: trait }: SavageEdition): Action<SavageSheet> {
  return {
    facts: {
      kind: 'interrupt',
      words: ['interrupt'],
      title: 'Interrupt',
      needs: ['target'],
      seldom: true,
      personal: false,
    },
    help: ['Fights', 'Try to interrupt from Hold', '{hero} interrupts {foe}'],
    reacts: true,
    seizesTurn: true,
    plan: () => ({ trait, resistedBy: trait }),
    words: (purpose) => `tries to interrupt ${targetNames(purpose)}`,
  };
}

function heldBy(holder: number): Partial<Condition> {
  return { holder, until: 'fightEnd' };
}

export const GRAPPLE: Action<SavageSheet> = {
  facts: {
    kind: 'grapple',
    words: ['grapple', 'grab', 'wrestle'],
    title: 'Grapple',
    needs: ['target'],
    seldom: true,
    personal: false,
  },
  help: ['Fights', 'Grapple; break free', '{hero} grapples {foe} = 9 2 / 3 2', '{foe} breaks free'],
  plan: ({ targets }) => ({
    trait: 'Athletics',
    resistedBy: 'Athletics',
    figures: { held: Number(targets.some((target) => hasCondition(target, ENTANGLED))) },
  }),
  words: (purpose) => `grapples ${targetNames(purpose)}`,
  changes({ actor: holder, targets, purpose: { figures }, outcome }) {
    const successes = successesOf(outcome);
    if (successes === 0) return [];
    return targets.flatMap((victim) =>
      figures.held
        ? [recover(victim, ENTANGLED), afflict(victim, BOUND, heldBy(holder))]
        : afflict(victim, successes > 1 ? BOUND : ENTANGLED, heldBy(holder)),
    );
  },
};

export const BREAK_FREE: Action<SavageSheet> = {
  facts: {
    kind: 'breakFree',
    words: ['break free', 'break out', 'escape'],
    title: 'Break free',
    needs: [],
    seldom: true,
    personal: false,
  },
  exempt: (bearer) =>
    hasCondition(bearer, ENTANGLED) || hasCondition(bearer, BOUND)
      ? null
      : `${bearer.name} is neither ${ENTANGLED} nor ${BOUND}.`,
  against: ({ conditions }) => conditions.findLast(({ holder }) => holder)?.holder,
  plan: ({ actor, targets: [holder] }) => ({
    trait: 'Athletics',
    resistedBy: holder && 'Athletics',
    figures: { bound: Number(hasCondition(actor, BOUND)) },
  }),
  words: () => 'tries to break free',
  changes({ actor, targets: [holder], purpose: { figures }, outcome }) {
    const successes = successesOf(outcome);
    const loosened =
      figures.bound && successes === 1 ? [afflict(actor, ENTANGLED, holder ? heldBy(holder) : {})] : [];
    return [recover(actor, figures.bound ? BOUND : ENTANGLED, successes > 0), ...loosened];
  },
};
