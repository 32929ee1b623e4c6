import { sql } from "drizzle-orm";
import { SkillbentoError } from "@/lib/model/errors";
import type { Database } from "./database";

/**
 * One entry a storage format. A released entry never changes: add another.
 * Times are ISO 8601 text. A stranger's text is always inside JSON, which escapes what a text column cannot hold.
 */
const MIGRATIONS: string[][] = [
  [
    `CREATE TABLE collections (
      id TEXT PRIMARY KEY,
      created_at TEXT NOT NULL,
      token_hash TEXT NOT NULL,
      document TEXT
    )`,
    `CREATE TABLE reports (
      id TEXT PRIMARY KEY,
      created_at TEXT NOT NULL,
      requested_at TEXT NOT NULL,
      token_hash TEXT,
      collection_id TEXT REFERENCES collections (id),
      history_key TEXT,
      standing TEXT NOT NULL,
      version TEXT NOT NULL,
      summary TEXT NOT NULL,
      manifest TEXT NOT NULL,
      evaluation TEXT NOT NULL,
      bento TEXT NOT NULL
    )`,
    "CREATE INDEX reports_by_age ON reports (created_at)",
    "CREATE INDEX reports_by_collection ON reports (collection_id) WHERE collection_id IS NOT NULL",
    "CREATE INDEX reports_by_source ON reports (history_key, standing, requested_at) WHERE history_key IS NOT NULL",
    "CREATE TABLE files (hash TEXT PRIMARY KEY, content TEXT NOT NULL)",
    `CREATE TABLE report_files (
      report_id TEXT NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
      hash TEXT NOT NULL REFERENCES files (hash) DEFERRABLE INITIALLY DEFERRED,
      PRIMARY KEY (report_id, hash)
    )`,
    "CREATE INDEX report_files_by_hash ON report_files (hash)",
    `CREATE TABLE lookups (
      report_id TEXT NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
      checked_at TEXT NOT NULL,
      benchmark TEXT NOT NULL,
      PRIMARY KEY (report_id, checked_at)
    )`,
    `CREATE TABLE analyses (
      key TEXT PRIMARY KEY,
      report_id TEXT NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
      analysis TEXT NOT NULL
    )`,
    "CREATE INDEX analyses_by_report ON analyses (report_id)",
    `CREATE TABLE imports (
      id TEXT PRIMARY KEY,
      created_at TEXT NOT NULL,
      token_hash TEXT NOT NULL,
      document TEXT NOT NULL
    )`,
    "CREATE TABLE tombstones (id TEXT PRIMARY KEY, kind TEXT NOT NULL, deleted_at TEXT NOT NULL)",
    `CREATE TABLE jobs (
      key TEXT PRIMARY KEY,
      kind TEXT NOT NULL,
      status TEXT NOT NULL,
      created_at TEXT NOT NULL,
      attempts INTEGER NOT NULL,
      lease TEXT,
      due_at TEXT NOT NULL,
      progress TEXT,
      result_id TEXT,
      error TEXT
    )`,
    "CREATE INDEX jobs_by_status ON jobs (status, due_at)",
    // Apart from the job, so that a heartbeat does not rewrite an upload.
    "CREATE TABLE job_inputs (key TEXT PRIMARY KEY REFERENCES jobs (key) ON DELETE CASCADE, input TEXT NOT NULL)",
    // Laid out as rate-limiter-flexible expects. A single instance counts in memory and leaves it empty.
    "CREATE TABLE rate_limits (key VARCHAR(255) PRIMARY KEY, points INTEGER NOT NULL DEFAULT 0, expire BIGINT)",
  ],
  [
    // No reference to `jobs`: an upload's parts are saved before its job exists.
    `CREATE TABLE job_parts (
      key TEXT NOT NULL,
      name TEXT NOT NULL,
      saved_at TEXT NOT NULL,
      value TEXT NOT NULL,
      PRIMARY KEY (key, name)
    )`,
  ],
  // A new row has its JSON compressed in `packed`, and its text columns empty. Older rows stay as they were written,
  // so this step takes no time and no disk. SQLite accepts PostgreSQL's name for the type.
  [
    "ALTER TABLE reports ADD COLUMN packed BYTEA",
    "ALTER TABLE files ADD COLUMN packed BYTEA",
    "ALTER TABLE collections ADD COLUMN packed BYTEA",
    "ALTER TABLE imports ADD COLUMN packed BYTEA",
    "ALTER TABLE job_inputs ADD COLUMN packed BYTEA",
    "ALTER TABLE job_parts ADD COLUMN packed BYTEA",
    "ALTER TABLE jobs ADD COLUMN client TEXT",
  ],
];

export const STORAGE_FORMAT = MIGRATIONS.length;

/** Safe when several processes start at once: each format's row is a primary key that only one of them can insert. */
export async function migrate(database: Database): Promise<void> {
  await database.writeAlone([
    sql`CREATE TABLE IF NOT EXISTS formats (format INTEGER PRIMARY KEY, applied_at TEXT NOT NULL)`,
  ]);
  const found = await formatOf(database);
  if (found > STORAGE_FORMAT) {
    throw new SkillbentoError(
      "newer-format",
      500,
      `The database has storage format ${found}, and this Skillbento reads up to ${STORAGE_FORMAT}. ` +
        "Nothing was changed. Upgrade Skillbento, or point it at another database.",
    );
  }
  for (const [index, statements] of MIGRATIONS.entries()) {
    if (index >= found) await apply(database, index + 1, statements);
  }
}

async function apply(database: Database, format: number, statements: string[]): Promise<void> {
  try {
    await database.writeAlone([
      sql`INSERT INTO formats (format, applied_at) VALUES (${format}, ${new Date().toISOString()})`,
      ...statements.map((statement) => sql.raw(statement)),
    ]);
  } catch (error) {
    if ((await formatOf(database)) < format) throw error;
  }
}

async function formatOf(database: Database): Promise<number> {
  const [row] = await database.query<{ format: number | null }>(sql`SELECT max(format) AS format FROM formats`);
  return row?.format ?? 0;
}
