import type { Character } from '#shared/character';
import type { Combatant, Fight } from '#shared/fight';
import { refuse } from '#shared/refusal';
import { characterOf } from './roster.ts';
import type { ReadonlyGame } from './game.ts';

export function fightOf({ campaign }: ReadonlyGame): Fight {
  return campaign.fight ?? refuse('There is no fight. “fight” starts one.');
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

export function isUp({ rules }: ReadonlyGame, { sheet }: Character): boolean {
  return !rules.sheets.vitals(sheet).out;
}

export function isOut(game: ReadonlyGame, combatant: Combatant): boolean {
  return !membersOf(game, combatant).some((member) => isUp(game, member));
}

export function isUnseen(game: ReadonlyGame, combatant: Combatant): boolean {
  return membersOf(game, combatant).every(({ hidden }) => hidden);
}

export function nameOf(game: ReadonlyGame, combatant: Pick<Combatant, 'members'>): string {
  const [first] = membersOf(game, combatant);
  return first?.group?.name ?? first?.name ?? '';
}

/** Whoever's turn it is; of a group, the first who still stands. */
export function actingCharacter(game: ReadonlyGame): Character | null {
  const { fight } = game.campaign;
  const combatant = fight?.order.find(({ key }) => key === fight.turn);
  return (combatant && membersOf(game, combatant).find((member) => isUp(game, member))) ?? null;
}
