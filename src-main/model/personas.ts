import pluralize from 'pluralize';
import type { CharacterData } from '#shared/character';
import type { Persona } from '#shared/stage';
import { withoutNumber } from '#shared/words';
import { sameName } from '../rules/names.ts';

export function numberOf(name: string): string {
  return name.slice(withoutNumber(name).length);
}

/** "Bandit" for a member of a group whose name or alias the app has numbered. That number would tell of the others. */
export function numberedStem({ name, alias, group }: CharacterData): string | null {
  if (!group || !numberOf(name)) return null;
  if (alias) return numberOf(alias) === numberOf(name) ? withoutNumber(alias) : null;
  const stem = withoutNumber(name);
  return [stem, pluralize(stem)].some((form) => sameName(form, group.name)) ? stem : null;
}

function publicName(character: CharacterData, asGroup: boolean): string {
  const { name, alias, group, seenAs } = character;
  if (asGroup && group) return alias ? withoutNumber(alias) : group.name;
  const stem = numberedStem(character);
  if (stem === null) return alias || name;
  return seenAs?.stem === stem ? `${stem} ${seenAs.number}` : stem;
}

/** Who the players take a character for now, alone or as one who stands for their group. */
export function personaOf(character: CharacterData, asGroup = false): Persona {
  const disguised = character.alias !== '';
  return {
    name: publicName(character, asGroup),
    portrait: disguised && !character.portraitWithAlias ? null : character.portrait,
    disguised,
    showsDice: !disguised || character.diceWithAlias,
  };
}
