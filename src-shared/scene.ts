import { z } from 'zod';
import { id, name, notes, pictureData, text, whole } from './fields.ts';
import { LIMITS } from './limits.ts';

/** How many lines a text takes on a narrow TV, at the least size. */
function linesOnTv(words: string): number {
  return words
    .split(/\n\s*/)
    .reduce((lines, line) => lines + Math.ceil(line.length / LIMITS.shownLineLength), 0);
}

export const shownText = z
  .string()
  .trim()
  .refine(
    (words) => linesOnTv(words) <= LIMITS.shownLines,
    `That is too long to read on the TV, which holds ${LIMITS.shownLines} lines of ${LIMITS.shownLineLength} letters. Show it in parts.`,
  );

const castMemberSchema = z.strictObject({
  character: id,
  count: whole('The size of a group', 1, LIMITS.groupSize).default(1),
  hidden: z.boolean().default(false),
});
export type CastMember = z.output<typeof castMemberSchema>;

export const sceneSchema = z.strictObject({
  name: name(),
  /** What the players see of it. Empty for nothing. */
  title: text('A title').default(''),
  notes,
  /** Scenes are listed by this. */
  place: z.int(),
  status: z.enum(['prepared', 'playing', 'played']).default('prepared'),
  cast: z.array(castMemberSchema).default([]),
  challenges: z.array(id).default([]),
  /** One of its handouts. */
  backdrop: id.nullable().default(null),
  /** The entry with which it went up on the TV. Null once it is off again. */
  opening: id.nullable().default(null),
});
export type SceneData = z.output<typeof sceneSchema>;
export type Scene = SceneData & { id: number };

/** A picture for the TV, and the same for lists and for paper. */
export const picturePairSchema = z.strictObject({ large: pictureData, small: pictureData });
export type PicturePair = z.output<typeof picturePairSchema>;

/** A picture or a text. Its name is for the GM alone. */
export const handoutSchema = z.strictObject({
  name: name(),
  scene: id.nullable(),
  picture: z.strictObject({ large: z.string(), small: z.string() }).nullable().default(null),
  /** Any length is kept. Whether it fits is asked when it is shown. */
  text: notes,
});
export type HandoutData = z.output<typeof handoutSchema>;
export type Handout = HandoutData & { id: number };

/** A clock, or with no size a plain count. A scene's counter is on the Table while that is played. */
export const counterSchema = z.strictObject({
  /** Whether it has ever been moved. */
  ticked: z.boolean().optional(),
  /** Whether it is on the Table though its scene is over. */
  carried: z.boolean().optional(),
  name: name(),
  scene: id.nullable(),
  value: whole('A counter', 0, LIMITS.counter).default(0),
  size: whole('The size of a counter', 1, LIMITS.count).nullable().default(null),
  secret: z.boolean().default(true),
});
export type CounterData = z.output<typeof counterSchema>;
export type Counter = CounterData & { id: number };

/** A scene outside any campaign. It names characters and challenges by their places, from 1, in what it travels with. */
export const portableSceneSchema = sceneSchema
  .pick({ name: true, title: true, notes: true, cast: true, challenges: true })
  .extend({
    handouts: z
      .array(
        handoutSchema.pick({ name: true, text: true }).extend({
          picture: picturePairSchema.nullable().default(null),
          isBackdrop: z.boolean().default(false),
        }),
      )
      .default([]),
    counters: z.array(counterSchema.pick({ name: true, size: true, secret: true })).default([]),
  });
export type PortableScene = z.output<typeof portableSceneSchema>;
