import Papa from 'papaparse';
import type { Scope } from '#shared/contract/journal';
import { eventWords } from '#shared/event-words';
import {
  countingCheck,
  isRoll,
  modifierSum,
  shareOf,
  targetsOf,
  type Actor,
  type Die,
  type Entry,
  type Thrown,
} from '#shared/roll';
import { BOONS_HEADING } from '#shared/systems/boons';
import { boonWords, damageWord, VERDICT_WORDS, VISIBILITY_WORDS, winnerWords } from '#shared/words';
import type { ReadonlyGame } from '../model/game.ts';
import { attemptsOf } from '../model/log.ts';
import type { LongRead } from '../model/long-read.ts';

const COLUMNS = [
  'Entry',
  'Time',
  'Session',
  'Kind',
  'Visibility',
  'Status',
  'Character',
  'Shown as',
  'Trait',
  'Target',
  'Label',
  'Dice',
  'Thrown by',
  'Modifier',
  'Total',
  'TN',
  'Verdict',
  BOONS_HEADING,
  'Contest',
  'Challenge',
  'Reroll of',
  'Text',
] as const;
type Row = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

/** Without it Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Papa Parse's own pattern misses a formula of several lines. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

function statusOf(game: ReadonlyGame, entry: Entry): string {
  if (entry.struck) return entry.struck;
  return isRoll(entry) && attemptsOf(game, entry).at(-1)?.id !== entry.id ? 'rerolled' : 'stands';
}

function diceWords(dice: Die[]): string {
  const words = ({ sides, role, faces }: Die): string =>
    `${role === 'plain' ? '' : `${role} `}d${sides}: ${faces.join('+')}`;
  return dice.map(words).join(', ');
}

function throwCells(actor: Actor | null, { outcome, attempts, counting }: Thrown): Row {
  return {
    Character: actor?.name,
    'Shown as': actor?.alias || null,
    Dice: diceWords(outcome.dice),
    'Thrown by': attempts[counting]?.real ? 'hand' : 'app',
    Total: outcome.total,
    Verdict: outcome.verdict && VERDICT_WORDS[outcome.verdict],
    [BOONS_HEADING]: outcome.boon && boonWords(outcome.boon),
  };
}

/** One row for each who rolled or drew. */
function recordRows(entry: Entry): Row[] {
  const { record } = entry;
  if (record.kind === 'initiative') {
    return record.draws.map(({ name, dice, total, card, real }) => ({
      Character: name,
      Dice: card ? `card ${card}` : diceWords(dice),
      'Thrown by': real ? 'hand' : 'app',
      Total: total,
      Text: `Round ${record.round}`,
    }));
  }
  if (record.kind === 'event') return [{ Text: eventWords(record.event, entry) }];
  if (record.kind === 'note') return [{ Text: record.text }];
  const common: Row = {
    Target:
      targetsOf(record)
        .map(({ name }) => name)
        .join(', ') || null,
    Label: record.label,
    TN: record.tn,
  };
  if (record.kind === 'dice') {
    const { actor, notation, damage } = record;
    return [{ ...common, ...throwCells(actor, record), Trait: notation, Text: damage?.weapon || null }];
  }
  const { sides, contest, toward, purpose } = record;
  const names = sides.map(({ actor }) => actor.name);
  return sides.map((side, index) => ({
    ...common,
    ...throwCells(side.actor, side),
    Trait: side.check.trait,
    Target:
      shareOf(targetsOf(record), index, record.form === 'party' ? sides.length : 1)
        .map(({ name }) => name)
        .join(', ') || null,
    TN: side.tn ?? record.tn,
    Modifier: modifierSum(countingCheck(side)),
    Contest: contest && winnerWords(contest.winner, names),
    Challenge: toward?.title,
    Text: purpose?.item || null,
  }));
}

function kindOf({ record }: Entry): string {
  if (record.kind === 'test') return record.purpose?.kind ?? record.kind;
  return record.kind === 'dice' && record.damage ? damageWord(record.damage) : record.kind;
}

function rowsOf(game: ReadonlyGame, entry: Entry): unknown[][] {
  const common: Row = {
    Entry: entry.id,
    Time: new Date(entry.at).toISOString(),
    Session: entry.session,
    Kind: kindOf(entry),
    Visibility: VISIBILITY_WORDS[entry.visibility],
    Status: statusOf(game, entry),
    'Reroll of': entry.rerollOf,
  };
  return recordRows(entry).map((row) => COLUMNS.map((column) => row[column] ?? common[column]));
}

function csv(rows: unknown[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && cell !== '';
  return `${Papa.unparse(rows, { quotes, escapeFormulae: FORMULA })}\r\n`;
}

export async function* logCsv(read: LongRead, scope: Scope): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csv([[...COLUMNS]]);
  for await (const entries of read.entries(scope))
    yield csv(entries.flatMap((entry) => rowsOf(read.game, entry)));
}

/** Entries as the campaign keeps them, one to a line. */
export async function* logJson(read: LongRead, scope: Scope): AsyncGenerator<string> {
  const { settings, sessions } = read.game.campaign;
  const head = {
    format: 'openroll-gm-log',
    version: 2,
    audience: 'GM only. It holds secret rolls, true names and private notes.',
    campaign: settings.name,
    edition: settings.edition,
    sessions: sessions
      .all()
      .filter(({ number }) => scope === null || number === scope)
      .map(({ number, startedAt }) => ({ number, startedAt })),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"entries":[`;
  let separator = '\n';
  for await (const entries of read.entries(scope)) {
    yield separator + entries.map((entry) => JSON.stringify(entry)).join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}
