import { characterSchema, type Character } from '#shared/character';
import { playCalls } from '#shared/contract/index';
import type { CastRequest } from '#shared/contract/scenes';
import type { Edit } from '#shared/fields';
import { refuse } from '#shared/refusal';
import { eventIn } from '#shared/roll';
import { portableSceneSchema, sceneSchema, type Scene } from '#shared/scene';
import { describedChallenge } from '../../command-line/start-line.ts';
import type { Game } from '../../model/game.ts';
import { entryOf } from '../../model/log.ts';
import { characterOf, refuseTakenName, roster } from '../../model/roster.ts';
import { comesAlone, handoutOf, ofScene, sceneOf, scenesInOrder } from '../../model/scenes.ts';
import { titleOnShow } from '../../players/exhibit.ts';
import { edited } from '../../rules/edit.ts';
import { capitalized, fold, refuseBlankName, sameName } from '../../rules/names.ts';
import { singular } from '../../rules/plurals.ts';
import { create as createChallenge } from '../challenges/lifecycle.ts';
import { forgetUnseen } from './play.ts';
import { addScene, portableScene } from './portable.ts';

/** The command line finds scenes by name. */
function refuseTakenSceneName({ campaign }: Game, name: string, id: number | null): void {
  refuseBlankName(name);
  if (campaign.scenes.all().some((other) => other.id !== id && sameName(other.name, name)))
    refuse(`There is already a scene called ${name}.`);
}

export function createScene(game: Game, name: string): number {
  refuseTakenSceneName(game, name, null);
  game.campaign.describe(`Prepare ${name}`);
  return addScene(game.campaign, portableSceneSchema.parse({ name })).id;
}

/** Players who have the title before them see it change, and the recap has it as they last saw it. */
function retitleOnShow(game: Game, { opening, title }: Scene): void {
  if (opening === null || titleOnShow(game, opening) === null) return;
  if (game.campaign.stage.hold) refuse('The TV is being held. Release it before you change the title.');
  const entry = entryOf(game, opening);
  const event = eventIn(entry, 'scene');
  if (event) game.campaign.log.put({ ...entry, record: { kind: 'event', event: { ...event, title } } });
}

export function editScene(game: Game, id: number, edit: Edit): void {
  const before = sceneOf(game, id);
  const after = { ...sceneSchema.parse(edited(before, edit, ['place', 'opening'])), id };
  if (after.status === 'playing' && before.status !== 'playing') refuse('“Play” puts a scene on the Table.');
  refuseTakenSceneName(game, after.name, id);
  for (const { character } of after.cast) characterOf(game, character);
  const backdrop = after.backdrop === null ? null : handoutOf(game, after.backdrop);
  if (backdrop && (backdrop.scene !== id || !backdrop.picture))
    refuse('A backdrop is one of the scene’s own pictures.');
  const ends = before.status === 'playing' && after.status !== 'playing';
  game.campaign.describe(ends ? `End ${before.name}` : `Edit ${before.name}`);
  game.campaign.scenes.put(ends ? { ...after, opening: null } : after);
  if (ends) forgetUnseen(game, before);
  if (after.title !== before.title) retitleOnShow(game, after);
}

/** Past its neighbour in the same part of the list. */
export function moveScene(game: Game, id: number, by: -1 | 1): void {
  const scene = sceneOf(game, id);
  const shelf = scenesInOrder(game).filter(
    ({ status }) => (status === 'played') === (scene.status === 'played'),
  );
  const other =
    shelf[shelf.indexOf(scene) + by] ?? refuse(`${scene.name} is ${by < 0 ? 'first' : 'last'} already.`);
  game.campaign.describe(`Move ${scene.name} ${by < 0 ? 'earlier' : 'later'}`);
  game.campaign.scenes.put({ ...scene, place: other.place });
  game.campaign.scenes.put({ ...other, place: scene.place });
}

export function duplicateScene(game: Game, id: number): number {
  const scene = sceneOf(game, id);
  game.campaign.describe(`Duplicate ${scene.name}`);
  return addScene(game.campaign, portableScene(game, scene)).id;
}

export function removeScene(game: Game, id: number): void {
  const { campaign } = game;
  campaign.describe(`Delete ${sceneOf(game, id).name}`);
  for (const handout of ofScene(campaign.handouts.all(), id)) campaign.handouts.remove(handout.id);
  for (const counter of ofScene(campaign.counters.all(), id)) campaign.counters.remove(counter.id);
  campaign.scenes.remove(id);
}

/** A sheet for someone of whom there is none. With a number before the name it is a creature's. */
function stockCharacter(game: Game, { name: typed, count, kind }: CastRequest): Character {
  const name = capitalized(count === null ? typed : singular(typed));
  const known = roster(game).find((other) => !other.group && sameName(other.name, name));
  if (known) return known;
  refuseTakenName(game, name, null);
  game.campaign.report.remark = `There was no sheet for ${name}, so there is now a stock one in Characters.`;
  const sheet = game.rules.sheets.stockFoe();
  return game.campaign.characters.insert(
    characterSchema.parse({ name, kind, creature: count !== null, sheet }),
  );
}

export function addToCast(game: Game, id: number, members: CastRequest[]): void {
  const scene = sceneOf(game, id);
  const cast = [...scene.cast];
  for (const member of members) {
    const character =
      member.character === null ? stockCharacter(game, member) : characterOf(game, member.character);
    const added = {
      character: character.id,
      count: member.count ?? 1,
      hidden: member.hidden || character.hidden,
    };
    if (
      comesAlone(game, added) &&
      cast.some((other) => other.character === character.id && other.count === 1)
    )
      refuse(`${character.name} is in the cast already.`);
    cast.push(added);
  }
  game.campaign.describe(`Add to the cast of ${scene.name}`);
  game.campaign.scenes.put({ ...scene, cast });
}

export function addChallenge(game: Game, id: number, title: string): void {
  const scene = sceneOf(game, id);
  const all = game.campaign.challenges.all();
  const begun = all.filter(
    (one) => one.status === 'prepared' && fold(one.title).startsWith(`${fold(title)} `),
  );
  const known =
    all.findLast((one) => sameName(one.title, title)) ?? (begun.length === 1 ? begun[0] : undefined);
  if (known && scene.challenges.includes(known.id)) refuse(`${known.title} is in this scene already.`);
  const described = known ? null : describedChallenge(game, title);
  const challenge =
    known?.id ?? createChallenge(game, playCalls['challenges.create'].input.parse(described ?? { title }));
  if (!known && !described)
    game.campaign.report.remark = `${title} is new. Click it to give it a size and traits.`;
  game.campaign.describe(`Add ${(known ?? described)?.title ?? title} to ${scene.name}`);
  game.campaign.scenes.put({ ...scene, challenges: [...scene.challenges, challenge] });
}
