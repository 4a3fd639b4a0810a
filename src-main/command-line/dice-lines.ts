import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { Who } from '#shared/requests';
import { plusOrNothing } from '#shared/words';
import { rollsOfScene } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { GM_MODIFIER } from '../model/plan-sides.ts';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { notationLength } from '../rules/dice/notation.ts';
import { takenAs } from '../rules/mechanics.ts';
import { capitalized, sameName } from '../rules/names.ts';
import { readClauses } from './clauses.ts';
import { call, type Command, type Line } from './command.ts';
import { readNotation } from './harm-lines.ts';
import { isReserved, unquoted } from './reader.ts';

export const STARTS_WITH_DICE = /^[ (\d+*-]*(\d*d[\d%]|[se]\d+(?![\p{L}\d]))/iu;

/** What Roll20 and Foundry put after the dice, "[fire]" or "# attack", is a label. */
function flavorOf({ reader }: Line, secret: boolean): { label?: string } {
  const label = reader.match(/\[[^\]]*\]|#.*/y)?.replace(/^[[#] *| *\]$/g, '');
  if (label && label === unquoted(label) && isReserved(label))
    refuse(`“${label}” would be a label. Put the label in quotes, and the rest outside.`);
  if (label && !secret) refuseSecrecyWords(label.replace(/"[^"]*"/g, ''));
  return label ? { label: unquoted(label) } : {};
}

/** A penalty that was typed on the roll that leads to a table is a bonus there, and as secret as that roll. */
function carriedToTable(
  game: ReadonlyGame,
  who: Who | null,
  label = '',
): { modifier: number; visibility?: 'secret' } | null {
  const action = game.rules.actions.find(({ table }) => table && sameName(table, label));
  if (!action || !who || !('id' in who)) return null;
  for (const { record, visibility } of rollsOfScene(game)) {
    const side = takenAs(action.facts.kind, record)?.sides.find(({ actor }) => actor.id === who.id);
    if (!side) continue;
    const penalty = side.check.modifiers.find(({ name }) => name === GM_MODIFIER)?.value ?? 0;
    return { modifier: 0 - penalty, ...(visibility !== 'public' && { visibility: 'secret' }) };
  }
  return null;
}

/** `slash` is the visibility that a command such as "/gmroll" has given. */
export function diceLine(line: Line, who: Who | null, slash?: 'open' | 'secret'): Command {
  const { reader } = line;
  const rest = reader.line.slice(reader.at);
  const notation = rest.slice(0, notationLength(rest));
  reader.at += notation.length;
  const secret = line.secret || slash === 'secret';
  const flavor = slash && flavorOf(line, secret);
  if (/^[^ ="]/.test(reader.line.slice(reader.at))) refuse(`“${reader.nextText}” is not dice notation.`);
  const { modifier: typed, ...clauses } = readClauses({ ...line, secret }, [
    'modifier',
    'tn',
    'label',
    'faces',
    'visibility',
  ]);
  const carried =
    typed === undefined && !/[+-]/.test(notation) ? carriedToTable(line.game, who, clauses.label) : null;
  return call('rolls.dice', {
    notation: notation + plusOrNothing(typed ?? carried?.modifier ?? 0),
    who,
    ...flavor,
    ...clauses,
    visibility: clauses.visibility ?? carried?.visibility,
  });
}

/** After a name: "regains 1d6+4 mana". */
export function restoringLine(line: Line, { id }: Character): Command | null {
  const { game, reader } = line;
  const verb = reader.phrase(['regain', 'recover', 'restore', 'gain', 'get']);
  const notation = verb && STARTS_WITH_DICE.test(reader.rest) ? readNotation(line) : null;
  const resource = game.rules.resources.find(({ words, style }) => style === 'gauge' && reader.phrase(words));
  if (!notation || !resource) return null;
  const clauses = readClauses(line, ['label', 'faces', 'visibility']);
  return call('rolls.dice', {
    notation,
    who: { id },
    restores: resource.field,
    label: capitalized(resource.name),
    ...clauses,
  });
}
