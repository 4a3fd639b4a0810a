import type { AimedChange } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { counted } from '#shared/words';
import { applying, isDamage, latestDamage, needDamage } from '../../rules/attacks.ts';
import type { Action, FollowUp } from '../../rules/mechanics.ts';
import { spendBenny } from './bennies.ts';
import { SHAKEN } from './catalogue.ts';
import { raisesOf } from './judge.ts';

function unshaking(who: number | null, succeeds: boolean): AimedChange {
  return { who, change: { kind: 'recover', condition: SHAKEN, succeeds } };
}

export const UNSHAKE: Action<SavageSheet> = {
  facts: {
    kind: 'recover',
    words: ['unshake'],
    title: 'Recover from',
    needs: [],
    options: [],
    personal: true,
  },
  help: ['kelt unshake · kelt unshake benny', 'End Shaken by a Spirit roll, or with a Benny'],
  effectWord: 'unshake',
  prompt: { condition: SHAKEN, label: 'Recover…' },
  instead: {
    word: 'benny',
    label: 'Benny',
    meaning: 'Spend a Benny to end it',
    changes: (actor) => [unshaking(actor, true), spendBenny(actor)],
  },
  plan: () => ({ trait: 'Spirit' }),
  words: () => 'tries to recover',
  changes: ({ actor, outcome }) => [unshaking(actor, outcome.verdict === 'success')],
};

export const SOAK_ACTION: Action<SavageSheet> = {
  facts: { kind: 'soak', words: [], title: 'Soak', needs: [], options: [], personal: true },
  effectWord: 'soak',
  shownAs: 'Soak',
  // The wounds that are being soaked give no penalty yet.
  plan: ({ actor: { sheet }, options: { wounds = 0 } }) => ({
    trait: 'Vigor',
    figures: { wounds },
    sheet: { ...sheet, wounds: Math.max(0, sheet.wounds - wounds) },
  }),
  words: () => 'soaks',
  changes({ actor, outcome, parent }) {
    const amount = outcome.verdict === 'success' ? 1 + raisesOf(outcome) : 0;
    if (parent === null) return [];
    return [spendBenny(actor), { who: actor, change: { kind: 'mend', of: parent, amount, ends: SHAKEN } }];
  },
};

/** Applies the damage if that is still to do, and then rolls to take its wounds back. */
export const SOAK: FollowUp = {
  kind: 'soak',
  word: 'soak',
  help: ['soak · soak kelt = 5 2', 'After damage: spend a Benny and roll Vigor'],
  takes: ['faces', 'modifier', 'visibility', 'who'],
  find: (recent, who) =>
    who
      ? (recent.find((roll) => isDamage(roll) && roll.record.damage.target.id === who.id) ??
        refuse(`No damage has been rolled at ${who.name}.`))
      : latestDamage(recent),
  offers: (roll) =>
    roll.harm?.injury && roll.followers.length === 0 ? [{ label: 'Soak', urgency: 'plain' }] : [],
  run(roll, _request, { bearer }) {
    const damage = needDamage(roll);
    const { applied, target } = damage.record.damage;
    const wounds = damage.harm?.injury ?? 0;
    if (wounds === 0) refuse('That damage does no wound, so there is nothing to soak.');
    if (damage.followers.length > 0) refuse('That damage has had its Soak roll. “benny” rerolls it.');
    const { id, name } = bearer(target.id);
    return {
      label: `${name} spends a Benny to soak ${counted(wounds, 'wound')}`,
      deeds: [
        ...(applied ? [] : [applying(damage)]),
        { do: 'test', who: id, action: SOAK_ACTION.facts.kind, options: { wounds } },
      ],
    };
  },
};
