import { toEach, type AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { Outcome } from '#shared/roll';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { DEAD, hasCondition, recover } from '../../rules/conditions.ts';
import { targetNames, type Action } from '../../rules/mechanics.ts';
import { BLEEDING_OUT } from './conditions.ts';
import { successesOf } from './judge.ts';

/** A success heals one wound, and a raise two. */
export function healing(targets: number[], outcome: Outcome): AimedChange[] {
  const amount = 0 - Math.min(2, successesOf(outcome));
  return toEach(targets, { kind: 'injure', amount, lenient: true });
}

function treated(targets: number[], outcome: Outcome): AimedChange[] {
  const isBotched = outcome.verdict === 'snake-eyes';
  return isBotched
    ? toEach(targets, { kind: 'injure', amount: 1, lenient: true, worsens: true })
    : healing(targets, outcome);
}

export const HEAL: Action<SavageSheet> = {
  facts: { kind: 'heal', words: ['heal', 'treat'], title: 'Heal', needs: ['target'], personal: false },
  help: ['Wounds and conditions', 'A Healing roll', 'hurt {friend} 1', '{hero} heals {friend}'],
  helps: () => true,
  plan({ targets: [patient] }) {
    if (patient && hasCondition(patient, DEAD)) refuse(`${patient.name} is ${DEAD}.`);
    if (patient?.sheet.wounds === 0) refuse(`${patient.name} is not hurt.`);
    return { trait: 'Healing' };
  },
  words: (purpose) => `treats ${targetNames(purpose)}`,
  changes: ({ targets, outcome }) => treated(targets, outcome),
};

export const STAUNCH: Action<SavageSheet> = {
  facts: {
    kind: 'staunch',
    words: ['tend', 'stabilize', 'stabilise'],
    title: 'Stabilize',
    needs: ['target'],
    seldom: true,
    personal: false,
  },
  helps: () => true,
  plan: ({ targets: [patient] }) =>
    patient && !hasCondition(patient, BLEEDING_OUT)
      ? refuse(`${patient.name} is not ${BLEEDING_OUT}.`)
      : { trait: 'Healing' },
  words: (purpose) => `stabilizes ${targetNames(purpose)}`,
  changes: ({ targets, outcome }) =>
    targets.map((who) => recover(who, BLEEDING_OUT, outcome.verdict === 'success')),
};

const FAST_REGENERATION = /^fast regeneration|^regeneration\W+fast/i;

export const NATURAL_HEALING: Action<SavageSheet> = {
  facts: {
    kind: 'mend',
    words: ['natural healing'],
    title: 'Natural healing',
    needs: [],
    together: true,

    seldom: true,
    personal: false,
  },
  help: ['Rewards and rest', 'Natural healing', 'hurt {hero} 1', '{hero} natural healing'],
  reacts: true,
  forParty: true,
  exempt: ({ name, sheet }) => (sheet.wounds === 0 ? `${name} is not hurt.` : null),
  dueBy: ({ sheet }) =>
    sheet.wounds > 0
      ? sheet.edges.find(({ name, note, use }) => use === 'on' && FAST_REGENERATION.test(`${name} ${note}`))
          ?.name
      : undefined,
  plan: () => ({ trait: 'Vigor' }),
  words: () => 'heals naturally',
  changes: ({ actor, outcome }) => treated([actor], outcome),
};
