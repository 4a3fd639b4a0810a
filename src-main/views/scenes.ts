import type { Challenge } from '#shared/challenge';
import { eventIn } from '#shared/roll';
import type { Counter, Handout, Scene } from '#shared/scene';
import type { Handy, SceneSummary, SceneView } from '#shared/scene-views';
import type { TableView } from '#shared/views';
import type { ReadonlyGame } from '../model/game.ts';
import { characterOf } from '../model/roster.ts';
import {
  contentsWords,
  countersAtHand,
  handoutsAtHand,
  nextScene,
  ofScene,
  sceneInPlay,
  scenesInOrder,
} from '../model/scenes.ts';
import { titleOnShow } from '../players/exhibit.ts';
import { challengeView } from './challenges.ts';

function sceneParts(
  { campaign }: ReadonlyGame,
  { id, challenges }: Scene,
): { challenges: Challenge[]; handouts: Handout[]; counters: Counter[] } {
  return {
    challenges: challenges.flatMap((challenge) => campaign.challenges.get(challenge) ?? []),
    handouts: ofScene(campaign.handouts.all(), id),
    counters: ofScene(campaign.counters.all(), id),
  };
}

export function sceneSummaries(game: ReadonlyGame): SceneSummary[] {
  return scenesInOrder(game).map((scene) => {
    const { id, name, status, cast } = scene;
    return { id, name, status, contents: contentsWords({ cast, ...sceneParts(game, scene) }) };
  });
}

export function sceneView(game: ReadonlyGame, id: number): SceneView | null {
  const scene = game.campaign.scenes.get(id);
  if (!scene) return null;
  const { challenges, ...parts } = sceneParts(game, scene);
  return {
    ...scene,
    ...parts,
    challenges: challenges.map((challenge) => challengeView(game, challenge)),
    cast: scene.cast.map((member) => {
      const { name, archived, creature } = characterOf(game, member.character);
      return { ...member, name, archived, creature };
    }),
  };
}

export function handy(game: ReadonlyGame): Handy {
  const next = nextScene(game);
  return {
    scene: sceneInPlay(game),
    next: next && { id: next.id, name: next.name },
    handouts: handoutsAtHand(game),
  };
}

/** The part of the Table that scenes, counters and handouts make. */
export function sceneOnTable(
  game: ReadonlyGame,
): Pick<TableView, 'scene' | 'ready' | 'counters' | 'exhibit'> {
  const { log, stage, challenges } = game.campaign;
  const scene = sceneInPlay(game);
  const shown = stage.exhibit === null ? null : eventIn(log.get(stage.exhibit), 'show');
  return {
    scene: scene && { id: scene.id, resumable: titleOnShow(game, scene.opening) === null },
    ready: (scene?.challenges ?? [])
      .flatMap((id) => challenges.get(id) ?? [])
      .filter(({ status }) => status === 'prepared')
      .map((challenge) => challengeView(game, challenge)),
    counters: countersAtHand(game),
    exhibit: shown && { name: shown.name, exhibit: shown.exhibit },
  };
}
