import { z } from 'zod';
import { endingSchema } from './challenge.ts';
import { conditionSchema } from './character.ts';
import { effectSchema, sourceSchema } from './effects.ts';
import { armorUse, blowFields, boonSchema, dieSchema, id, verdict } from './fields.ts';
import { drawSchema } from './fight.ts';
import { aimedChangeSchema, changeSchema } from './operation.ts';
import { testRequestSchema } from './requests.ts';
import { challengeRulesSchema, diceSetSchema } from './systems/registry.ts';

// What an entry of the log can be a record of. Each is data, and is put into words only when it is shown.

const modifierSchema = z.strictObject({
  name: z.string(),
  value: z.int(),
  /** Set on what comes of the roller's or the opponent's state at the time, or of a challenge, whatever the trait. */
  from: z.literal(['roller', 'opponent', 'challenge']).optional(),
});
export type Modifier = z.output<typeof modifierSchema>;

/** What one character is about to roll. */
export const checkSchema = z.strictObject({
  trait: z.string(),
  diceSet: diceSetSchema,
  modifiers: z.array(modifierSchema),
});

/** One throw of the dice. */
const attemptSchema = z.strictObject({
  dice: z.array(dieSchema),
  /** Thrown on the table, not by the app. */
  real: z.boolean(),
  /** Set when only a total was called out: what the dice came to, and the special die if it was given. */
  called: z.strictObject({ sum: z.int(), special: z.int().nullable() }).optional(),
  /** A further die, which the system has asked for to settle the verdict. */
  confirmation: z.int().optional(),
  /** The resource that paid for it. */
  paid: z.string().optional(),
  /** What counts on this attempt alone. */
  bonuses: z.array(modifierSchema).optional(),
});
export type Attempt = z.output<typeof attemptSchema>;

const shotSchema = z.strictObject({
  total: z.int(),
  verdict: verdict.nullable(),
  boon: boonSchema.nullable(),
});
export type Shot = z.output<typeof shotSchema>;

const outcomeSchema = shotSchema.extend({
  dice: z.array(dieSchema),
  degree: z.int().nullable(),
  /** Each die's own result, where each is judged alone. */
  shots: z.array(shotSchema),
});
export type Outcome = z.output<typeof outcomeSchema>;

/** A throw, its rerolls, which of them counts, and what came of that one. */
const thrownSchema = z.strictObject({
  attempts: z.array(attemptSchema),
  counting: z.int(),
  outcome: outcomeSchema,
});
export type Thrown = z.output<typeof thrownSchema>;

/** Someone as the GM knew them at the time. What the players may be told is settled when it is shown. */
const actorSchema = z.strictObject({
  id: id.nullable(),
  name: z.string(),
  alias: z.string(),
  asGroup: z.boolean(),
});
export type Actor = z.output<typeof actorSchema>;

const damageEffectSchema = z.strictObject({
  name: z.string(),
  amount: z.union([z.int(), z.string()]),
  /** How much of the armor it lets count. */
  armor: armorUse.optional(),
  /** Set on what comes of a purchase, which can be made or taken back after the damage is rolled. */
  bought: z.boolean().optional(),
  /** The one target that it is for. */
  only: id.optional(),
});
export type DamageEffect = z.output<typeof damageEffectSchema>;

const sideSchema = thrownSchema.extend({
  actor: actorSchema,
  check: checkSchema,
  /** What the roll was, for the effects that ask. Its options are among these. */
  tags: z.array(z.string()),
  /** What the roll carries into its damage. */
  carries: z.array(damageEffectSchema),
  /** Set where the sides have different targets, and so different TNs. */
  tn: z.int().optional(),
  /** A member of a party roll who was hidden when it was shown. The TV and a public tally leave them out. */
  unseen: z.boolean(),
});
export type Side = z.output<typeof sideSchema>;

const contestSchema = z.strictObject({
  winner: z.literal([0, 1, 'tie', 'nobody']),
  /** Which rule decided, for the GM. */
  reason: z.enum(['total', 'special-die', 'ability', 'all-equal', 'tie-defends', 'snake-eyes', 'missed-tn']),
});
export type Contest = z.output<typeof contestSchema>;

/** Which of the system's actions a test is. */
const purposeSchema = z.strictObject({
  kind: z.string(),
  /** The weapon or spell, if any. */
  item: z.string(),
  /** Several rollers take them in turn. One roller has them all. */
  targets: z.array(actorSchema),
  /** The action's own numbers, such as a cost. */
  figures: z.record(z.string(), z.int()),
  /** The condition that it gives its targets if it succeeds, as the sheet had it then. */
  gives: conditionSchema.optional(),
  /** What the roll that it answers carries into the damage. */
  carries: z.array(damageEffectSchema).optional(),
});
export type Purpose = z.output<typeof purposeSchema>;

/** The challenge a roll counts toward, with the house rules as they were. */
const towardSchema = z.strictObject({
  id,
  title: z.string(),
  houseRules: challengeRulesSchema,
  /** Left out for the usual kind. */
  kind: z.string().optional(),
  /** Where cards are dealt: the round, and everyone's card in it by their id. */
  deal: z.strictObject({ round: z.int(), cards: z.record(z.string(), z.string()) }).optional(),
  /** One for each side that counts. */
  steps: z.array(z.strictObject({ progress: z.int(), failures: z.int(), who: id.optional() })),
});
export type Toward = z.output<typeof towardSchema>;

/** When a roll was made, so that an amendment can find everyone as they were. */
const momentSchema = z.strictObject({
  /** The last operation before it. */
  operation: z.int(),
  inFight: z.boolean(),
  /** What the fight was granting, and to whom. */
  grants: z.array(z.strictObject({ members: z.array(id), source: sourceSchema })),
});
export type Moment = z.output<typeof momentSchema>;

/** Something that one side's boon was spent on, with its effects as they were then. */
const purchaseSchema = z.strictObject({
  name: z.string(),
  side: z.int().nonnegative(),
  /** What was paid, and what that came to before any discount. */
  cost: z.int(),
  count: z.int(),
  effects: z.array(effectSchema),
  /** Whom it was aimed at, and for a further target the TN to hit them. */
  target: z.strictObject({ id, name: z.string(), tn: z.int().optional() }).optional(),
});
export type Purchase = z.output<typeof purchaseSchema>;

const testRecordSchema = z.strictObject({
  kind: z.literal('test'),
  form: z.enum(['single', 'opposed', 'party']),
  /** Whether several heroes roll, at nobody. They are then called the party. */
  ofParty: z.boolean(),
  sides: z.array(sideSchema),
  tn: z.int().nullable(),
  /** A TN that the TV never gets, whatever the campaign's switch says. */
  tnPrivate: z.boolean(),
  label: z.string(),
  contest: contestSchema.nullable(),
  toward: towardSchema.nullable(),
  purpose: purposeSchema.nullable(),
  purchases: z.array(purchaseSchema),
  /** What was asked for, so that it can be repeated. */
  request: testRequestSchema,
  moment: momentSchema,
});
export type TestRecord = z.output<typeof testRecordSchema>;

const harmSchema = z.strictObject({
  total: z.int(),
  /** What the damage was set against, once `pierced` had been taken off it. */
  guard: z.int(),
  pierced: z.int(),
  /** Health or wounds before it. */
  before: z.int(),
  /** Health lost, or wounds taken. Negative for healing. */
  injury: z.int(),
  added: z.array(z.string()),
  out: z.boolean(),
});
export type Harm = z.output<typeof harmSchema>;

const damageSchema = z.strictObject({
  /** Empty for damage from nowhere in particular. */
  weapon: z.string(),
  /** What features, options and cards added. The notation holds them already. */
  effects: z.array(damageEffectSchema),
  targets: z.array(actorSchema).min(1),
  ...blowFields,
  /** Set where its targets take half of the total. */
  halved: z.boolean().optional(),
  /** One for each target. */
  applied: z.array(harmSchema).nullable(),
});
export type Damage = z.output<typeof damageSchema>;

const diceRecordSchema = thrownSchema.extend({
  kind: z.literal('dice'),
  actor: actorSchema.nullable(),
  notation: z.string(),
  tn: z.int().nullable(),
  label: z.string(),
  damage: damageSchema.nullable(),
  /** What the move that it is rolled for does to the roller. */
  brings: z.array(changeSchema).optional(),
  /** The roller's resource that the total is added to. */
  restores: z.string().optional(),
});
export type DiceRecord = z.output<typeof diceRecordSchema>;

export const rollRecordSchema = z.discriminatedUnion('kind', [testRecordSchema, diceRecordSchema]);
export type RollRecord = z.output<typeof rollRecordSchema>;

/** Someone as the players saw them in an event. */
export const glimpseSchema = z.strictObject({ id, name: z.string(), disguised: z.boolean() });
export type Glimpse = z.output<typeof glimpseSchema>;

/** What has filled the TV, as it was then. */
const exhibitSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('handout'), id, text: z.string() }),
  z.strictObject({ kind: z.literal('text'), text: z.string() }),
  z.strictObject({ kind: z.literal('portrait'), who: glimpseSchema, portrait: z.string().nullable() }),
  z.strictObject({ kind: z.literal('cards'), cards: z.array(z.string()) }),
  z.strictObject({ kind: z.literal('break'), until: z.number().nullable() }),
]);
export type Exhibit = z.output<typeof exhibitSchema>;

const eventSchema = z.discriminatedUnion('what', [
  z.strictObject({ what: z.literal('session'), number: z.int() }),
  z.strictObject({ what: z.literal('sessionEnds') }),
  z.strictObject({ what: z.enum(['pass', 'withdrawal']), name: z.string(), title: z.string() }),
  z.strictObject({
    what: z.literal('adjustment'),
    title: z.string(),
    name: z.string(),
    from: z.int(),
    to: z.int(),
  }),
  z.strictObject({ what: z.literal('timeUp'), title: z.string() }),
  z.strictObject({ what: z.literal('scene'), name: z.string(), title: z.string() }),
  z.strictObject({ what: z.literal('show'), name: z.string(), exhibit: exhibitSchema }),

  z.strictObject({
    what: z.literal(['fightBegins', 'fightEnds']),
    round: z.int(),
    seen: z.array(
      glimpseSchema.extend({
        out: z.boolean(),
        yielded: z.boolean().optional(),
        /** Set for whoever fell in this fight: the entry that did it, or null where there is none. */
        felledBy: id.nullable().optional(),
      }),
    ),
  }),
  z.strictObject({
    what: z.literal('challenge'),
    title: z.string(),
    step: z.enum(['begins', 'resumes', 'paused', ...endingSchema.options]),
    secret: z.boolean(),
  }),
  z.strictObject({
    what: z.literal('enter'),
    name: z.string(),
    count: z.int(),
    hidden: z.boolean(),
    stock: z.boolean(),
  }),
  z.strictObject({ what: z.literal('leave'), names: z.array(z.string()) }),
  /** `expiry` is what the passing of a turn, a round or a fight has ended. It and a `payment` cannot be struck. */
  z.strictObject({
    what: z.literal(['changes', 'expiry', 'payment']),
    changes: z.array(aimedChangeSchema),
    secret: z.boolean().optional(),
  }),
  /** Format 1 kept only the words. */
  z.strictObject({ what: z.literal('sentence'), text: z.string() }),
]);
export type GameEvent = z.output<typeof eventSchema>;

export const recordSchema = z.discriminatedUnion('kind', [
  testRecordSchema,
  diceRecordSchema,
  z.strictObject({
    kind: z.literal('initiative'),
    /** Of the challenge that they are dealt for, if not for a fight. */
    title: z.string().optional(),
    round: z.int(),
    draws: z.array(drawSchema.extend({ name: z.string() })),
  }),
  z.strictObject({ kind: z.literal('note'), text: z.string() }),
  z.strictObject({ kind: z.literal('event'), event: eventSchema }),
]);
export type EntryRecord = z.output<typeof recordSchema>;
