import { dotted } from '#shared/paper';
import { refuse } from '#shared/refusal';
import { isHarmful, rollersOf, type Damage, type Harm } from '#shared/roll';
import type { EntryView } from '#shared/views';
import { isDamage, latestDamage, needDamage, type DamageRoll } from './damage.ts';
import { latestOf, type Deed, type FollowUp, type Roll } from './mechanics.ts';
import type { Rules } from './system.ts';

// Applying damage or healing that has been rolled, in any system.

function isWaiting(roll: Roll): roll is DamageRoll {
  return isDamage(roll) && !roll.record.damage.applied;
}

function doesHarm({ harms }: Roll): boolean {
  return harms.some(isHarmful);
}

/** Of a damage roll and the others from the same attack, those that have not been applied. */
export function waitingWith(roll: Roll): DamageRoll[] {
  return (roll.parent?.followers ?? [roll]).filter(isWaiting);
}

export function applying({ id, record, harms }: DamageRoll): Deed {
  return { do: 'revise', entry: id, record: { ...record, damage: { ...record.damage, applied: harms } } };
}

/** For each target: how the number was reached, and what it does. */
export function harmsWords(rules: Rules, { targets, heals }: Damage, harms: Harm[]): EntryView['harms'] {
  const healing = ({ injury }: Harm): { working: string; result: string } => ({
    working: '',
    result: injury === 0 ? 'No change' : `${-injury} healed`,
  });
  return harms.map((harm, place) => ({
    name: targets[place]?.name ?? '',
    ...(heals ? healing(harm) : rules.damage.words(harm)),
  }));
}

function appliedWords(rules: Rules, rolls: DamageRoll[]): string {
  const rows = rolls.flatMap(({ record, harms }) => harmsWords(rules, record.damage, harms));
  const words = rows.map(
    ({ name, working, result }) => `${name}: ${dotted([rows.length === 1 && working, result])}`,
  );
  return `Apply to ${words.join('; ')}`;
}

export const APPLY: FollowUp = {
  kind: 'apply',
  word: 'apply',
  takes: [],
  /** The latest damage, and once all of that has been applied, an earlier one. */
  find(recent) {
    const latest = latestDamage(recent);
    const [newest] = recent;
    const attackers = newest?.dealsDamage && newest.followers.length === 0 ? rollersOf(newest.record) : null;
    if (attackers && !attackers.some(({ id }) => id === latest.record.actor?.id))
      refuse('The latest attack has no damage. “apply all” takes what is waiting from earlier.');
    return waitingWith(latest)[0] ?? recent.filter(isWaiting).find(doesHarm) ?? latest;
  },
  isNext: ([latest]) => Boolean(latest && isDamage(latest) && waitingWith(latest).some(doesHarm)),
  offers(roll) {
    const together = isWaiting(roll) ? waitingWith(roll) : [];
    if (together.at(-1)?.id !== roll.id) return [];
    return [
      {
        label: together.length > 1 ? `Apply ${together.length} rolls` : 'Apply',
        urgency: together.some(doesHarm) ? 'due' : 'first',
      },
    ];
  },
  run(roll, _request, { rules }) {
    if (!isWaiting(needDamage(roll))) refuse('That damage has been applied.');
    const together = waitingWith(roll);
    return { label: appliedWords(rules, together), deeds: together.map(applying) };
  },
};

/** For someone who resists that kind of harm. Taken again, it is whole once more. */
export const HALVE: FollowUp = {
  kind: 'halve',
  word: 'halve',
  help: ['Wounds and conditions', 'Half damage', '{foe} takes 2d6', 'halve'],
  takes: [],
  find: latestDamage,
  offers: (roll) =>
    isDamage(roll) && !roll.record.damage.heals
      ? [{ label: roll.record.damage.halved ? 'Whole damage' : 'Halve the damage', urgency: 'seldom' }]
      : [],
  run(roll) {
    const { record } = needDamage(roll);
    const { halved, ...damage } = record.damage;
    return {
      label: halved ? 'Count the whole damage' : 'Halve the damage',
      deeds: [{ do: 'revise', record: { ...record, damage: halved ? damage : { ...damage, halved: true } } }],
    };
  },
};

/** Every damage that is waiting, whichever attack it is from. */
export const APPLY_ALL: FollowUp = {
  ...APPLY,
  kind: 'applyAll',
  word: 'apply all',
  find: latestOf,
  isNext: undefined,
  offers: () => [],
  run(_latest, _request, { rules, recent }) {
    const waiting = recent().filter(isWaiting).reverse();
    if (waiting.length === 0) refuse('No damage is waiting.');
    return { label: appliedWords(rules, waiting), deeds: waiting.map(applying) };
  },
};
