import type { Character, CharacterData, CharacterKind } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { Actor } from '#shared/roll';
import { withoutNumber } from '#shared/words';
import { fold, refuseBlankName, sameName } from '../rules/names.ts';
import type { ReadonlyGame } from './game.ts';

/** Among the retired too. */
export function findCharacter({ campaign }: ReadonlyGame, id: number): Character | undefined {
  return campaign.characters.get(id) ?? campaign.retired.get(id);
}

export function characterOf(game: ReadonlyGame, id: number | null): Character {
  return (id === null ? null : findCharacter(game, id)) ?? refuse('That character is not in the campaign.');
}

/** Everyone who is not archived. */
export function roster({ campaign }: ReadonlyGame): Character[] {
  return campaign.characters.all().filter(({ archived }) => !archived);
}

/** The party and the foes in the scene. */
export function present(game: ReadonlyGame): Character[] {
  return roster(game).filter(({ inScene }) => inScene);
}

export function party(game: ReadonlyGame): Character[] {
  return present(game).filter(({ kind }) => kind === 'pc');
}

/** The command line finds characters by name, so no two in play may share one. */
export function refuseTakenName(game: ReadonlyGame, name: string, id: number | null): void {
  refuseBlankName(name);
  if (roster(game).some((other) => other.id !== id && sameName(other.name, name))) {
    refuse(`There is already a character called ${name}.`);
  }
}

/** The lowest number, from `first` on, that makes "Bandit 3" a free name. */
export function freeNumber(game: ReadonlyGame, stem: string, first: number): number {
  const taken = new Set(roster(game).map(({ name }) => fold(name)));
  let number = first;
  while (taken.has(fold(`${stem} ${number}`))) number++;
  return number;
}

export function absentHeroes(game: ReadonlyGame): Character[] {
  return roster(game).filter(({ kind, inScene }) => kind === 'pc' && !inScene);
}

/** Whether a newcomer is put in the scene. In a fight that would put their name on the TV, so it is left to the GM. */
export function joinsScene({ campaign }: ReadonlyGame, kind: CharacterKind): boolean {
  return kind === 'pc' && campaign.fight === null;
}

/** Out of the scene, and with none of what play has done to the original. */
export function freshCopyOf({ rules }: ReadonlyGame, original: CharacterData): CharacterData {
  const sheet = rules.sheets.unspent(original.sheet, original.kind);
  const apart = { group: null, numbered: null, seenAs: null };
  return { ...original, ...apart, sheet, conditions: [], archived: false, inScene: false };
}

/** Gives a copy the lowest free number from `first` on, in its alias too. */
export function withNumber(
  game: ReadonlyGame,
  copy: CharacterData,
  stem: string,
  first: number,
): CharacterData {
  const number = freeNumber(game, stem, first);
  const alias = copy.alias && `${withoutNumber(copy.alias)} ${number}`;
  return { ...copy, name: `${stem} ${number}`, alias, numbered: { stem, number } };
}

/** With `asGroup`, a member stands for their whole group, if they have one. */
export function actorOf({ id, name, alias, group }: Character, asGroup = false): Actor {
  return asGroup && group
    ? { id, name: group.name, alias: withoutNumber(alias), asGroup }
    : { id, name, alias, asGroup };
}

/** Someone with no sheet. They roll in public under the name as typed, so it must not be one that is kept secret. */
export function standIn(game: ReadonlyGame, name: string): Actor {
  const isPartOf = (other: string): boolean => ` ${fold(other)} `.includes(` ${fold(name)} `);
  const kept = roster(game).find((other) => (other.hidden || other.alias) && isPartOf(other.name));
  if (kept)
    refuse(
      `“${name}” could be ${kept.name}, whose name the players must not see. Leave out the quotes, or pick another name.`,
    );
  return { id: null, name, alias: '', asGroup: false };
}
