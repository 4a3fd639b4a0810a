import { distance } from 'fastest-levenshtein';
import type { Character, Condition } from '#shared/character';
import { refuse } from '#shared/refusal';
import { counted } from '#shared/words';
import type { Game } from '../../model/game.ts';
import { characterOf } from '../../model/roster.ts';
import { capitalized, fold, sameName } from '../../rules/names.ts';
import { logChanges } from '../log/append.ts';
import { perform } from '../log/operations.ts';

const OUT = ['out', 'dead', 'incapacitated'];

/** The level of fatigue that a word names: 0 for fatigue itself, and −1 for any other word. */
function strainLevel({ rules }: Game, { sheet }: Character, word: string): number {
  const { strain } = rules.sheets.vitals(sheet);
  return strain ? [strain.name, ...strain.levels].findIndex((name) => sameName(name, word)) : -1;
}

/** A word with a meaning in the rules has that meaning, and never becomes a label that does nothing. */
export function addCondition(game: Game, who: number, { name: typed, rounds }: Condition): void {
  const character = characterOf(game, who);
  const { conditions } = game.rules.facts;
  const word = fold(typed);
  const atLeast = strainLevel(game, character, word);
  if (OUT.includes(word)) return logChanges(game, [{ who, change: { kind: 'knockOut' } }]);
  if (atLeast >= 0) return logChanges(game, [{ who, change: { kind: 'tire', levels: 1, atLeast } }]);
  const known = conditions.find((name) => sameName(name, word));
  const lifted = !known && conditions.find((name) => `un${fold(name)}` === word);
  if (lifted) return removeCondition(game, who, lifted);
  const meant = !known && conditions.find((name) => distance(fold(name), word) <= (name.length < 8 ? 1 : 2));
  if (meant) refuse(`“${typed}” is no condition. Did you mean ${meant}?`);

  const name = known ?? capitalized(typed);
  const lasting = rounds ? ` for ${counted(rounds, 'round')}` : '';
  game.campaign.describe(`${character.name} is ${name}${lasting}${known ? '' : ', as a reminder only'}`);
  perform(game, [{ who, change: { kind: 'afflict', condition: { name, rounds } } }]);
}

export function removeCondition(game: Game, who: number, name: string): void {
  const character = characterOf(game, who);
  if (strainLevel(game, character, name) >= 0)
    return logChanges(game, [{ who, change: { kind: 'tire', levels: -1, atLeast: 0 } }]);
  game.campaign.describe(`${character.name} is no longer ${name}`);
  perform(game, [{ who, change: { kind: 'recover', condition: name, succeeds: true } }]);
}
