import type { Character, CharacterData } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { Actor } from '#shared/roll';
import { withoutNumber } from '#shared/words';
import { fold, sameName } from '../rules/names.ts';
import type { Game } from './game.ts';

export function characterOf({ campaign }: Game, id: number | null): Character {
  return (
    (id === null ? null : campaign.characters.get(id)) ?? refuse('That character is not in the campaign.')
  );
}

/** Everyone who is not archived. */
export function roster({ campaign }: Game): Character[] {
  return campaign.characters.all().filter(({ archived }) => !archived);
}

/** The party and the foes in the scene. */
export function present(game: Game): Character[] {
  return roster(game).filter(({ inScene }) => inScene);
}

export function party(game: Game): Character[] {
  return present(game).filter(({ kind }) => kind === 'pc');
}

/** The command line finds characters by name, so no two in play may share one. */
export function refuseTakenName(game: Game, name: string, id: number | null): void {
  if (!fold(name)) refuse('A name needs a letter or a number.');
  if (roster(game).some((other) => other.id !== id && sameName(other.name, name))) {
    refuse(`There is already a character called ${name}.`);
  }
}

/** The lowest number, from `first` on, that makes "Bandit 3" a free name. */
export function freeNumber(game: Game, stem: string, first: number): number {
  const taken = new Set(roster(game).map(({ name }) => fold(name)));
  let number = first;
  while (taken.has(fold(`${stem} ${number}`))) number++;
  return number;
}

/** Who the players take a character for. */
export function personaOf({ name, alias, portrait, portraitWithAlias }: CharacterData): Actor['shown'] {
  const masked = alias !== '';
  return { name: masked ? alias : name, portrait: masked && !portraitWithAlias ? null : portrait, masked };
}

export function actorOf(character: Character): Actor {
  return { id: character.id, name: character.name, hidden: character.hidden, shown: personaOf(character) };
}

/** A member who stands for their whole group, if they have one. */
export function groupActorOf(character: Character): Actor {
  const actor = actorOf(character);
  if (!character.group) return actor;
  const { name } = character.group;
  const { shown } = actor;
  return { ...actor, name, shown: { ...shown, name: shown.masked ? withoutNumber(shown.name) : name } };
}

/** Someone with no sheet. They roll in public under the name as typed, so it must not be one that is kept secret. */
export function standIn(game: Game, name: string): Actor {
  const isPartOf = (other: string): boolean => ` ${fold(other)} `.includes(` ${fold(name)} `);
  const kept = roster(game).find((other) => (other.hidden || other.alias) && isPartOf(other.name));
  if (kept)
    refuse(
      `“${name}” could be ${kept.name}, whose name the players must not see. Leave out the quotes, or pick another name.`,
    );
  return { id: null, name, hidden: false, shown: { name, portrait: null, masked: false } };
}

export function hasCondition({ conditions }: Character, name: string): boolean {
  return conditions.some((condition) => sameName(condition.name, name));
}
