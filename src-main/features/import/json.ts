import { refuse } from '#shared/refusal';
import type { Rules } from '../../rules/system.ts';
import { inContext } from '../../rules/context.ts';
import { findingsOf, refuseCrowd, type Findings } from '../../reading/draft.ts';
import { isOwnFile, readOwnFile } from './own-file.ts';
import { IMPORTERS } from '../../systems/importers.ts';
import { tidy } from '../../reading/text/lines.ts';
import { refuseOtherSystem } from './wrong-system.ts';

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\/\/.*\n\s*)?(?:\{|\[\s*(?:[{["\]\d]|$))/.test(text);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(`This JSON is damaged or cut off. ${error instanceof Error ? tidy(error.message) : ''}.`);
  }
}

/** One document, an array of them, or one on each line as in a Foundry compendium. */
function documentsOf(text: string): unknown[] {
  const lines = text.split('\n').filter((line) => line.trim());
  const isOnePerLine = lines.every((line) => line.startsWith('{') && line.trimEnd().endsWith('}'));
  return isOnePerLine ? lines.map(parse) : [parse(text)].flat();
}

function readDocument(json: unknown, rules: Rules): Findings | null {
  if (typeof json !== 'object' || json === null) return null;
  if (isOwnFile(json)) return readOwnFile(json, rules);
  for (const importer of Object.values(IMPORTERS)) {
    const format = importer.jsonFormats.find(({ recognizes }) => recognizes(json));
    if (!format) continue;
    refuseOtherSystem(importer, rules);
    return findingsOf(format.title, [inContext(nameOf(json), () => format.read(json))]);
  }
  return null;
}

function nameOf(json: unknown): string {
  const name: unknown = Object(json).name;
  return typeof name === 'string' ? name : '';
}

export function readJson(text: string, rules: Rules): Findings[] {
  const documents = documentsOf(text.trim());
  refuseCrowd(documents.length);
  const hauls = documents.map((json) => readDocument(json, rules));
  if (hauls.every((findings) => findings === null)) {
    refuse(
      'This JSON holds no character that Openroll can read. It reads its own exports, and Savage Worlds characters from Foundry and savaged.us.',
    );
  }
  return hauls.map(
    (findings, index) =>
      findings ?? {
        formats: [],
        characters: [],
        challenges: [],
        leftOut: [`${nameOf(documents[index]) || `Entry ${index + 1}`}, which is not a character`],
      },
  );
}
