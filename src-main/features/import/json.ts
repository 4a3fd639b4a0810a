import { refuse } from '#shared/refusal';
import type { Rules } from '../../rules/system.ts';
import { about } from '../about.ts';
import { haulOf, refuseCrowd, type Haul } from './draft.ts';
import { isOwnFile, readOwnFile } from './own-file.ts';
import { IMPORTERS } from './registry.ts';
import { tidy } from './text/lines.ts';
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

function readDocument(json: unknown, rules: Rules): Haul | null {
  if (typeof json !== 'object' || json === null) return null;
  if (isOwnFile(json)) return readOwnFile(json, rules);
  for (const importer of Object.values(IMPORTERS)) {
    const format = importer.jsonFormats.find(({ recognizes }) => recognizes(json));
    if (!format) continue;
    refuseOtherSystem(importer, rules);
    return haulOf(format.title, [about(nameOf(json), () => format.read(json))]);
  }
  return null;
}

function nameOf(json: unknown): string {
  const name: unknown = Object(json).name;
  return typeof name === 'string' ? name : '';
}

export function readJson(text: string, rules: Rules): Haul[] {
  const documents = documentsOf(text.trim());
  refuseCrowd(documents.length);
  const hauls = documents.map((json) => readDocument(json, rules));
  if (hauls.every((haul) => haul === null)) {
    refuse(
      'This JSON holds no character that Openroll can read. It reads its own exports, and Savage Worlds characters from Foundry and savaged.us.',
    );
  }
  return hauls.map(
    (haul, index) =>
      haul ?? {
        formats: [],
        characters: [],
        challenges: [],
        leftOut: [`${nameOf(documents[index]) || `Entry ${index + 1}`}, which is not a character`],
      },
  );
}
