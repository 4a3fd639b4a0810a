import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import { rollersOf, targetsOf, type Actor, type Harm, type Outcome } from '#shared/roll';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { counted, listed } from '#shared/words';
import { afflict, hasCondition, recover } from '../../rules/conditions.ts';
import { applying, isDamage, needDamage, waitingWith } from '../../rules/damage.ts';
import { targetNames, type Action, type FollowUp, type Move, type Roll } from '../../rules/mechanics.ts';
import { spendBenny } from './bennies.ts';
import { DEFENDING, PRONE, SHAKEN, STUNNED, VULNERABLE } from './conditions.ts';
import { raisesOf } from './judge.ts';

// Rolls and moves that end a condition, or take back wounds.

export function reaction(kind: string, title: string, words: string[]): Pick<Action, 'facts' | 'reacts'> {
  return { facts: { kind, words, title, needs: [], together: true, personal: true }, reacts: true };
}

/** One for a success, and one for each raise. */
export function successesOf(outcome: Outcome): number {
  return outcome.verdict === 'success' ? 1 + raisesOf(outcome) : 0;
}

export const UNSHAKE: Action<SavageSheet> = {
  ...reaction('recover', 'Recover from', ['unshake']),
  help: ['kelt unshake · kelt unshake benny', 'End Shaken by a Spirit roll, or with a Benny'],
  prompt: { condition: SHAKEN, label: 'Recover' },
  plan: () => ({ trait: 'Spirit' }),
  words: () => 'tries to recover',
  changes: ({ actor, outcome }) => [recover(actor, SHAKEN, outcome.verdict === 'success')],
};

export const PAY_TO_UNSHAKE: Move<SavageSheet> = {
  kind: 'payToRecover',
  words: ['unshake benny', 'benny unshake'],
  ends: SHAKEN,
  offers: (bearer) => (hasCondition(bearer, SHAKEN) ? [{ label: 'Benny' }] : []),
  changes: ({ id }) => [recover(id, SHAKEN), spendBenny(id)],
};

export const UNSTUN: Action<SavageSheet> = {
  ...reaction('unstun', 'Recover from', ['unstun', 'revive']),
  help: ['kelt unstun', 'End Stunned by a Vigor roll'],
  prompt: { condition: STUNNED, label: 'Come to' },
  plan: () => ({ trait: 'Vigor' }),
  words: () => 'tries to come to',
  changes({ actor, outcome }) {
    const successes = successesOf(outcome);
    const after = afflict(actor, VULNERABLE, { until: successes > 1 ? 'turnEnd' : 'nextTurnEnd' });
    return [recover(actor, STUNNED, successes > 0), ...(successes > 0 ? [after] : [])];
  },
};

export const SOAK_ACTION: Action<SavageSheet> = {
  ...reaction('soak', 'Soak', []),
  shownAs: 'Soak',
  // The wounds that are being soaked give no penalty yet.
  plan: ({ actor: { sheet }, figures: { wounds = 0, before = 0 } }) => ({
    trait: 'Vigor',
    figures: { wounds },
    sheet: { ...sheet, wounds: Math.min(before, sheet.wounds) },
  }),
  words: () => 'soaks',
  changes: ({ actor, outcome, parent }) =>
    parent === null
      ? []
      : [
          spendBenny(actor),
          { who: actor, change: { kind: 'mend', of: parent, amount: successesOf(outcome), ends: SHAKEN } },
        ],
};

/** The targets of a damage roll who are wounded by it and have not rolled to soak it. */
function soakers(roll: Roll): { target: Actor; harm: Harm; place: number }[] {
  if (!isDamage(roll)) return [];
  return roll.open.flatMap((place) => {
    const target = roll.record.damage.targets[place];
    const harm = roll.harms[place];
    return target && harm && harm.injury > 0 ? { target, harm, place } : [];
  });
}

/** Applies the damage if that is still to do, and then rolls to take its wounds back. */
export const SOAK: FollowUp = {
  kind: 'soak',
  word: 'soak',
  help: ['soak · soak kelt = 5 2', 'After damage: spend a Benny and roll Vigor'],
  takes: ['faces', 'modifier', 'visibility', 'who'],
  find(recent, who) {
    const isTheirs = ({ id }: Actor): boolean => !who || id === who.id;
    const latest = recent.find((roll) => isDamage(roll) && targetsOf(roll.record).some(isTheirs));
    if (!latest)
      return refuse(who ? `No damage has been rolled at ${who.name}.` : 'No damage has been rolled.');
    const hits = latest.parent?.followers ?? [latest];
    const open = hits.filter((roll) => soakers(roll).some(({ target }) => isTheirs(target)));
    const names = [
      ...new Set(open.flatMap(soakers).flatMap(({ target }) => (isTheirs(target) ? target.name : []))),
    ];
    return names.length > 1 ? refuse(`Say who soaks: ${listed(names, 'or')}.`) : (open[0] ?? latest);
  },
  offers: (roll) =>
    soakers(roll).map(({ target }) => ({
      label: roll.harms.length > 1 ? `Soak for ${target.name}` : 'Soak',
      who: target.id ?? undefined,
      urgency: 'plain',
    })),
  run(roll, { who }, { bearer }) {
    const damage = needDamage(roll);
    const isTheirs = (actor: Actor): boolean => who === null || actor.id === who;
    const [soaker] = soakers(damage).filter(({ target }) => isTheirs(target));
    if (!soaker && damage.followers.some(({ record }) => rollersOf(record).some(isTheirs)))
      refuse('That damage has had its Soak roll. “benny” rerolls it.');
    if (!soaker) refuse('That damage does no wound, so there is nothing to soak.');
    const { id, name } = bearer(soaker.target.id);
    const { injury: wounds, before } = soaker.harm;
    const landing = waitingWith(damage).filter((other) => other.id <= damage.id);
    return {
      label: `${name} spends a Benny to soak ${counted(wounds, 'wound')}`,
      deeds: [
        ...landing.map(applying),
        {
          do: 'test',
          place: soaker.place,
          who: id,
          action: SOAK_ACTION.facts.kind,
          figures: { wounds, before },
        },
      ],
    };
  },
};

/** A success heals one wound, and a raise two. */
export function healing(targets: number[], outcome: Outcome): AimedChange[] {
  const amount = 0 - Math.min(2, successesOf(outcome));
  return targets.map((who) => ({ who, change: { kind: 'injure', amount, lenient: true } }));
}

export const HEAL: Action<SavageSheet> = {
  facts: { kind: 'heal', words: ['heal', 'treat'], title: 'Heal', needs: ['target'], personal: false },
  help: ['wren heals marlow', 'A Healing roll: one wound, or two with a raise'],
  helps: () => true,
  plan({ targets: [patient] }) {
    if (patient?.sheet.wounds === 0) refuse(`${patient.name} is not hurt.`);
    return { trait: 'Healing' };
  },
  words: (purpose) => `treats ${targetNames(purpose)}`,
  changes: ({ targets, outcome }) =>
    outcome.verdict === 'snake-eyes'
      ? targets.map((who) => ({ who, change: { kind: 'injure', amount: 1, lenient: true } }))
      : healing(targets, outcome),
};

export const DEFEND: Move<SavageSheet> = {
  kind: 'defend',
  words: ['defend'],
  help: ['kelt defends · kelt stands', 'More Parry until their next turn; no longer Prone'],
  offers: (bearer) => (hasCondition(bearer, DEFENDING) ? [] : [{ label: 'Defend' }]),
  changes: ({ id }) => [afflict(id, DEFENDING)],
};

export const STAND: Move<SavageSheet> = {
  kind: 'stand',
  words: ['stand', 'stand up', 'get up'],
  offers: () => [],
  changes: ({ id }) => [recover(id, PRONE)],
};
