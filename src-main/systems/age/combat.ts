import { refuse } from '#shared/refusal';
import type { ArmorUse } from '#shared/roll';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { plusOrNothing } from '#shared/words';
import { shooting, shotsSpent } from '../../rules/ammunition.ts';
import { waitingWith } from '../../rules/applying.ts';
import { ATTACK, type Hit } from '../../rules/attacks.ts';
import { BLOW } from '../../rules/checks.ts';
import { isDamage, latestDamage, needDamage } from '../../rules/damage.ts';
import type { Action, ActionRecord, FollowUp } from '../../rules/mechanics.ts';
import { purchasesOf } from '../../rules/purchases.ts';
import type { DamageRules } from '../../rules/system.ts';
import { DYING } from './conditions.ts';
import type { AgeEdition } from './editions.ts';
import { abilityOf, ageFigures, defenseOf } from './figures.ts';
import { spellDamage } from './spell-dice.ts';
import { boughtForDamage } from './stunts/effects.ts';
import { usesAmmunition, weaponsOf, weaponTags } from './weapons.ts';

const ARMOR_SHARE: Record<ArmorUse, number> = { full: 1, half: 0.5, none: 0 };

export const ARMOR_CHOICES = [
  { value: 'full', names: ['full'], label: 'Full armor', share: 'all' },
  { value: 'half', names: ['half'], label: 'Half armor', share: 'half' },
  { value: 'none', names: ['none', 'penetrating'], label: 'No armor', share: 'none' },
] satisfies { value: ArmorUse; names: string[]; label: string; share: string }[];

/** Each hit with what was bought for it, and a further one at a second target whose Defense the roll also reaches. */
function hitsWithStunts(record: ActionRecord, successes: Hit[]): Hit[] {
  return successes.flatMap((hit) => {
    const seconds = purchasesOf(record, hit.side).flatMap(({ target }) =>
      target?.tn && hit.shot.total >= target.tn ? { ...hit, targets: [target] } : [],
    );
    return [{ ...hit, carries: [...hit.carries, ...boughtForDamage(record, hit.side)] }, ...seconds];
  });
}

export function attackAction(edition: AgeEdition): Action<AgeSheet> {
  return {
    ...ATTACK,
    facts: { ...ATTACK.facts, words: [...ATTACK.facts.words, 'charge'] },
    manners: { ...ATTACK.manners, charge: { tag: 'melee', options: { charge: 1 } } },
    hits: hitsWithStunts,
    help: [
      'Fights',
      'An attack with a named weapon; by a whole group',
      '{hero} attacks {foe} with {weapon}',
      '{group} attack {hero}',
    ],
    items: (sheet) => weaponsOf(edition, sheet).map((weapon) => ({ ...weapon, tags: weaponTags(weapon) })),
    plan({ actor, item, targets: [target] }) {
      const weapon = weaponsOf(edition, actor.sheet).find(({ name }) => name === item);
      if (!weapon) refuse(`${actor.name} has no weapon called ${item}.`);
      return {
        ...(usesAmmunition(weapon) && shooting(actor.sheet, weapon.name, 1)),
        trait: weapon.trait,
        tags: [BLOW, ...weaponTags(weapon)],
        tn: target && defenseOf(edition, target),
        tnPrivate: target?.kind === 'foe',
      };
    },
    changes: ({ actor, purpose: { item, figures } }) => shotsSpent(actor, item, figures.loosed),
  };
}

export function damageRules(edition: AgeEdition): DamageRules<AgeSheet> {
  return {
    dice(attacker, purpose, more, hit) {
      const { kind, item: name } = purpose;
      if (kind !== ATTACK.facts.kind) return spellDamage(edition, attacker, purpose, more, hit);
      const weapon = weaponsOf(edition, attacker).find((own) => own.name === name);
      if (!weapon?.damage) refuse(`${name} has no damage dice on the sheet.`);
      const ability = plusOrNothing(abilityOf(attacker, weapon.damageAbility));
      return {
        notation: [weapon.damage, ...more].join('+') + ability,
        ...(weapon.penetrating && { armor: 'none' }),
      };
    },
    harm(target, total, damage) {
      const { health } = target.sheet;
      const armor = Math.max(0, ageFigures(edition, target).armor.value);
      const guard = Math.max(0, Math.floor(armor * ARMOR_SHARE[damage.armor]) - damage.ap);
      const injury = Math.min(Math.max(0, total - guard), health);
      return {
        total,
        guard,
        pierced: armor - guard,
        before: health,
        injury,
        added: target.kind === 'pc' && health > 0 && injury === health ? [DYING] : [],
        out: injury === health,
      };
    },
    leastHarm: 'harms',
    told({ injury }, figures) {
      if (injury === 0) return 'is unharmed';
      if (injury < 0) return figures ? `regains ${-injury} Health` : 'is healed';
      return figures ? `loses ${injury} Health` : 'is hurt';
    },
    words: ({ total, guard, before, injury, added }) => ({
      working: `${total} − ${guard} armor = ${Math.max(0, total - guard)}`,
      result: injury === 0 ? 'No harm' : [`Health ${before} → ${before - injury}`, ...added].join(', '),
    }),
  };
}

export const ARMOR: FollowUp = {
  kind: 'armor',
  word: 'armor',
  help: [
    'Fights',
    'Damage past half the armor, or penetrating',
    '{foe} takes 2d6',
    'armor half',
    'armor none',
  ],
  takes: [],
  choices: () => ARMOR_CHOICES,
  find: latestDamage,
  offers: (roll) =>
    isDamage(roll) && !roll.record.damage.heals
      ? ARMOR_CHOICES.map(({ value, label }) => ({
          label,
          choice: value,
          urgency: 'plain',
          among: { name: 'Armor', chosen: value === roll.record.damage.armor },
        }))
      : [],
  run(roll, { choice, entry }) {
    const damage = needDamage(roll);
    // Its word serves all the hits that one Apply will, and its button one of them.
    const rolls = entry === null && !damage.record.damage.applied ? waitingWith(damage) : [damage];
    const use =
      ARMOR_CHOICES.find(({ value }) => value === choice) ??
      refuse('Armor counts in “full”, by “half”, or “none”.');
    return {
      label: `Count ${use.share} of the armor`,
      deeds: rolls.map(({ id, record }) => ({
        do: 'revise',
        entry: id,
        record: { ...record, damage: { ...record.damage, armor: use.value } },
      })),
    };
  },
};
