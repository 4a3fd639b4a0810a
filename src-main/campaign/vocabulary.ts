import type { Connection } from './file.ts';

/** The index keeps a list of its own for each prefix up to this long. */
const INDEXED_PREFIX = 3;
const MOST_COMPLETIONS = 24;

/**
 * An FTS5 expression for the words that begin with `prefix`. Given `"mira"*`, FTS5 gathers every match
 * before it returns the first, whereas it reads whole words only as far as the page needs.
 */
export function beginningWith(db: Connection, prefix: string): string {
  const gathered = `"${prefix}"*`;
  if ([...prefix].length <= INDEXED_PREFIX) return gathered;

  db.exec('CREATE VIRTUAL TABLE IF NOT EXISTS temp.words USING fts5vocab (main, entries_search, instance)');
  const firstFrom = db.prepare<[string], string>('SELECT term FROM words WHERE term >= ? LIMIT 1').pluck();
  const words: string[] = [];
  // A space sorts before every letter, so it leads to the next word.
  for (let word = firstFrom.get(prefix); word?.startsWith(prefix); word = firstFrom.get(`${word} `)) {
    if (words.push(`"${word}"`) > MOST_COMPLETIONS) return gathered;
  }
  return words.length > 0 ? `(${words.join(' OR ')})` : gathered;
}
