import type { ActionFacts } from '#shared/edition';
import { refuse } from '#shared/refusal';
import {
  isHarmful,
  rollersOf,
  type ArmorUse,
  type Damage,
  type DiceRecord,
  type RollRecord,
  type Shot,
} from '#shared/roll';
import { plusOrNothing } from '#shared/words';
import { tidyNotation } from './dice/notation.ts';
import { gather } from './effects.ts';
import type { Action, Choice, Deed, FollowUp, Roll } from './mechanics.ts';
import type { Rules } from './system.ts';

// What an attack and its damage are in any system. Each system lists these among its own mechanics.

const FACTS: ActionFacts = {
  kind: 'attack',
  words: ['attack', 'attacks'],
  title: 'Attack with',
  needs: ['target', 'item'],
  options: [],
  personal: false,
};

export const ATTACK = {
  facts: FACTS,
  effectWord: 'attack',
  dealsDamage: true,
  words: ({ target, item }) => `attacks ${target?.name} with ${item}`,
} satisfies Partial<Action>;

export type DamageRoll = Roll<DiceRecord & { damage: Damage }>;

function isAttack(record: RollRecord): boolean {
  return record.kind === 'test' && record.purpose?.kind === FACTS.kind;
}

export function isDamage(roll: Roll): roll is DamageRoll {
  return roll.record.kind === 'dice' && roll.record.damage !== null;
}

function hitsOf(record: RollRecord): Shot[] {
  const outcome = record.kind === 'test' && isAttack(record) ? record.sides[0]?.outcome : undefined;
  if (!outcome) return [];
  return (outcome.shots.length > 0 ? outcome.shots : [outcome]).filter(
    ({ verdict }) => verdict === 'success',
  );
}

/** A key for each roll that can follow this one. It changes with whatever that roll's dice or target rest on. */
export function openingsOf({ damage }: Rules, record: RollRecord): string[] {
  if (record.kind === 'dice') return record.damage ? [`at ${record.damage.target.id}`] : [];
  const blow = `${rollersOf(record)[0]?.id} at ${record.purpose?.target?.id} with ${record.purpose?.item}`;
  return hitsOf(record).map((hit) => `${blow} ${damage.bonusFor?.(hit) ?? ''}`);
}

function hitsLeft(roll: Roll): Shot[] {
  const hits = hitsOf(roll.record);
  return hits.length > 0 ? roll.open.flatMap((place) => hits[place] ?? []) : [];
}

export function needDamage(roll: Roll | undefined): DamageRoll {
  return roll && isDamage(roll) ? roll : refuse('No damage has been rolled.');
}

export function latestDamage(recent: Roll[]): DamageRoll {
  return needDamage(recent.find(isDamage));
}

const NO_ATTACK = 'Damage follows an attack. “hurt” works without one.';

/** `armorChoices` are the ways in which armor can count, where there is more than one. */
export function damageFollowUp(armorChoices: (Choice & { value: ArmorUse })[] = []): FollowUp {
  return {
    kind: 'damage',
    word: 'damage',
    help: ['damage · damage +1d6 · apply', 'After a hit: roll it, see what it would do, and do it'],
    takes: ['faces', 'modifier', 'visibility', 'dice', 'target'],
    choices: () => armorChoices,
    find: (recent, who) =>
      recent.find(({ record }) => isAttack(record) && (!who || rollersOf(record)[0]?.id === who.id)) ??
      refuse(who ? `${who.name} has not attacked.` : NO_ATTACK),
    isNext([latest]) {
      const attack = latest && isDamage(latest) ? latest.parent : latest;
      return Boolean(attack && hitsLeft(attack).length > 0);
    },
    offers: (roll) => (hitsLeft(roll).length > 0 ? [{ label: 'Damage', urgency: 'due' }] : []),
    run(roll, request, { rules, bearer }) {
      const { record } = roll;
      if (record.kind !== 'test' || !record.purpose || !isAttack(record)) refuse(NO_ATTACK);
      const attacker = bearer(rollersOf(record)[0]?.id ?? null);
      const [hit] = hitsLeft(roll);
      if (!hit)
        refuse(
          roll.followers.length > 0
            ? 'That attack’s damage has been rolled.'
            : `${attacker.name}’s attack missed.`,
        );

      const target = bearer(request.target ?? record.purpose.target?.id ?? null);
      const weapon = record.purpose.item;
      const off = record.request.sides[0]?.without ?? [];
      const effects = gather(rules, attacker, { on: 'damage' })
        .filter(({ source }) => source.kind !== 'feature' || !off.includes(source.name))
        .map(({ source, effect }) => ({ name: source.name, amount: effect.amount }));
      const amounts = effects.map(({ amount }) => String(amount));
      const more = [rules.damage.bonusFor?.(hit) ?? '', request.dice, ...amounts].filter(Boolean);
      const { ap, ...dice } = rules.damage.dice(attacker.sheet, weapon, more);
      const notation = tidyNotation(dice.notation.replaceAll('+-', '-') + plusOrNothing(request.modifier));
      const armor = armorChoices.find(({ value }) => value === request.choice)?.value ?? 'full';
      return {
        label: `Roll ${attacker.name}’s damage, ${notation}, at ${target.name}`,
        deeds: [
          {
            do: 'rollDamage',
            attacker: attacker.id,
            notation,
            damage: { target: target.id, weapon, effects, ap, armor },
          },
        ],
      };
    },
  };
}

function isWaiting(roll: Roll): boolean {
  return isDamage(roll) && !roll.record.damage.applied;
}

/** Of the latest damage and the others from the same attack, those that have not been applied. */
function waitingDamage(recent: Roll[]): Roll[] {
  return recent.find(isDamage)?.parent?.followers.filter(isWaiting) ?? [];
}

export function applying({ record, harm }: DamageRoll): Deed {
  return { do: 'revise', record: { ...record, damage: { ...record.damage, applied: harm } } };
}

export const APPLY: FollowUp = {
  kind: 'apply',
  word: 'apply',
  takes: [],
  /** The latest attack's, and once all of that has been applied, an earlier one's. */
  find(recent) {
    const latest = waitingDamage(recent);
    const waiting = latest.length > 0 ? latest : recent.filter(isWaiting);
    return waiting.find(({ harm }) => isHarmful(harm)) ?? latestDamage(recent);
  },
  isNext: (recent) =>
    recent.slice(0, 1).some(isDamage) && waitingDamage(recent).some(({ harm }) => isHarmful(harm)),
  offers: (roll) =>
    isWaiting(roll) ? [{ label: 'Apply', urgency: isHarmful(roll.harm) ? 'due' : 'first' }] : [],
  run(roll, _request, { rules }) {
    const damage = needDamage(roll);
    const { applied, target } = damage.record.damage;
    if (applied) refuse('That damage has been applied.');
    const { working, result } = rules.damage.words(
      damage.harm ?? refuse(`${target.name} has left the campaign.`),
    );
    return { label: `Apply to ${target.name}: ${working} · ${result}`, deeds: [applying(damage)] };
  },
};
