import type { Database } from 'better-sqlite3';

export function toFormat1(db: Database): void {
  db.exec(`
  CREATE TABLE settings   (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE stage      (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE fights     (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE sessions   (id INTEGER PRIMARY KEY AUTOINCREMENT, data TEXT NOT NULL) STRICT;
  CREATE TABLE characters (id INTEGER PRIMARY KEY AUTOINCREMENT, data TEXT NOT NULL) STRICT;
  CREATE TABLE challenges (id INTEGER PRIMARY KEY AUTOINCREMENT, data TEXT NOT NULL) STRICT;
  CREATE TABLE pictures   (id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;

  CREATE TABLE entries (
    id        INTEGER PRIMARY KEY,
    data      TEXT NOT NULL,
    live      INTEGER AS (data ->> '$.struck' IS NULL),
    roll      INTEGER AS (data ->> '$.record.kind' IN ('test', 'dice')),
    secret    INTEGER AS (data ->> '$.visibility' = 'secret'),
    shown     INTEGER AS (data ->> '$.shown'),
    series    INTEGER AS (coalesce(data ->> '$.rerollOf', id)),
    parent    INTEGER AS (data ->> '$.parent'),
    challenge INTEGER AS (data ->> '$.record.toward.id')
  ) STRICT;
  CREATE INDEX entries_rolls     ON entries (id)        WHERE live AND roll;
  CREATE INDEX entries_secrets   ON entries (id)        WHERE live AND roll AND secret;
  CREATE INDEX entries_shown     ON entries (shown)     WHERE live AND shown IS NOT NULL;
  CREATE INDEX entries_parent    ON entries (parent)    WHERE live AND parent IS NOT NULL;
  CREATE INDEX entries_challenge ON entries (challenge) WHERE live AND challenge IS NOT NULL;
  CREATE INDEX entries_series    ON entries (series);

  -- The words and tags of each entry, under its id. It holds nothing that cannot be made again from entries.
  CREATE VIRTUAL TABLE entries_search USING fts5 (
    terms,
    content = '', contentless_delete = 1, detail = none, prefix = '1 2 3',
    tokenize = "ascii tokenchars '_'"
  );

  CREATE TABLE actions (
    id      INTEGER PRIMARY KEY,
    undone  INTEGER NOT NULL DEFAULT 0,
    label   TEXT NOT NULL,
    changes TEXT NOT NULL
  ) STRICT;
  CREATE INDEX actions_undone ON actions (undone, id, label);
  `);
}
