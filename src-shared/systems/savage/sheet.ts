import { z } from 'zod';
import { differencesSchema, effectSchema, featureSchema } from '../../effects.ts';
import { holding, modifier, name, notes, text, whole } from '../../fields.ts';
import { LIMITS } from '../../limits.ts';

const ratingSchema = z.strictObject({
  sides: z.literal([4, 6, 8, 10, 12], 'A trait die is a d4, d6, d8, d10 or d12.').default(4),
  plus: modifier.default(0),
});
export type Rating = z.output<typeof ratingSchema>;

const attribute = ratingSchema.default({ sides: 6, plus: 0 });

export const weaponSchema = z.strictObject({
  name: name(),
  skill: name('A skill').default('Fighting'),
  /** Dice notation, in which `Str` or `Agi` is that attribute's die. Every die aces. */
  damage: text('Damage').default('Str+d4'),
  ap: whole('AP', 0, 99).default(0),
  rateOfFire: whole('Rate of Fire', 1, LIMITS.rateOfFire).default(1),
  ranged: z.boolean().default(false),
  /** Such as "3/6/12". A hand weapon that has one can be thrown. */
  range: text('A range').default(''),
  /** Null where ammunition is not counted. */
  shots: whole('Shots', 1, 9999).nullable().default(null),
  /** Since the last reload. */
  fired: whole('Shots fired', 0, 9999).default(0),
  /** The actions that a reload takes, if more than one, and how many of them have been taken. */
  reload: whole('Reload', 1, 20).optional(),
  loading: z.int().optional(),
  parry: modifier.default(0),
  toHit: modifier.optional(),
  /** Whether one roll and one damage serve all under its template. */
  area: z.boolean().optional(),
  /** The item of gear that it came as, and goes with. */
  carriedAs: text('An item').optional(),

  /** Teeth and claws, whose die Strength does not cap. */
  natural: z.boolean().default(false),
});
export type Weapon = z.output<typeof weaponSchema>;

const powerSchema = z.strictObject({
  name: name(),
  skill: name('A skill').default('Spellcasting'),
  /** Null until someone has stated it. */
  cost: whole('A Power Point cost', 0, 999).nullable().default(null),
  /** Null where any amount from `cost` up can be paid. */
  maxCost: whole('A Power Point cost', 0, 999).nullable().default(null),
  damage: text('Damage').default(''),
  ap: whole('AP', 0, 99).default(0),
  heals: z.boolean().default(false),
  /** Null where it is over at once, or its effects last until the fight ends. */
  rounds: whole('Rounds', 1, 200).nullable().default(null),
  /** What it gives its targets while it lasts. */
  effects: z.array(effectSchema).default([]),
  /** Whether a raise doubles those. */
  doubles: z.boolean().optional(),
  note: notes,
});
export type Power = z.output<typeof powerSchema>;

export const savageSheetSchema = z.strictObject({
  system: z.literal('savage'),
  wildCard: z.boolean().default(false),
  rank: text('A rank').default(''),
  advances: whole('Advances', 0, 999).default(0),
  xp: holding('XP'),
  money: holding('Money'),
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
  /** One more than can be borne stands for Incapacitated. */
  wounds: whole('Wounds', 0, 99).default(0),
  fatigue: whole('Fatigue', 0, 3).default(0),
  bennies: whole('Bennies', 0, 99).default(0),

  /** Null for none, as with a creature that only swims. */
  pace: whole('Pace', 0, 999).nullable().default(6),
  size: whole('Size', -9, 99).default(0),
  charisma: modifier.default(0),
  armor: whole('Armor', 0, 99).default(0),
  parryBonus: modifier.default(0),
  differences: differencesSchema,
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
