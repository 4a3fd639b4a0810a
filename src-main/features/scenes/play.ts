import type { Challenge } from '#shared/challenge';
import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { CastMember, Scene } from '#shared/scene';
import { isUp } from '../../model/combatants.ts';
import type { Game } from '../../model/game.ts';
import { entryOf } from '../../model/log.ts';
import { progressOf } from '../../model/progress.ts';
import { characterOf, present } from '../../model/roster.ts';
import { comesAlone, sceneInPlay, sceneOf } from '../../model/scenes.ts';
import { shownUpTo } from '../../model/stage.ts';
import { titleOnShow } from '../../players/exhibit.ts';
import { clearEnded } from '../challenges/clearing.ts';
import { freshCopy } from '../challenges/lifecycle.ts';
import { addGroup, dismiss } from '../fights/groups.ts';
import { pass } from '../fights/time.ts';
import { endFight } from '../fights/turns.ts';
import { logInTheOpen } from '../log/append.ts';
import { putAway, spotlight } from '../stage/exhibits.ts';
import { carryCounters } from './counters.ts';

/** Someone who is hidden stays so, unless it was the `last` scene that hid them. */
function bringOn(game: Game, member: CastMember, last: Scene | null): void {
  const character = characterOf(game, member.character);
  const { id, name } = character;
  const { count } = member;
  if (!comesAlone(game, member)) return addGroup(game, { count, name, template: id, hidden: member.hidden });
  const hiddenByLast = last?.cast.some((other) => other.character === id && other.hidden);
  const hidden = member.hidden || (character.hidden && !hiddenByLast);
  if (hidden && !member.hidden) game.campaign.report.remark = `${name} is hidden on the sheet, and stays so.`;
  game.campaign.characters.put({ ...character, inScene: true, hidden });
}

/** A creature that has an alias and comes alone is someone in particular, so the copy that is here stays. */
function soleCopy(game: Game, { character, count, hidden }: CastMember): Character | undefined {
  const { name, alias, creature } = characterOf(game, character);
  const [copy, ...others] = present(game).filter(({ numbered }) => numbered?.stem === name);
  return creature && alias && count === 1 && !hidden && others.length === 0 && copy && isUp(game, copy)
    ? copy
    : undefined;
}

function changeCast(game: Game, { cast }: Scene, last: Scene | null): void {
  const coming = cast.filter(({ character }) => game.campaign.characters.get(character)?.archived === false);
  const staying = coming.filter((member) => comesAlone(game, member)).map(({ character }) => character);
  const lingering = coming.flatMap((member) => soleCopy(game, member) ?? []);
  const leaving = present(game).filter(
    ({ id, kind }) => kind === 'foe' && !staying.includes(id) && !lingering.some((one) => one.id === id),
  );
  if (leaving.length > 0)
    dismiss(
      game,
      leaving.map(({ id }) => id),
    );
  for (const member of coming.filter((one) => !soleCopy(game, one))) bringOn(game, member, last);
}

/** A challenge that ended before this session comes back as a fresh copy. */
function readyChallenges(game: Game, { challenges }: Scene): number[] {
  const isSpent = (challenge: Challenge): boolean => {
    const { tally, rolls } = progressOf(game, challenge);
    const { session } = game.campaign;
    const isOfSession =
      rolls.at(-1)?.session === (session?.number ?? null) ||
      challenge.adjustments?.some(({ shown }) => shown > (session?.afterShown ?? 0));
    return tally.ending !== null && !isOfSession;
  };
  return challenges
    .flatMap((id) => game.campaign.challenges.get(id) ?? [])
    .map((challenge) => (isSpent(challenge) ? freshCopy(game, challenge) : challenge).id);
}

/** A scene that came and went under Hold was never on the TV, so the recap leaves it out. */
export function forgetUnseen(game: Game, { opening }: Scene): void {
  const entry = opening === null ? null : entryOf(game, opening);
  if (entry && (entry.firstShown ?? 0) > shownUpTo(game))
    game.campaign.log.put({ ...entry, visibility: 'secret' });
}

function setTheTable(game: Game, scene: Scene): Scene {
  const { campaign } = game;
  const last = sceneInPlay(game);
  if (campaign.fight) endFight(game);
  pass(
    game,
    present(game).map(({ id }) => id),
    'sceneEnd',
  );
  const { ambient, ...settings } = campaign.settings;
  if (ambient) campaign.settings = settings;

  carryCounters(game);
  if (last) forgetUnseen(game, last);
  if (last) campaign.scenes.put({ ...last, status: 'played', opening: null });
  changeCast(game, scene, last);
  clearEnded(game, () => true);
  return { ...scene, status: 'playing', challenges: readyChallenges(game, scene) };
}

export function openScene(game: Game, scene: Scene): void {
  const opening = logInTheOpen(game, { what: 'scene', name: scene.name, title: scene.title });
  game.campaign.scenes.put({ ...scene, opening });
}

export function playScene(game: Game, id: number): void {
  const asked = sceneOf(game, id);
  const resumes = asked.status === 'playing';
  if (resumes && titleOnShow(game, asked.opening) !== null) refuse(`${asked.name} is being played already.`);
  const scene = resumes ? asked : setTheTable(game, asked);
  openScene(game, scene);

  if (resumes) game.campaign.describe(`Resume ${scene.name}`);
  putAway(game);
  spotlight(game, null);
}

export function bringOnAgain(game: Game, id: number, place: number): void {
  const member = sceneOf(game, id).cast[place] ?? refuse('That is no longer there.');
  const { name, archived, inScene } = characterOf(game, member.character);
  if (archived) refuse(`${name} is archived.`);
  if (inScene && comesAlone(game, member)) refuse(`${name} is here already.`);
  game.campaign.describe(`Bring on ${name}`);
  bringOn(game, member, null);
}
