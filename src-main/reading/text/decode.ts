import { detect } from 'chardet';
import { decode, encodingExists } from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { refuse } from '#shared/refusal';

const SAMPLE_BYTES = 32_768;

/** Files that a GM may well try, by how they begin. */
const NOT_TEXT: [start: string, advice: string][] = [
  ['%PDF-', 'This is a PDF. Open it, copy the stat block and paste it here.'],
  ['PK\x03\x04', 'This is a workbook, a document or an archive. Save it as CSV or plain text first.'],
  [
    'SQLite format 3',
    'This is a campaign or another database. To bring characters from a campaign, open it and choose “Export characters and challenges”.',
  ],
  ['{\\rtf', 'This is a rich text document. Copy the stat block out of it and paste it here.'],
];

function encodingOf(bytes: Uint8Array): string {
  // chardet takes English prose with one accent for Latin-1, even when it is sound UTF-8.
  if (isUtf8(bytes)) return 'UTF-8';
  // It also takes seconds on megabytes, so it gets the part around the first byte that is not ASCII.
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  return detect(bytes.subarray(from, from + SAMPLE_BYTES)) ?? '';
}

function decoded(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const advice = NOT_TEXT.find(([mark]) => start.startsWith(mark))?.[1];
  if (advice) refuse(advice);
  const encoding = encodingOf(bytes);
  return encodingExists(encoding) ? decode(bytes, encoding) : refuse('This is not a text file.');
}

/** The text of a paste or a file, with plain line ends and without the code fence that a chat puts around it. */
export function textOf(content: string | Uint8Array): string {
  const text = typeof content === 'string' ? content : decoded(content);
  if (text.includes('\0')) refuse('This is not a text file.');
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff+/, '')
    .replace(/^```\w*\n([^]*\n)```\s*$/, '$1');
}
