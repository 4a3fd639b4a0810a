import { refuse } from '#shared/refusal';
import type { ArmorUse } from '#shared/roll';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { plusOrNothing } from '#shared/words';
import { ATTACK } from '../../rules/attacks.ts';
import { BLOW } from '../../rules/checks.ts';
import { isDamage, latestDamage, needDamage, waitingWith } from '../../rules/damage.ts';
import type { Action, FollowUp, Item } from '../../rules/mechanics.ts';
import type { DamageRules } from '../../rules/system.ts';
import type { AgeEdition } from './editions.ts';
import { abilityOf, ageFigures, weaponsOf } from './sheet.ts';

const ARMOR_SHARE: Record<ArmorUse, number> = { full: 1, half: 0.5, none: 0 };

export const ARMOR_CHOICES = [
  { value: 'full', names: ['full'], label: 'Full armor', share: 'all' },
  { value: 'half', names: ['half'], label: 'Half', share: 'half' },
  { value: 'none', names: ['none', 'penetrating'], label: 'None', share: 'none' },
] satisfies { value: ArmorUse; names: string[]; label: string; share: string }[];

const RANGED_FOCUS = /\((Bows|Slings|Black Powder|Grenades|Arcane Lance|Arcane Blast)\)/;

function tagsOf({ name, trait }: Item): string[] {
  const isThrown = /\b(throwing|thrown|javelin)/i.test(name);
  if (isThrown || RANGED_FOCUS.test(trait) || /sling|bow\b/i.test(name))
    return ['ranged', ...(isThrown ? ['throwable'] : [])];
  return ['melee', ...(name === 'Unarmed' ? ['unarmed'] : [])];
}

export function attackAction(edition: AgeEdition): Action<AgeSheet> {
  return {
    ...ATTACK,
    help: ['attack goalie · tam axe goalie', 'An attack by whoever’s turn it is; with a named weapon'],
    items: (sheet) => weaponsOf(edition, sheet).map((weapon) => ({ ...weapon, tags: tagsOf(weapon) })),
    plan({ actor, item, targets: [target] }) {
      const weapon = weaponsOf(edition, actor.sheet).find(({ name }) => name === item);
      if (!weapon) refuse(`${actor.name} has no weapon called ${item}.`);
      return {
        trait: weapon.trait,
        tags: [BLOW, ...tagsOf(weapon)],
        tn: target && Math.max(1, ageFigures(target).defense.value),
        tnPrivate: target?.kind === 'foe',
      };
    },
  };
}

export function damageRules(edition: AgeEdition): DamageRules<AgeSheet> {
  return {
    dice(attacker, { item: name }, more) {
      const weapon = weaponsOf(edition, attacker).find((own) => own.name === name);
      if (!weapon?.damage) refuse(`${name} has no damage dice on the sheet.`);
      const ability = plusOrNothing(abilityOf(attacker, weapon.damageAbility));
      return { notation: [weapon.damage, ...more].join('+') + ability, ap: 0 };
    },
    harm(target, total, damage) {
      const { health } = target.sheet;
      const armor = Math.max(0, ageFigures(target).armor.value);
      const guard = Math.max(0, Math.floor(armor * ARMOR_SHARE[damage.armor]) - damage.ap);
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
