import type { Character } from '#shared/character';
import type { Feature } from '#shared/effects';
import { isHurt } from '#shared/gauge';
import { isDraught } from '#shared/loot';
import { entriesOf } from '../rules/sheet-entries.ts';
import { isUp } from './combatants.ts';
import type { ReadonlyGame } from './game.ts';

// What only the words on a sheet tell, in any system, for the GM to be reminded of.

const BEARS_ON_DAMAGE = /\b(?:weakness|resistan|immun|invulnerab|vulnerab)/i;
const AMOUNT = String.raw`(\d*d\d+|\d+) (?:points? of )?(?:health|hp|wounds?)\b`;
const EACH_TURN = String.raw`(?:regains? |heals? |recovers? |regenerates? |\+)${AMOUNT} (?:per|each|every|a) (?:turn|round)`;
const NOTHING_ELSE = new RegExp(String.raw`^ *${EACH_TURN}[. ]*$`, 'i');
const REGENERATES = new RegExp(String.raw`\bregenerat\D*?${AMOUNT}|${EACH_TURN}`, 'i');
/** At the end of the words that come before it. */
const OF_ANOTHER = /\b(?:all(?:y|ies)|targets?|foes?|enem(?:y|ies)|friends?|loses?)\b[^.;:]*$/i;

/** A spell has to be cast, and a potion drunk. */
function isInForce({ name = '', use }: Partial<Feature>): boolean {
  return use === 'on' && !isDraught(name);
}

export function isRegeneration(words: string): boolean {
  return NOTHING_ELSE.test(words);
}

/** What someone who is hurt heals on each turn, by words on their sheet such as "Regenerates 2 Health a round". */
export function regenerationOf(game: ReadonlyGame, character: Character): string | undefined {
  if (!isUp(game, character) || !isHurt(game.rules.sheets.vitals(character).gauge)) return undefined;
  return entriesOf(character.sheet)
    .filter(isInForce)
    .flatMap(({ name, note = '' }) => {
      const words = `${name}: ${note}`;
      const found = REGENERATES.exec(words);
      const amounts = found?.slice(1).filter(Boolean) ?? [];
      const before = words.slice(0, words.indexOf(amounts[0] ?? '', found?.index));
      return OF_ANOTHER.test(before) ? [] : amounts;
    })
    .find(Boolean);
}

/** Such as "Weakness (Fire): +4 damage". Only the GM can tell whether a blow is of that kind. */
export function damageReminders({ sheet }: Character): string[] {
  return entriesOf(sheet)
    .filter(isInForce)
    .flatMap(({ name = '', note }) =>
      BEARS_ON_DAMAGE.test(name) ? [name, note].filter(Boolean).join(': ') : [],
    );
}
