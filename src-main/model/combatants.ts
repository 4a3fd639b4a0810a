import type { Character } from '#shared/character';
import type { Combatant, Fight } from '#shared/fight';
import { refuse } from '#shared/refusal';
import { hasCondition, stoppedBy, SURRENDERED } from '../rules/conditions.ts';
import { dueFor } from '../rules/mechanics.ts';
import type { ReadonlyGame } from './game.ts';
import { characterOf } from './roster.ts';

export function fightOf({ campaign }: ReadonlyGame): Fight {
  return campaign.fight ?? refuse('There is no fight. “fight” starts one.');
}

export function actingIn(fight: Fight | null): Combatant | undefined {
  return fight?.order.find(({ key }) => key === fight.turn);
}

export function combatantOf(game: ReadonlyGame, fight: Fight, characterId: number): Combatant {
  const combatant = fight.order.find(({ members }) => members.includes(characterId));
  return combatant ?? refuse(`${characterOf(game, characterId).name} is not in the fight.`);
}

export function membersOf({ campaign }: ReadonlyGame, { members }: Pick<Combatant, 'members'>): Character[] {
  return members.flatMap((id) => campaign.characters.get(id) ?? []);
}

/** The key of someone's turn in the order. */
export function seatOf({ id, group }: Character): string {
  return group?.id ?? `c${id}`;
}

export function isUp({ rules }: ReadonlyGame, character: Character): boolean {
  return !rules.sheets.vitals(character).out;
}

/** Up, and has not surrendered. */
export function fightsOn(game: ReadonlyGame, character: Character): boolean {
  return isUp(game, character) && !hasCondition(character, SURRENDERED);
}

/** Whether someone has anything to do on a turn, as the fallen do while a roll is due or their time runs out. */
export function takesTurns(game: ReadonlyGame, character: Character): boolean {
  if (hasCondition(character, SURRENDERED)) return false;
  const isCounting = character.conditions.some(({ turns }) => turns !== undefined);
  return isUp(game, character) || isCounting || dueFor(game.rules, character).length > 0;
}

export function isOut(game: ReadonlyGame, combatant: Combatant): boolean {
  return !membersOf(game, combatant).some((member) => takesTurns(game, member));
}

export function isUnseen(game: ReadonlyGame, combatant: Combatant): boolean {
  return membersOf(game, combatant).every(({ hidden }) => hidden);
}

export function nameOf(game: ReadonlyGame, combatant: Pick<Combatant, 'members'>): string {
  const [first] = membersOf(game, combatant);
  return first?.group?.name ?? first?.name ?? '';
}

/** The condition that keeps all of a combatant from acting, and so costs a Hold. Ending it within the turn keeps the Hold. */
export function stopperOf(game: ReadonlyGame, combatant: Combatant): string | undefined {
  const stoppers = membersOf(game, combatant)
    .filter((member) => isUp(game, member))
    .map((member) => stoppedBy(game.rules.conditions, member));
  return stoppers.every(Boolean) ? stoppers[0] : undefined;
}
