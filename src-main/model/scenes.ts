import { dotted } from '#shared/paper';
import { refuse } from '#shared/refusal';
import { sum } from '#shared/roll';
import type { CastMember, Counter, Handout, Scene } from '#shared/scene';
import { counted } from '#shared/words';
import { sameName } from '../rules/names.ts';
import type { ReadonlyGame } from './game.ts';
import { characterOf } from './roster.ts';

export function sceneOf({ campaign }: ReadonlyGame, id: number): Scene {
  return campaign.scenes.get(id) ?? refuse('That scene is not in the campaign.');
}

export function handoutOf({ campaign }: ReadonlyGame, id: number): Handout {
  return campaign.handouts.get(id) ?? refuse('That handout is not in the campaign.');
}

export function counterOf({ campaign }: ReadonlyGame, id: number): Counter {
  return campaign.counters.get(id) ?? refuse('That counter is not in the campaign.');
}

export function scenesInOrder({ campaign }: ReadonlyGame): Scene[] {
  return campaign.scenes.all().toSorted((a, b) => a.place - b.place);
}

export function sceneInPlay({ campaign }: ReadonlyGame): Scene | null {
  return campaign.scenes.all().find(({ status }) => status === 'playing') ?? null;
}

/** The first prepared scene after the one that is being played, or else the first of all. */
export function nextScene(game: ReadonlyGame): Scene | null {
  const prepared = scenesInOrder(game).filter(({ status }) => status === 'prepared');
  const current = sceneInPlay(game);
  return prepared.find(({ place }) => current && place > current.place) ?? prepared[0] ?? null;
}

/** As themselves, and not as a group made from their sheet. */
export function comesAlone(game: ReadonlyGame, { character, count }: CastMember): boolean {
  return count === 1 && !characterOf(game, character).creature;
}

export function ofScene<T extends { scene: number | null }>(all: readonly T[], id: number): T[] {
  return all.filter(({ scene }) => scene === id);
}

/** Those of the scene that is being played, and those of no scene. */
export function handoutsAtHand(game: ReadonlyGame): Handout[] {
  const current = sceneInPlay(game)?.id;
  return game.campaign.handouts.all().filter(({ scene }) => scene === null || scene === current);
}

/** With those that were carried over. The scene's own stands in for any other of its name. */
export function countersAtHand(game: ReadonlyGame): Counter[] {
  const all = game.campaign.counters.all();
  const own = ofScene(all, sceneInPlay(game)?.id ?? 0);
  const comesAlong = ({ scene, carried, name }: Counter): boolean =>
    Boolean(scene === null || carried) && !own.some((other) => sameName(other.name, name));
  return all.filter((counter) => own.includes(counter) || comesAlong(counter));
}

/** "10 in the cast · 2 handouts". */
export function contentsWords(
  parts: Pick<Scene, 'cast'> & Record<'challenges' | 'handouts' | 'counters', unknown[]>,
): string {
  const people = sum(parts.cast.map(({ count }) => count));
  const some = ({ length }: unknown[], word: string): string | false => length > 0 && counted(length, word);
  return dotted([
    people > 0 && `${people} in the cast`,
    some(parts.challenges, 'challenge'),
    some(parts.handouts, 'handout'),
    some(parts.counters, 'counter'),
  ]);
}
