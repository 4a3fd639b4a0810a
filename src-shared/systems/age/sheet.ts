import { z } from 'zod';
import { differencesSchema, featureSchema } from '../../effects.ts';
import { modifier, name, notes, text, tn, whole } from '../../fields.ts';
import { STARTING_HEALTH } from './starting.ts';

const weaponSchema = z.strictObject({
  name: name(),
  /** What the attack rolls, such as "Strength (Axes)". */
  trait: text('A trait').default(''),
  /** A printed attack bonus, which already holds ability and focus. */
  attack: modifier.nullable().default(null),
  damage: text('Damage').default('1d6'),
  /** The ability added to the damage. Empty when the printed damage already holds it. */
  damageAbility: text('An ability').default(''),
});

const spellSchema = z.strictObject({
  name: name(),
  trait: text('A trait').default(''),
  tn: tn.default(11),
  cost: whole('A mana cost', 0, 999).default(0),
  note: notes,
});

export const ageSheetSchema = z.strictObject({
  system: z.literal('age'),
  level: whole('Level', 1, 99).default(1),
  className: text('A class').default(''),
  background: text('A background').default(''),
  /** By the edition's ability names. A missing one is 0. */
  abilities: z.record(name('An ability'), whole('An ability', -20, 30)).default({}),
  focuses: z
    .array(
      z.strictObject({
        ability: name('An ability'),
        name: name('A focus'),
        bonus: whole('A focus', 0, 20).default(2),
      }),
    )
    .default([]),
  health: whole('Health', 0, 9999).default(STARTING_HEALTH),
  maxHealth: whole('Maximum Health', 1, 9999).default(STARTING_HEALTH),
  mana: whole('Mana', 0, 9999).default(0),
  maxMana: whole('Maximum mana', 0, 9999).default(0),
  baseSpeed: whole('Base Speed', 0, 99).default(10),
  armor: whole('Armor', 0, 99).default(0),
  armorPenalty: whole('The armor penalty', 0, 99).default(0),
  shield: whole('A shield bonus', 0, 99).default(0),
  differences: differencesSchema,
  weapons: z.array(weaponSchema).default([]),
  spells: z.array(spellSchema).default([]),
  talents: z.array(featureSchema).default([]),
  gear: z.array(featureSchema).default([]),
});
export type AgeSheet = z.output<typeof ageSheetSchema>;
