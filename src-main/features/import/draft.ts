import { ZodError } from 'zod';
import type { ChallengeData } from '#shared/challenge';
import type { CharacterData } from '#shared/character';
import { LIMITS } from '#shared/limits';
import { refuse, Refusal } from '#shared/refusal';
import type { Sheet } from '#shared/registry';

/** A character as a reader leaves it, not yet checked against the schemas. */
export interface Draft<S extends Sheet = Sheet> {
  character: Partial<CharacterData> & { name: string };
  sheet: S;
  picture: string | null;
  /** Paragraphs for the GM's notes. */
  notes: string[];
  unread: string[];
  remarks: string[];
}

/** What was found in one or more sources. A challenge's participants are places among `characters`, from 1. */
export interface Haul<Found = Draft> {
  formats: string[];
  characters: Found[];
  challenges: ChallengeData[];
  leftOut: string[];
}

export function newDraft<S extends Sheet>(name: string, sheet: S): Draft<S> {
  return { character: { name }, sheet, picture: null, notes: [], unread: [], remarks: [] };
}

export function haulOf(format: string, characters: Draft[], leftOut: string[] = []): Haul {
  return { formats: [format], characters, challenges: [], leftOut };
}

export function refuseCrowd(count: number): void {
  if (count > LIMITS.importedCharacters) {
    refuse(`An import can have at most ${LIMITS.importedCharacters.toLocaleString('en')} characters.`);
  }
}

/** Enough of a text to find it by. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Runs `work`, and says in any refusal which file, row or character it is about. */
export function about<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof ZodError)) throw error;
    const message = error instanceof ZodError ? issueWords(error) : error.message;
    return refuse(place ? `${excerpt(place)}: ${message}` : message);
  }
}

/** Our own messages are sentences. Zod's are not, and need the field's name. */
function issueWords({ issues: [issue], message }: ZodError): string {
  if (!issue) return message;
  return issue.message.endsWith('.') ? issue.message : `“${issue.path.join('.')}” is missing or damaged.`;
}
