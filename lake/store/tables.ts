/** Determines which perspectives include a document. Versions and system documents appear only in `raw`. */
export const LAYER = { published: 0, draft: 1, rawOnly: 2 } as const

/** The schema of format version 1. See migrations.ts and computed-columns.ts for later changes. */
export const INITIAL_SCHEMA_SQL = `
  -- head is the document with {} in place of each large object or array; those are in bodies.
  CREATE TABLE documents (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    published_id TEXT NOT NULL,
    layer INTEGER NOT NULL,
    type TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    head TEXT NOT NULL
  );
  CREATE INDEX documents_by_published_id ON documents (published_id, layer);
  CREATE INDEX documents_by_type ON documents (type, id);
  CREATE INDEX documents_by_type_published ON documents (type, published_id, layer);
  CREATE INDEX documents_by_update ON documents (type, updated_at DESC, published_id, layer, id);
  CREATE INDEX documents_by_slug ON documents (head -> '$.slug.current');

  CREATE TABLE bodies (key INTEGER PRIMARY KEY, body TEXT NOT NULL);

  -- outermost is 0 for a reference inside another one, which references() does not see.
  CREATE TABLE refs (
    source INTEGER NOT NULL,
    target TEXT NOT NULL,
    strong INTEGER NOT NULL,
    outermost INTEGER NOT NULL,
    PRIMARY KEY (source, target)
  ) WITHOUT ROWID;
  CREATE INDEX refs_by_target ON refs (target, strong, outermost);

  CREATE VIRTUAL TABLE words USING fts5 (
    text, content = '', contentless_delete = 1, detail = none, tokenize = ascii
  );

  CREATE TABLE transactions (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    timestamp TEXT NOT NULL,
    author TEXT NOT NULL
  );

  -- Earlier states come from applying revert patches to the present one, newest first.
  CREATE TABLE changes (
    sequence INTEGER NOT NULL,
    document_id TEXT NOT NULL,
    previous_rev TEXT,
    mutations TEXT NOT NULL,
    revert TEXT NOT NULL
  );
  CREATE INDEX changes_by_sequence ON changes (sequence);
  CREATE INDEX changes_by_document ON changes (document_id, sequence);

  CREATE TABLE preferences (
    user_id TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
  )`
