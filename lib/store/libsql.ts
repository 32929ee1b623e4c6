import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql, type SQL } from "drizzle-orm";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core/dialect";
import Libsql from "libsql";
import { MEGABYTE } from "@/lib/model/sizes";
import type { Database } from "./database";
import { codeOf, storageFull, storageReadOnly, storageUnavailable } from "./errors";

// The driver is synchronous, so SQLite's own waiting would stall every request. It waits briefly and we do the rest.
const SYNCHRONOUS_WAIT_MS = 20;
const LOCK_PATIENCE_MS = 15_000;

const BUSY = /^SQLITE_BUSY/;
const FULL = /^SQLITE_(?:FULL|IOERR)/;
const LOST = /^SQLITE_(?:BUSY|CANTOPEN|CORRUPT|NOTADB)/;
const READ_ONLY = /^SQLITE_READONLY/;

/** Makes the file shrink as reports are deleted. Only an empty database can take this. */
const FOR_NEW_FILE = "PRAGMA auto_vacuum = FULL;";
const CONFIGURATION = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
  PRAGMA secure_delete = ON;
  PRAGMA journal_size_limit = ${16 * MEGABYTE}`;
const EMPTY_JOURNAL = "PRAGMA wal_checkpoint(TRUNCATE)";

const USED_BYTES = sql`
  SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;

const dialect = new SQLiteAsyncDialect();

function checkAccess(file: string): void {
  try {
    for (const path of [dirname(file), file]) accessSync(path, constants.W_OK);
  } catch (error) {
    throw storageReadOnly(error);
  }
}

/** The driver gives a blob as an ArrayBuffer, and PostgreSQL's as a Buffer. */
function withBuffers(row: unknown): unknown {
  const { packed } = row as { packed?: unknown };
  return packed instanceof ArrayBuffer ? { ...(row as object), packed: Buffer.from(packed) } : row;
}

/** One connection to a file that other processes may have open too. */
export async function openLibsql(file: string): Promise<Database> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Unlisted reports are as private as their links, so other users of the machine must not read the file.
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const connection = new Libsql(file, { timeout: SYNCHRONOUS_WAIT_MS });

  async function run<Result>(work: () => Result): Promise<Result> {
    const deadline = Date.now() + LOCK_PATIENCE_MS;
    while (connection.open) {
      try {
        return work();
      } catch (error) {
        const code = codeOf(error);
        if (READ_ONLY.test(code)) throw storageReadOnly(error);
        if (FULL.test(code)) {
          // A disk that has turned read-only fails a write just as a full one does.
          checkAccess(file);
          throw storageFull(error);
        }
        if (!BUSY.test(code) || Date.now() > deadline) throw LOST.test(code) ? storageUnavailable(error) : error;
        await sleep(10 + Math.random() * 40);
      }
    }
    throw storageUnavailable(new Error("the connection is closed"));
  }

  function execute<Row>(statement: SQL): Row[] {
    const { sql: text, params } = dialect.sqlToQuery(statement);
    const prepared = connection.prepare(text);
    if (prepared.reader) return prepared.all(params).map(withBuffers) as Row[];
    prepared.run(params);
    return [];
  }

  function transact<Row>(statements: SQL[]): Row[] {
    // Through `exec`, because a prepared statement that meets a lock is never reset and blocks every later commit.
    // @libsql/client prepares its BEGIN, which is why this file uses the driver beneath it.
    connection.exec("BEGIN IMMEDIATE");
    try {
      const rows = statements.map(execute<Row>).at(-1) ?? [];
      connection.exec("COMMIT");
      return rows;
    } finally {
      if (connection.inTransaction) connection.exec("ROLLBACK");
    }
  }

  const write = <Row>(statements: SQL[]): Promise<Row[]> => run(() => transact<Row>(statements));

  async function scrub(): Promise<void> {
    // What was committed stands either way, and a later checkpoint does the same work.
    await run(() => connection.exec(EMPTY_JOURNAL)).catch(() => undefined);
  }

  async function close(): Promise<void> {
    if (connection.open) connection.close();
  }

  const configuration = (statSync(file).size === 0 ? FOR_NEW_FILE : "") + CONFIGURATION;
  await run(() => connection.exec(configuration)).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const query = <Row>(statement: SQL): Promise<Row[]> => run(() => execute<Row>(statement));
  const usedBytes = async (): Promise<number> => Number((await query<{ bytes: number }>(USED_BYTES))[0]?.bytes);
  return { query, write, writeAlone: write, scrub, checkWritable: async () => checkAccess(file), usedBytes, close };
}
