import Papa from 'papaparse';
import type { CharacterKind } from '#shared/character';
import { LIMITS } from '#shared/limits';
import { refuse } from '#shared/refusal';
import { wordsOf } from '../../rules/names.ts';
import type { Rules } from '../../rules/system.ts';
import { inContext, excerpt } from '../../rules/context.ts';
import { findingsOf, newDraft, refuseCrowd, type Draft, type Findings } from '../../reading/draft.ts';
import type { SystemImporter } from '../../reading/importer.ts';
import { Row, type Column } from '../../reading/row.ts';
import { tidy } from '../../reading/text/lines.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 50_000;
const MOST_COLUMNS = 300;
const NAME_KEYS = ['name', 'charactername', 'character', 'creature', 'npc'];
const KINDS: [CharacterKind, RegExp][] = [
  ['pc', /^(?:pc|player|player character|hero|party)$/i],
  ['ally', /^(?:ally|allied|friend|friendly|companion|sidekick|follower|hireling)$/i],
  ['foe', /^(?:npc|foe|enemy|monster|adversary|villain|creature|non-?player character)$/i],
];

export interface Header {
  delimiter: string;
  /** Counted from 0. */
  row: number;
  columns: Column[];
}

const keyOf = (heading: string): string => wordsOf(heading).join('');

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // Papa sees a quote only straight after the delimiter, and people type a space there.
  const snug = text.replace(new RegExp(`(?<=[${delimiter}]) +(?=")`, 'g'), '');
  return Papa.parse<string[]>(snug, { delimiter, newline: '\n' });
}

/** The first row with the system's traits as headings, whatever stands above it. */
export function findHeader(text: string, importer: SystemImporter): Header | null {
  for (const delimiter of DELIMITERS) {
    const { data } = parse(text.slice(0, HEADER_WITHIN), delimiter);
    const row = data.findIndex((cells) => {
      const keys = cells.map(keyOf);
      const hasName = keys.some((key) => NAME_KEYS.includes(key));
      return new Set(keys.filter(importer.isTraitColumn)).size >= (hasName ? 2 : 5);
    });
    const columns = data[row]?.map((heading) => ({ heading: tidy(heading), key: keyOf(heading) }));
    if (columns) return { delimiter, row, columns };
  }
  return null;
}

function readRow(row: Row, importer: SystemImporter, rules: Rules): Draft {
  const draft = newDraft(tidy(row.take(...NAME_KEYS)?.raw ?? ''), importer.blank());
  for (const [kind, words] of KINDS) {
    const said = row.takeAll(({ key, text }) => ['kind', 'type', 'role'].includes(key) && words.test(text));
    if (said.length > 0) draft.character.kind = kind;
  }
  draft.character.alias = tidy(row.take('alias')?.raw ?? '');
  draft.character.hidden = row.flag('hidden') ?? false;
  draft.notes = row
    .takeAll(({ key }) => /^(?:(?:gm)?notes?|description|remarks|comments?)$/.test(key))
    .map(({ raw }) => raw);
  importer.readRow(row, draft, rules);
  draft.unread.push(...row.left.map(({ heading, raw }) => (heading ? `${heading}: ${raw}` : raw)));
  return draft;
}

function refuseOddColumns(columns: Column[]): void {
  if (columns.length > MOST_COLUMNS) refuse(`A table can have at most ${MOST_COLUMNS} columns.`);
  const twin = columns.find(
    ({ key }, index) => key && columns.findIndex((other) => other.key === key) < index,
  );
  if (twin) refuse(`Two columns are headed “${excerpt(twin.heading)}”. Remove or rename one.`);
}

/** A table with a row for each character. */
export function readCsv(text: string, header: Header, importer: SystemImporter, rules: Rules): Findings {
  const { columns, delimiter } = header;
  refuseOddColumns(columns);
  const { data, errors } = parse(text, delimiter);
  const [broken] = errors;
  if (broken) refuse(`Row ${(broken.row ?? 0) + 1} has a quote that is not closed. The file may be cut off.`);

  const nameAt = columns.findIndex(({ key }) => NAME_KEYS.includes(key));
  if (nameAt < 0) refuse('The table needs a column headed “Name”.');
  const leftOut: string[] = [];
  const rows: { number: number; values: string[] }[] = [];
  for (const [index, values] of data.entries()) {
    const filled = values.filter((value) => /[\p{L}\p{N}]/u.test(value));
    if (filled.length === 0) continue;
    const name = keyOf(values[nameAt] ?? '');
    if (name === columns[nameAt]?.key || /^sep=/i.test(values[0] ?? '')) continue;
    const isCaption = index < header.row || filled.length === 1 || /^(?:totals?|sum|average)$/.test(name);
    if (isCaption || values[0]?.startsWith('# ')) leftOut.push(`Row ${index + 1}: ${filled.join(', ')}`);
    else refuseCrowd(rows.push({ number: index + 1, values }));
  }

  const drafts = rows.map(({ number, values }) =>
    inContext(`Row ${number}`, () => {
      if (values.slice(columns.length).some((value) => value.trim())) {
        refuse(
          `It has more cells than there are headings. Put quotes around a cell that holds “${delimiter}”.`,
        );
      }
      if (number === data.length && values.length < columns.length) {
        refuse(`It ends after ${values.length} of ${columns.length} cells. The file may be cut off.`);
      }
      if (values.some(({ length }) => length > LIMITS.notesLength)) refuse('A cell is too long to keep.');
      return readRow(new Row(columns, values), importer, rules);
    }),
  );
  if (drafts.length === 0) refuse('The table has headings, but no characters under them.');
  return findingsOf('CSV', drafts, leftOut);
}
