import { refuse } from '#shared/refusal';
import type { Who } from '#shared/requests';
import { refuseSecrecyWords } from '../model/secrecy-words.ts';
import { notationLength } from '../rules/dice/notation.ts';
import { readClauses } from './clauses.ts';
import { call, type Command, type Line } from './command.ts';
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

/** `slash` is the visibility that a command such as "/gmroll" has given. */
export function diceLine(line: Line, who: Who | null, slash?: 'open' | 'secret'): Command {
  const { reader } = line;
  const rest = reader.line.slice(reader.at);
  const notation = rest.slice(0, notationLength(rest));
  reader.at += notation.length;
  const secret = line.secret || slash === 'secret';
  const flavor = slash && flavorOf(line, secret);
  if (/^[^ ="]/.test(reader.line.slice(reader.at))) refuse(`“${reader.nextText}” is not dice notation.`);
  const clauses = readClauses({ ...line, secret }, ['tn', 'label', 'faces', 'visibility']);
  return call('rolls.dice', { notation, who, ...flavor, ...clauses });
}
