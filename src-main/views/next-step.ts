import type { Character } from '#shared/character';
import { rollersOf, targetsOf } from '#shared/roll';
import { areFriends } from '#shared/sides';
import { traits } from '../command-line/lookups.ts';
import { typedName } from '../command-line/parse.ts';
import { dueRollers, stranded, turnRoll } from '../model/challenge-turns.ts';
import { fightsOn } from '../model/combatants.ts';
import { recent } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { openChallenges, progressOf } from '../model/progress.ts';
import { characterOf, present } from '../model/roster.ts';
import { actingCharacter, currentTurn, isAble } from '../model/turn.ts';
import { actionOf } from '../rules/mechanics.ts';

/** The line that most likely comes next: a follow-up, what is due at the start of a turn, the next attack, or a challenge's next roll. */
export function nextStep(game: ReadonlyGame): string | null {
  const { followUps, actions } = game.rules;
  const rolls = recent(game);
  const followUp = followUps.find(({ isNext }) => isNext?.(rolls));
  if (followUp) return followUp.word;

  if (!game.campaign.fight) return challengeStep(game);
  const turn = currentTurn(game);
  const [due] = turn?.due ?? [];
  if (due)
    return `${typedNames(
      game,
      due.ids.map((id) => characterOf(game, id)),
    )} ${actionOf(game.rules, due.action).facts.words[0]}`;
  const actor = actingCharacter(game);
  if (!turn || !actor) return null;
  if (!isAble(game, actor) || turn.acted.includes(actor.id)) return 'next';

  const hostile = actions.find(({ dealsDamage, facts }) => dealsDamage && facts.needs.includes('target'));
  const enemies = present(game).filter((other) => !areFriends(other, actor) && fightsOn(game, other));
  const lastTarget = rolls
    .filter(({ record }) => rollersOf(record).some(({ id }) => id === actor.id))
    .flatMap(({ record }) => targetsOf(record))
    .find(({ id }) => enemies.some((enemy) => enemy.id === id));
  // Someone under an alias may pass for a friend.
  const inView = enemies.filter(({ hidden }) => !hidden);
  const target =
    enemies.find(({ id }) => id === lastTarget?.id) ?? inView.find(({ alias }) => !alias) ?? inView[0];
  return hostile && target
    ? `${typedName(game, actor)} ${hostile.facts.words[0]} ${typedName(game, target)}`
    : null;
}

function typedNames(game: ReadonlyGame, characters: Character[]): string {
  return characters.map((character) => typedName(game, character)).join(', ');
}

function challengeStep(game: ReadonlyGame): string | null {
  const open = openChallenges(game);
  const challenge = open.at(-1);
  if (!challenge) return null;
  const progress = progressOf(game, challenge);
  const due = dueRollers(game, challenge, progress).slice(0, 1);
  const awaited = due.length === 0 ? stranded(game, challenge, progress) : [];
  if (awaited.length > 0) return `${typedNames(game, awaited)} withdraw`;
  if (due.length === 0) return progress.deal && 'next';
  const words = turnRoll(game, challenge, due)?.sides.map(({ who, trait = '' }) => {
    const character = characterOf(game, 'id' in who ? who.id : null);
    return `${typedName(game, character)} ${traits(game, character.sheet).spelling?.(trait)}`;
  });
  return words
    ? words.join(' vs ') + (open.length > 1 ? ` #"${challenge.title.replace(/["“”]/g, '')}"` : '')
    : null;
}
