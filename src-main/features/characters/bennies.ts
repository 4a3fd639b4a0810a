import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import { listed } from '#shared/words';
import type { Game } from '../../model/game.ts';
import { logEvent } from '../log/append.ts';
import { characterOf, party } from '../../model/roster.ts';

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

/** To characters, or with null to the GM's pool. A negative count spends them. */
export function giveBennies(game: Game, ids: (number | null)[], count: number): void {
  const characters = ids.map((id) => (id === null ? null : characterOf(game, id)));
  for (const character of characters) {
    if (count > 0) addBennies(game, character, count);
    else
      for (let spent = 0; spent < -count; spent++)
        spendBenny(game, character && characterOf(game, character.id));
  }
  const names = listed(
    characters.map((character) => character?.name ?? 'The GM'),
    'and',
  );
  const verb = (count > 0 ? 'get' : 'spend') + (ids.length === 1 ? 's' : '');
  logEvent(game, `${names} ${verb} ${Math.abs(count) === 1 ? 'a Benny' : `${Math.abs(count)} Bennies`}`);
}

export function spendBenny(game: Game, character: Character | null): void {
  const own = ownBennies(game, character);
  if (own === 0) refuse(`${character?.name} has no Bennies left.`);
  if (own === null && gmBennies(game) === 0) refuse('The GM’s pool has no Bennies left.');
  addBennies(game, character, -1);
}
