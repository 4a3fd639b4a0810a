import type { Character } from '#shared/character';
import { isHurt } from '#shared/gauge';
import { entriesOf } from '../rules/sheet-entries.ts';
import { isUp } from './combatants.ts';
import type { ReadonlyGame } from './game.ts';

// What only the words on a sheet tell, in any system, for the GM to be reminded of.

const BEARS_ON_DAMAGE = /\b(?:weakness|resistan|immun|invulnerab|vulnerab)/i;
const AMOUNT = String.raw`(\d*d\d+|\d+) (?:points? of )?(?:health|hp|wounds?)\b`;
const REGENERATES = new RegExp(
  String.raw`\bregenerat\D*?${AMOUNT}|(?:regains? |heals? |recovers? |\+)${AMOUNT} (?:per|each|every|a) (?:turn|round)`,
  'i',
);

export function regenerationIn(words: string): string | undefined {
  return REGENERATES.exec(words)?.slice(1).find(Boolean);
}

/** What someone who is hurt heals on each turn, by words on their sheet such as "Regenerates 2 Health a round". */
export function regenerationOf(game: ReadonlyGame, character: Character): string | undefined {
  if (!isUp(game, character) || !isHurt(game.rules.sheets.vitals(character).gauge)) return undefined;
  return entriesOf(character.sheet)
    .map(({ name, note = '' }) => regenerationIn(`${name} ${note}`))
    .find(Boolean);
}

/** Such as "Weakness (Fire): +4 damage". Only the GM can tell whether a blow is of that kind. */
export function damageReminders({ sheet }: Character): string[] {
  return entriesOf(sheet).flatMap(({ name = '', note, use }) =>
    use === 'on' && BEARS_ON_DAMAGE.test(name) ? [name, note].filter(Boolean).join(': ') : [],
  );
}
