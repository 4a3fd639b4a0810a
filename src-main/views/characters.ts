import type { Character } from '#shared/character';
import type { CharacterSummary, CharacterView } from '#shared/views';
import type { Game } from '../model/game.ts';

export function summaryOf(
  { rules }: Game,
  { sheet, notes: _notes, ...character }: Character,
): CharacterSummary {
  return { ...character, vitals: rules.sheets.vitals(sheet) };
}

export function viewOf({ rules: { sheets } }: Game, character: Character): CharacterView {
  const { sheet } = character;
  return {
    ...character,
    vitals: sheets.vitals(sheet),
    derived: sheets.derived(sheet),
    traits: sheets.traits(sheet),
    weapons: sheets.weapons(sheet).map(({ name }) => name),
    spells: sheets.spells(sheet).map(({ name }) => name),
  };
}
