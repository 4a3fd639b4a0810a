import { shareOf, targetsOf, type Actor, type RollRecord, type Shot, type Side } from '#shared/roll';
import { actionOf, targetNames, type Action, type ActionRecord } from './mechanics.ts';
import type { Rules } from './system.ts';

// What an attack is in any system, and which of its dice have hit.

export const ATTACK = {
  facts: {
    kind: 'attack',
    words: ['attack', 'hit', 'stab', 'shoot', 'fire', 'throw', 'punch'],
    title: 'Attack with',
    needs: ['target', 'item'],
    together: true,
    personal: false,
  },
  manners: {
    stab: { tag: 'melee' },
    shoot: { tag: 'ranged' },
    fire: { tag: 'ranged' },
    throw: { tag: 'throwable' },
    punch: { tag: 'unarmed' },
  },
  dealsDamage: () => true,
  words: (purpose) => `attacks ${targetNames(purpose)} with ${purpose.item}`,
} satisfies Partial<Action>;

export const ATTACK_WORDS = {
  attack: ['to attack', 'attacks', 'hit'],
  melee: ['in melee', 'melee'],
  ranged: ['at range', 'ranged', 'shots'],
  unarmed: ['unarmed', 'fists'],
};

export interface Hit {
  side: Side;
  shot: Shot;
  targets: Actor[];
}

export function dealsDamage(rules: Rules, record: RollRecord): record is ActionRecord {
  const purpose = record.kind === 'test' && record.purpose;
  return Boolean(purpose && actionOf(rules, purpose.kind).dealsDamage?.(purpose));
}

export function hitsOf(rules: Rules, record: RollRecord): Hit[] {
  if (!dealsDamage(rules, record)) return [];
  return record.sides.flatMap((side, index, { length }) => {
    const { outcome } = side;
    const targets = shareOf(record.purpose.targets, index, length);
    const shots = outcome.shots.length > 0 ? outcome.shots : [outcome];
    return shots.filter(({ verdict }) => verdict === 'success').map((shot) => ({ side, shot, targets }));
  });
}

/** A key for each roll that can follow this one. It changes with whatever that roll's dice or target rest on. */
export function openingsOf(rules: Rules, record: RollRecord): string[] {
  if (record.kind === 'dice') return targetsOf(record).map(({ id }) => `at ${id}`);
  const { purpose } = record;
  if (!purpose) return [];
  return hitsOf(rules, record).map(({ side, shot, targets }) =>
    [
      `${side.actor.id} at ${targets.map(({ id }) => id)} with ${purpose.item}`,
      rules.damage.bonusFor?.(shot, purpose),
      purpose.figures.range,
      ...side.carries.map(({ amount }) => amount),
    ].join(' '),
  );
}
