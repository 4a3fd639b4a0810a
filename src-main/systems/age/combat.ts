import { refuse } from '#shared/refusal';
import type { ArmorUse } from '#shared/roll';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { plusOrNothing } from '#shared/words';
import { ATTACK, isDamage, latestDamage, needDamage } from '../../rules/attacks.ts';
import type { Action, FollowUp } from '../../rules/mechanics.ts';
import type { DamageRules } from '../../rules/system.ts';
import type { AgeEdition } from './editions.ts';
import { abilityOf, defenseOf, weaponsOf } from './sheet.ts';

const ARMOR_SHARE: Record<ArmorUse, number> = { full: 1, half: 0.5, none: 0 };

export const ARMOR_CHOICES = [
  { value: 'full', names: ['full'], label: 'Full armor', share: 'all' },
  { value: 'half', names: ['half'], label: 'Half', share: 'half' },
  { value: 'none', names: ['none', 'penetrating'], label: 'None', share: 'none' },
] satisfies { value: ArmorUse; names: string[]; label: string; share: string }[];

export function attackAction(edition: AgeEdition): Action<AgeSheet> {
  return {
    ...ATTACK,
    help: ['attack goalie · tam axe goalie', 'An attack by whoever’s turn it is; with a named weapon'],
    items: (sheet) => weaponsOf(edition, sheet),
    plan({ actor, item, target }) {
      const weapon = weaponsOf(edition, actor.sheet).find(({ name }) => name === item);
      if (!weapon) refuse(`${actor.name} has no weapon called ${item}.`);
      return {
        trait: weapon.trait,
        tn: target && defenseOf(target.sheet).value,
        tnPrivate: target?.kind === 'foe',
      };
    },
  };
}

export function damageRules(edition: AgeEdition): DamageRules<AgeSheet> {
  return {
    dice(attacker, name, more) {
      const weapon = weaponsOf(edition, attacker).find((own) => own.name === name);
      if (!weapon?.damage) refuse(`${name} has no damage dice on the sheet.`);
      const ability = plusOrNothing(abilityOf(attacker, weapon.damageAbility));
      return { notation: [weapon.damage, ...more].join('+') + ability, ap: 0 };
    },
    harm({ sheet: { armor, health } }, total, damage) {
      const guard = Math.floor(armor * ARMOR_SHARE[damage.armor]);
      const injury = Math.min(Math.max(0, total - guard), health);
      return {
        total,
        guard,
        pierced: armor - guard,
        before: health,
        injury,
        added: [],
        out: injury === health,
      };
    },
    words: ({ total, guard, before, injury }) => ({
      working: `${total} − ${guard} armor = ${Math.max(0, total - guard)}`,
      result: injury === 0 ? 'No harm' : `Health ${before} → ${before - injury}`,
    }),
  };
}

export const ARMOR: FollowUp = {
  kind: 'armor',
  word: 'armor',
  help: ['damage half · armor none', 'Past half the armor, or all of it'],
  takes: [],
  choices: () => ARMOR_CHOICES,
  find: latestDamage,
  offers: (roll) =>
    isDamage(roll)
      ? ARMOR_CHOICES.map(({ value, label }) => ({
          label,
          choice: value,
          urgency: 'plain',
          among: { name: 'Armor', chosen: value === roll.record.damage.armor },
        }))
      : [],
  run(roll, { choice }) {
    const { record } = needDamage(roll);
    const use =
      ARMOR_CHOICES.find(({ value }) => value === choice) ??
      refuse('Armor counts in “full”, by “half”, or “none”.');
    return {
      label: `Count ${use.share} of the armor`,
      deeds: [{ do: 'revise', record: { ...record, damage: { ...record.damage, armor: use.value } } }],
    };
  },
};
