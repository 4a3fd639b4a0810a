import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { Game } from '../game.ts';
import { party } from './roster.ts';

export function gmBennies(game: Game): number {
  return game.campaign.settings.gmBennies ?? party(game).length;
}

/** Null for the GM's pool, which also serves whoever has no Bennies of their own. */
function ownBennies({ rules }: Game, character: Character | null): number | null {
  return character && rules.sheets.vitals(character.sheet).bennies;
}

export function addBennies(game: Game, character: Character | null, count: number): void {
  const { campaign, rules } = game;
  if (!rules.facts.hasBennies) refuse(`${rules.facts.title} has no Bennies.`);
  const own = ownBennies(game, character);
  if (character && own !== null) {
    campaign.characters.put({ ...character, sheet: rules.sheets.withBennies(character.sheet, own + count) });
  } else {
    campaign.settings = { ...campaign.settings, gmBennies: gmBennies(game) + count };
  }
}

export function spendBenny(game: Game, character: Character | null): void {
  const own = ownBennies(game, character);
  if (own === 0) refuse(`${character?.name} has no Bennies left.`);
  if (own === null && gmBennies(game) === 0) refuse('The GM’s pool has no Bennies left.');
  addBennies(game, character, -1);
}
