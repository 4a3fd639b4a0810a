import type { CallInput } from '#shared/contract/index';
import { armorUse } from '#shared/fields';
import { refuse } from '#shared/refusal';
import { present } from '../model/roster.ts';
import { mayAskForSecrecy, refuseSecrecyWords } from '../model/secrecy-words.ts';
import { unlessRefused } from '../rules/context.ts';
import { notationLength } from '../rules/dice/notation.ts';
import { wordsOf } from '../rules/names.ts';
import { LastResort } from './asides.ts';
import { readClauses } from './clauses.ts';
import { call, Unfinished, type Command, type Line } from './command.ts';
import { characters, choicesOf, strictly, wholeWords } from './lookups.ts';
import { idsOf, idsStillUp, type Named } from './people.ts';

export const DICE_OR_NUMBER = /^[ (]*(?:\d|d[\d%])/i;
const DICE_AND_TRAIT = /\d*d\d+(?:\+\d+)? ?\+ ?\p{L}{3,}/iuy;
const AP = /,? *(?:ap *\d+|\d+ *ap\b)/iy;
/** Of Wounds or Fatigue, which nothing about it can change. It is kept nowhere. */
const CAUSE = /(?:from|for|due to) (?!.* (?:and|then|each|per|every|rounds?|turns?)\b)[\p{L}' -]+$/iuy;
/** No more than a name, since further words may change the blow. */
const SOURCE_OF_BLOW = /(?!penetrat)(?:\p{L}+ing )?[\p{L}'-]+/iuy;
export const INJURY_WORDS = ['wound', 'health', 'hp'];
const FULLY = ['fully', 'full', 'completely', 'all'];
/** More than anyone has lost. */
export const EVERYTHING = 9999;

export function readNotation({ reader }: Line): string | null {
  while (reader.smallWord());
  const rest = reader.line.slice(reader.at);
  if (!DICE_OR_NUMBER.test(rest)) return null;
  const notation = rest.slice(0, notationLength(rest));
  reader.at += notation.length;
  return notation.trim();
}

function plainAmount(notation: string | null): number | null {
  return notation !== null && /^\d+$/.test(notation) ? Number(notation) : null;
}

export function rolled(line: Line, notation: string, targets: number[], heals: boolean): Command {
  const { game, reader } = line;
  const damage = game.rules.followUps.find(({ kind }) => kind === 'damage');
  const armors = damage ? choicesOf(game, damage) : [];
  const request: CallInput<'rolls.damage'> = { notation, targets, heals };
  const clauses = readClauses(line, ['label', 'faces', 'visibility'], () => {
    const choice = armors.find(({ names }) => reader.word(...names));
    if (choice) request.armor = armorUse.parse(choice.value);
    else if (reader.phrase(['ignoring', 'ignore', 'past'])) request.armor = 'none';
    else request.ap = Number(reader.match(AP)?.replace(/\D/g, '') ?? request.ap ?? 0);
    reader.phrase(['damage', 'dmg', 'armor', ...(heals ? INJURY_WORDS : [])]);
  });
  const command = call('rolls.damage', { ...request, ...clauses });
  if (targets.length === 0) throw new Unfinished(heals ? 'Who is healed?' : 'Who takes it?', command);
  return command;
}

/** "from the trap" is left out, unless other words for it make a label. */
function refuseSource(line: Line): void {
  const { game, reader } = line;
  const { at } = reader;
  if (!reader.match(/(?:damage )?(?:from|due to) (?:the |an? )?/iy)) return;
  const isSomeone = unlessRefused(() => reader.name(strictly(wholeWords(characters(present(game))))));
  const thing = isSomeone ? '' : (reader.match(SOURCE_OF_BLOW) ?? '');
  const [words, rest] = [reader.typed.slice(at, reader.at).trim(), reader.typed.slice(reader.at)];
  reader.at = at;
  refuseSecrecyWords(thing);
  if (wordsOf(thing).some(mayAskForSecrecy) || !(isSomeone || thing)) return;
  const message = `“${words}” is not understood here. A label goes in quotes.`;
  throw new LastResort(message, `${reader.typed.slice(0, at)} ${rest}`, words);
}

/** "takes 3d6 ap 2" goes against armor, and "takes 2 wounds" past it. */
export function takesLine(line: Line, people: Named): Command {
  const { reader } = line;
  const ids = idsStillUp(line, people);
  const isOne = reader.word('a');
  const notation = readNotation(line);
  const amount = plainAmount(notation) ?? (isOne && notation === null ? 1 : null);
  const withCause = (command: Command): Command => {
    refuseSecrecyWords(reader.match(CAUSE) ?? '');
    return command;
  };
  if (amount !== null && ids.length > 0 && reader.phrase(INJURY_WORDS))
    return withCause(call('characters.hurt', { ids, amount }));
  if ((amount === 1 || notation === null) && reader.phrase(['fatigue', 'level of fatigue']))
    return withCause(call('characters.addCondition', { ids, name: 'Fatigued' }));
  refuseSource(line);
  return rolled(line, notation ?? refuse('How much? Add a number or dice, like “takes 2d6”.'), ids, false);
}

function refuseAmount({ game }: Line, { members: [first] }: Named): never {
  return refuse(
    `Add an amount of ${first && game.rules.sheets.vitals(first).gauge.name}, as a plain number.`,
  );
}

export function hurtLine(line: Line, people: Named): Command {
  const amount = line.reader.number('number') ?? refuseAmount(line, people);
  line.reader.phrase(INJURY_WORDS);
  return call('characters.hurt', { ids: idsStillUp(line, people), amount });
}

/** A number heals at once, and dice wait to be applied. A whole party or group with neither is healed fully. */
export function healLine(line: Line, people: Named): Command {
  const ids = idsOf(people);
  if (line.reader.phrase(FULLY) || (people.whole && line.reader.done))
    return call('characters.heal', { ids, amount: EVERYTHING });
  if (line.reader.done && ids.length > 0)
    refuse('Add an amount, or “fully”. For a roll, put the healer first: “name heals name”.');
  const notation = line.reader.match(DICE_AND_TRAIT) ?? readNotation(line) ?? refuseAmount(line, people);
  const amount = plainAmount(notation);
  if (amount === null || ids.length === 0) return rolled(line, notation, ids, true);
  line.reader.phrase(INJURY_WORDS);
  return line.reader.done ? call('characters.heal', { ids, amount }) : rolled(line, notation, ids, true);
}
