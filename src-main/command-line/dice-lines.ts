import { refuse } from '#shared/refusal';
import type { Who } from '#shared/requests';
import { notationLength } from '../rules/dice/notation.ts';
import { readClauses } from './clauses.ts';
import { call, type Command, type Line } from './command.ts';
import { isReserved } from './reader.ts';

export const STARTS_WITH_DICE = /^[ (\d+*-]*(\d*d[\d%]|[se]\d+(?![\p{L}\d]))/iu;

/** What Roll20 and Foundry put after the dice, "[fire]" or "# attack", is a label. */
function flavorOf({ reader }: Line): { label?: string } {
  const label = reader.match(/\[[^\]]*\]|#.*/y)?.replace(/^[[#] *| *\]$/g, '');
  if (label && isReserved(label))
    refuse(`“${label}” would be a label. Put the label in quotes, and the rest outside.`);
  return label ? { label } : {};
}

/** `slash` is the visibility that a command such as "/gmroll" has given. */
export function diceLine(line: Line, who: Who | null, slash?: 'open' | 'secret'): Command {
  const { reader } = line;
  const rest = reader.line.slice(reader.at);
  const notation = rest.slice(0, notationLength(rest));
  reader.at += notation.length;
  const flavor = slash && flavorOf(line);
  if (/^[^ ="]/.test(reader.line.slice(reader.at))) refuse(`“${reader.nextText}” is not dice notation.`);
  const clauses = readClauses({ ...line, secret: line.secret || slash === 'secret' }, [
    'tn',
    'label',
    'faces',
    'visibility',
  ]);
  return call('rolls.dice', { notation, who, ...flavor, ...clauses });
}
