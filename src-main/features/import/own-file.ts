import { z } from 'zod';
import { challengeSchema, USUAL_KIND, type Challenge, type ChallengeData } from '#shared/challenge';
import { characterSchema } from '#shared/character';
import { pictureData } from '#shared/fields';
import { refuse } from '#shared/refusal';
import { portableSceneSchema, type PortableScene } from '#shared/scene';
import { editionSchema, houseRulesSchema } from '#shared/systems/registry';
import * as formatOne from '../../campaign/migrations/format-2-documents.ts';
import type { ReadonlyGame } from '../../model/game.ts';
import { scenesInOrder } from '../../model/scenes.ts';
import { newDraft, refuseCrowd, type Findings } from '../../reading/draft.ts';
import { inContext } from '../../rules/context.ts';
import { fold, sameName } from '../../rules/names.ts';
import type { Rules } from '../../rules/system.ts';
import { IMPORTERS } from '../../systems/importers.ts';
import { EDITIONS } from '../../systems/registry.ts';
import { portableScene, renumbered } from '../scenes/portable.ts';
import { refuseOtherSystem } from './wrong-system.ts';

const FORMAT = 'openroll-characters';
const VERSION = 2;

const portableCharacter = characterSchema.extend({
  portrait: z.int().nonnegative().nullable().default(null),
  largePortrait: z.int().nonnegative().optional(),
});

/** What a challenge holds of a run of it, which an export leaves behind. */
const OF_A_RUN = {
  status: true,
  ruling: true,
  starters: true,
  absent: true,
  withdrawn: true,
  adjustments: true,
  deals: true,
  deck: true,
} as const;

function withoutRun<C extends object>(challenge: C): Omit<C, keyof typeof OF_A_RUN> {
  const kept = Object.entries(challenge).filter(([field]) => !(field in OF_A_RUN));
  return Object.fromEntries(kept) as Omit<C, keyof typeof OF_A_RUN>;
}

/** Ids mean nothing in another campaign, so a portrait is a place in `pictures`, and a participant one in `characters`. */
const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION, 'This file is from a newer Openroll. Update Openroll to read it.'),
  edition: editionSchema,
  characters: z.array(z.unknown()),
  challenges: z.array(challengeSchema.omit(OF_A_RUN)).default([]),
  scenes: z.array(portableSceneSchema).default([]),
  pictures: z.array(pictureData).default([]),
  houseRules: houseRulesSchema.optional(),
});
export type OwnFile = z.output<typeof fileSchema>;

export function isOwnFile(json: object): boolean {
  return 'format' in json && json.format === FORMAT;
}

/** Every prepared challenge, and of those that were played the latest of each title that is not among them. */
export function worthCarrying(challenges: readonly Challenge[]): Challenge[] {
  const prepared = challenges.filter(({ status }) => status === 'prepared');
  const byTitle = new Map(
    [...challenges, ...prepared].map((challenge) => [fold(challenge.title), challenge]),
  );
  return challenges.filter((one) => one.status === 'prepared' || byTitle.get(fold(one.title)) === one);
}

function withSmallPictures(scene: PortableScene): PortableScene {
  const handouts = scene.handouts.map(({ picture, ...handout }) => ({
    ...handout,
    picture: picture && { ...picture, large: picture.small },
  }));
  return { ...scene, handouts };
}

type LongList = 'characters' | 'scenes' | 'pictures';

/** The long lists are made as they are read, which must be in this order. */
type LazyFile = Omit<OwnFile, LongList> & { [List in LongList]: IteratorObject<OwnFile[List][number]> };

/** Unless it is `sharp`, it has each picture at its small size only. */
export function lazyOwnFile(game: ReadonlyGame, sharp: boolean): LazyFile {
  const { campaign, rules } = game;
  const challenges = worthCarrying(campaign.challenges.all());
  // Where one run of a challenge stands for them all, a scene gets that.
  const placeOfChallenge = (id: number): number | undefined => {
    const title = campaign.challenges.get(id)?.title ?? '';
    const carried =
      challenges.find((one) => one.id === id) ?? challenges.find((one) => sameName(one.title, title));
    return carried && challenges.indexOf(carried) + 1;
  };
  const characters = campaign.characters.all();
  const places = new Map(characters.map(({ id }, index) => [id, index + 1]));
  const pictures = new Map<string, number>();
  const placeOfPicture = (id: string | null): number | null => {
    if (id === null || !campaign.pictures.has(id)) return null;
    if (!pictures.has(id)) pictures.set(id, pictures.size);
    return pictures.get(id) ?? null;
  };
  return {
    format: FORMAT,
    version: VERSION,
    edition: campaign.settings.edition,
    characters: characters.values().map(({ id: _id, seenAs: _seenAs, ...character }) => ({
      ...character,
      portrait: placeOfPicture(character.portrait),
      largePortrait: placeOfPicture((sharp && character.largePortrait) || null) ?? undefined,
    })),
    challenges: challenges.map(({ id: _id, ...challenge }) =>
      withoutRun(withPeople(challenge, (id) => places.get(id))),
    ),
    scenes: scenesInOrder(game)
      .values()

      .map((scene) => renumbered(portableScene(game, scene), (id) => places.get(id), placeOfChallenge))
      .map((scene) => (sharp ? scene : withSmallPictures(scene))),
    pictures: pictures.keys().map((id) => campaign.pictures.dataUrl(id) ?? ''),
    houseRules: rules.lists && campaign.settings.houseRules,
  };
}

export function ownFileOf(game: ReadonlyGame): OwnFile {
  const { characters, scenes, pictures, ...rest } = lazyOwnFile(game, true);
  return { ...rest, characters: [...characters], scenes: [...scenes], pictures: [...pictures] };
}

const firstVersionSchema = z.looseObject({
  version: z.literal(1),
  edition: editionSchema,
  characters: z.array(z.looseObject({})),
  challenges: z.array(z.looseObject({})).default([]),
});

/** A file of version 1 holds documents of format 1. */
function upToDate(json: object): object {
  const old = firstVersionSchema.safeParse(json).data;
  if (!old) return json;
  return {
    ...old,
    version: VERSION,
    characters: old.characters.map((character) => formatOne.character(character, old.edition)),
    challenges: old.challenges.map((challenge) =>
      withoutRun(formatOne.challenge(challenge, formatOne.systemOf(old.edition))),
    ),
  };
}

/** An approach under this edition's name for it, as Intelligence (Arcane Lore) for Cunning (Arcane Lore). */
function fitted(challenge: ChallengeData, rules: Rules, leftOut: string[]): ChallengeData {
  const approaches = challenge.approaches.flatMap(({ trait, tn }) => {
    const own = IMPORTERS[rules.facts.system].fitTrait?.(trait, rules) ?? trait;
    if (!own) leftOut.push(`${challenge.title}: ${trait} is no trait in ${rules.facts.title}`);
    return own ? { trait: own, tn } : [];
  });
  if (rules.challenges.some(({ facts }) => facts.id === challenge.kind)) return { ...challenge, approaches };
  leftOut.push(
    `${challenge.title}: ${rules.facts.title} has no such kind of challenge, so it is of the usual kind`,
  );
  return {
    ...challenge,
    approaches,
    kind: USUAL_KIND,
    failureLimit: challenge.failureLimit ?? 1,
    rollLimit: null,
  };
}

export function readOwnFile(json: object, rules: Rules): Findings {
  const file = fileSchema.parse(upToDate(json));
  const leftOut: string[] = [];
  refuseOtherSystem(IMPORTERS[EDITIONS[file.edition].facts.system], rules);
  refuseCrowd(Math.max(file.characters.length, file.challenges.length, file.scenes.length));
  const characters = file.characters.map((entry, index) =>
    inContext(`Character ${index + 1}`, () => {
      const { sheet, portrait, largePortrait, notes, ...character } = portableCharacter.parse(entry);
      refuseOtherSystem(IMPORTERS[sheet.system], rules);
      const picture =
        portrait === null ? null : (file.pictures[portrait] ?? refuse('Its portrait is missing.'));
      return {
        ...newDraft(character.name, sheet),
        character,
        picture,
        largePicture: file.pictures[largePortrait ?? -1],
        notes: [notes],
        isOwn: true,
      };
    }),
  );
  const challenges = file.challenges.map((challenge) => {
    const named = [challenge.participants ?? [], challenge.teams.flat(), challenge.opponent?.id ?? []].flat();
    if (named.some((place) => place > characters.length)) {
      refuse(`${challenge.title} has a participant who is not in the file.`);
    }
    return fitted(challengeSchema.parse(challenge), rules, leftOut);
  });
  const { scenes } = file;
  const lacking = scenes.find(
    (scene) =>
      scene.cast.some(({ character }) => character > characters.length) ||
      scene.challenges.some((place) => place > challenges.length),
  );
  if (lacking) refuse(`${lacking.name} has a character or a challenge that is not in the file.`);
  const starting = EDITIONS[file.edition].lists?.starting;
  const lists = starting && file.houseRules ? [{ houseRules: file.houseRules, starting }] : [];
  if (characters.length + challenges.length + scenes.length + lists.length === 0)
    refuse('This export has no characters or challenges.');
  return { formats: ['Openroll export'], characters, challenges, scenes, lists, leftOut };
}

/** The same challenge with other numbers for its people. Those who get none are left out. */
export function withPeople(
  challenge: ChallengeData,
  numberOf: (number: number) => number | undefined,
): ChallengeData {
  const { participants, teams, opponent, choices } = challenge;
  const each = (numbers: number[]): number[] => numbers.flatMap((number) => numberOf(number) ?? []);
  const [opposing] = each(opponent ? [opponent.id] : []);
  return {
    ...challenge,
    participants: participants && each(participants),
    teams: teams.map(each).filter(({ length }) => length > 0),
    opponent: opponent && opposing ? { ...opponent, id: opposing } : null,
    choices: Object.fromEntries(
      Object.entries(choices).flatMap(([who, trait]) => each([Number(who)]).map((number) => [number, trait])),
    ),
  };
}
