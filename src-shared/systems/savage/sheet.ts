import { z } from 'zod';
import { featureSchema } from '../../effects.ts';
import { modifier, name, notes, text, whole } from '../../fields.ts';
import { LIMITS } from '../../limits.ts';

const ratingSchema = z.strictObject({
  sides: z.literal([4, 6, 8, 10, 12], 'A trait die is a d4, d6, d8, d10 or d12.').default(4),
  plus: modifier.default(0),
});
export type Rating = z.output<typeof ratingSchema>;

const attribute = ratingSchema.default({ sides: 6, plus: 0 });

const weaponSchema = z.strictObject({
  name: name(),
  skill: name('A skill').default('Fighting'),
  /** Dice notation, in which `Str` is the Strength die. Every die aces. */
  damage: text('Damage').default('Str+d4'),
  ap: whole('AP', 0, 99).default(0),
  rateOfFire: whole('Rate of Fire', 1, LIMITS.rateOfFire).default(1),
  ranged: z.boolean().default(false),
});

const powerSchema = z.strictObject({
  name: name(),
  skill: name('A skill').default('Spellcasting'),
  cost: whole('A Power Point cost', 0, 999).default(1),
  note: notes,
});

export const savageSheetSchema = z.strictObject({
  system: z.literal('savage'),
  wildCard: z.boolean().default(false),
  rank: text('A rank').default(''),
  attributes: z
    .strictObject({
      Agility: attribute,
      Smarts: attribute,
      Spirit: attribute,
      Strength: attribute,
      Vigor: attribute,
    })
    .prefault({}),
  skills: z.array(ratingSchema.extend({ name: name('A skill') })).default([]),
  /** May pass the last wound that can be taken, so that a Soak roll can still bring it back. */
  wounds: whole('Wounds', 0, 99).default(0),
  fatigue: whole('Fatigue', 0, 3).default(0),
  bennies: whole('Bennies', 0, 99).default(0),
  /** What helpers have added to the next roll. */
  support: whole('Support', -999, 999).default(0),
  /** Null for none, as with a creature that only swims. */
  pace: whole('Pace', 0, 999).nullable().default(6),
  size: whole('Size', -9, 99).default(0),
  charisma: modifier.default(0),
  armor: whole('Armor', 0, 99).default(0),
  parryBonus: modifier.default(0),
  /** Typed values, which win over the formulas. Toughness includes armor. */
  parry: whole('Parry', 1, 99).nullable().default(null),
  toughness: whole('Toughness', 1, 999).nullable().default(null),
  sessionBennies: whole('Bennies a session', 0, 99).nullable().default(null),
  powerPoints: whole('Power Points', 0, 999).default(0),
  maxPowerPoints: whole('Maximum Power Points', 0, 999).default(0),
  weapons: z.array(weaponSchema).default([]),
  powers: z.array(powerSchema).default([]),
  edges: z.array(featureSchema).default([]),
  hindrances: z.array(featureSchema).default([]),
  gear: z.array(featureSchema).default([]),
});
export type SavageSheet = z.output<typeof savageSheetSchema>;
export type Attribute = keyof SavageSheet['attributes'];
