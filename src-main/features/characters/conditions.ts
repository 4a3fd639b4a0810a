import { distance } from 'fastest-levenshtein';
import type { Character, Condition } from '#shared/character';
import { refuse } from '#shared/refusal';
import { counted } from '#shared/words';
import { capitalized, fold, sameName } from '../../rules/names.ts';
import type { Game } from '../../model/game.ts';
import { logEvent } from '../log/append.ts';
import { applyEffect } from './effects.ts';
import { characterOf, hasCondition } from '../../model/roster.ts';

const OUT = ['out', 'dead', 'incapacitated'];

/** Moves Health or wounds directly. Heals when the injury is negative. */
export function injure(game: Game, id: number, injury: number): void {
  const gauge = (): { name: string; value: number } =>
    game.rules.sheets.vitals(characterOf(game, id).sheet).gauge;
  const { name } = characterOf(game, id);
  const before = gauge();
  applyEffect(game, { characterId: id, injury });
  if (gauge().value === before.value)
    refuse(injury > 0 ? `${name} can take no more harm.` : `${name} is not hurt.`);
  logEvent(
    game,
    `${name} is ${injury > 0 ? 'hurt' : 'healed'}: ${before.name} ${before.value} → ${gauge().value}`,
  );
}

/** Whether the word names fatigue or one of its levels. If so, `next` gives the new level from the old and the named one. */
function tire(
  game: Game,
  character: Character,
  word: string,
  next: (now: number, named: number) => number,
): boolean {
  const { sheets } = game.rules;
  const { strain } = sheets.vitals(character.sheet);
  const index = strain ? [strain.name, ...strain.levels].findIndex((name) => sameName(name, word)) : -1;
  if (!strain || index < 0) return false;
  const level = next(strain.level, index);
  if (level < 0) refuse(`${character.name} has no ${strain.name}.`);
  if (level > strain.levels.length + 1) refuse(`${character.name} can take no more ${strain.name}.`);
  game.campaign.characters.put({ ...character, sheet: { ...character.sheet, [strain.field]: level } });
  logEvent(game, `${character.name}’s ${strain.name}: ${strain.level} → ${level}`);
  return true;
}

/** A word with a meaning in the rules has that meaning, and never becomes a label that does nothing. */
export function addCondition(game: Game, id: number, { name: typed, rounds }: Condition): void {
  const character = characterOf(game, id);
  const { conditions } = game.rules.facts;
  const { gauge, out } = game.rules.sheets.vitals(character.sheet);
  const word = fold(typed);
  if (OUT.includes(word)) {
    if (out) refuse(`${character.name} is out already.`);
    return injure(game, id, gauge.fills ? gauge.max - gauge.value : gauge.value);
  }
  if (tire(game, character, word, (now, named) => Math.max(now + 1, named))) return;
  const known = conditions.find((name) => sameName(name, word));
  const lifted = !known && conditions.find((name) => `un${fold(name)}` === word);
  if (lifted) return removeCondition(game, id, lifted);
  const meant = !known && conditions.find((name) => distance(fold(name), word) <= (name.length < 8 ? 1 : 2));
  if (meant) refuse(`“${typed}” is no condition. Did you mean ${meant}?`);

  const name = known ?? capitalized(typed);
  const lasting = rounds ? ` for ${counted(rounds, 'round')}` : '';
  game.campaign.describe(`${character.name} is ${name}${lasting}${known ? '' : ', as a reminder only'}`);
  applyEffect(game, { characterId: id, added: [{ name, rounds }] });
}

export function removeCondition(game: Game, id: number, name: string): void {
  const character = characterOf(game, id);
  if (tire(game, character, name, (now) => now - 1)) return;
  if (!hasCondition(character, name)) refuse(`${character.name} is not ${name}.`);
  game.campaign.describe(`${character.name} is no longer ${name}`);
  applyEffect(game, { characterId: id, removed: [{ name, rounds: null }] });
}
