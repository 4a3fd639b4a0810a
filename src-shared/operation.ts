import { z } from 'zod';
import { conditionSchema, kindSchema } from './character.ts';
import { featureSchema } from './effects.ts';
import { blowFields, id } from './fields.ts';
import { sheetSchema } from './systems/registry.ts';

const sheetFields = z.record(z.string(), z.unknown());

/** One thing that is done to a character in play. It says what was done, and never what came of it. */
export const changeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('hit'), total: z.int(), ...blowFields }),
  /** Takes injury off the hit in entry `of` before it lands. Taking all of it also `ends` a condition. */
  z.strictObject({ kind: z.literal('mend'), of: id, amount: z.int(), ends: z.string() }),
  /** Past armor. A negative amount heals. It is refused if it would change nothing, unless it is `lenient`. */
  z.strictObject({
    kind: z.literal('injure'),
    amount: z.int(),
    lenient: z.boolean().optional(),
    /** Set where it does nothing to someone who is not hurt. */
    worsens: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal('knockOut'), lenient: z.boolean().optional() }),
  z.strictObject({
    kind: z.literal('tire'),
    levels: z.int(),
    atLeast: z.int(),
    lenient: z.boolean().optional(),
  }),
  /** It cannot be done with less than `needs` in hand. */
  z.strictObject({ kind: z.literal('gain'), resource: z.string(), amount: z.int(), needs: z.int() }),
  z.strictObject({ kind: z.literal('set'), resource: z.string(), value: z.int() }),
  /** With `adds`, its amount joins that of the same condition if they have it. */
  z.strictObject({ kind: z.literal('afflict'), condition: conditionSchema, adds: z.boolean().optional() }),
  /** It cannot be done without the condition, even if it fails. */
  z.strictObject({ kind: z.literal('recover'), condition: z.string(), succeeds: z.boolean() }),
  z.strictObject({
    kind: z.literal('pass'),
    time: z.enum(['turnStart', 'turnEnd', 'roundEnd', 'sceneEnd', 'fightEnd']),
  }),
  /** Uses up the conditions that serve once, and bear on such a roll. */
  z.strictObject({ kind: z.literal('useUp'), trait: z.string(), tags: z.array(z.string()) }),
  /** Ends every spell of theirs, on whomever. */
  z.strictObject({ kind: z.literal('dispel') }),
  /** Takes away all that play has done to them. */
  z.strictObject({ kind: z.literal('refresh') }),
  /** One of the system's rests, by its name. */
  z.strictObject({ kind: z.literal('rest'), name: z.string() }),
  /** Something that the system does to one of their weapons or spells. */
  z.strictObject({ kind: z.literal('item'), what: z.string(), item: z.string(), amount: z.int() }),
  /** So many more of an item of gear, or fewer. One that is handed over goes `like` it was, with its note and effects. */
  z.strictObject({
    kind: z.literal('gear'),
    item: z.string(),
    amount: z.int(),
    like: featureSchema.optional(),
  }),
  /** One more weapon, unless they have one of its name. */
  z.strictObject({ kind: z.literal('arm'), weapon: z.looseObject({ name: z.string() }) }),
  /** Uses up a weapon's ammunition among their gear, as far as there is any. */
  z.strictObject({ kind: z.literal('shoot'), weapon: z.string(), amount: z.int() }),
  /** A whole sheet from an import, which has been fitted to the edition already. */
  z.strictObject({ kind: z.literal('replace'), sheet: sheetSchema }),
  /** With an edit of the gear goes the count that each item `had`, so that a correction before it still moves them. */
  z.strictObject({
    kind: z.literal('edit'),
    fields: sheetFields,
    side: kindSchema,
    had: z.record(z.string(), z.int()).optional(),
  }),
]);
export type Change = z.output<typeof changeSchema>;

/** `who` is null for the GM, and for someone with no sheet. */
export const aimedChangeSchema = z.strictObject({ who: id.nullable(), change: changeSchema });
export type AimedChange = z.output<typeof aimedChangeSchema>;

/** What changes came to for one character, or for the GM's pool. */
export const resultSchema = z.strictObject({
  name: z.string(),
  /** `to` is null in entries from format 1, which kept only the difference. */
  figures: z.array(z.strictObject({ name: z.string(), by: z.int(), to: z.int().nullable() })),
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type ChangeResult = z.output<typeof resultSchema>;

/** What the GM holds of each shared resource. One that is missing is untouched, and so holds one for each player. */
export const poolsSchema = z.record(z.string(), z.int().nonnegative());
export type Pools = z.output<typeof poolsSchema>;

/** Changes that are made together or not at all. Operations are played in the order of their ids. */
export const operationSchema = z.strictObject({
  /** The first entry of the roll or event behind it, and which of that entry's operations this is. */
  cause: z.strictObject({ entry: id, key: z.string() }).nullable(),
  /** Empty while its cause is struck, so that a restored one keeps its place. */
  changes: z.array(aimedChangeSchema),
  /** The size of the party at the time. */
  players: z.int(),
  /** What it overwrote, from which a replay starts. */
  before: z.strictObject({
    characters: z.array(z.strictObject({ id, sheet: sheetFields, conditions: z.array(conditionSchema) })),
    pools: poolsSchema.nullable(),
  }),
  results: z.array(resultSchema),
  /** Why it did nothing, once a correction before it has made it impossible. */
  lapsed: z.string().nullable(),
});
export type OperationData = z.output<typeof operationSchema>;
export type Operation = OperationData & { id: number };

export function toEach(ids: AimedChange['who'][], change: Change): AimedChange[] {
  return ids.map((who) => ({ who, change }));
}
