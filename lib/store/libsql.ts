import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createClient, type Client, type InStatement, type InValue } from "@libsql/client/sqlite3";
import type { SQL } from "drizzle-orm";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core/dialect";
import type { Database } from "./database";
import { codeOf, storageFull, storageUnavailable } from "./errors";

// The driver is synchronous, so SQLite's own waiting would stall every request. It waits briefly and we do the rest.
const SYNCHRONOUS_WAIT_MS = 20;
const LOCK_PATIENCE_MS = 15_000;

const FULL = new Set(["SQLITE_FULL", "SQLITE_IOERR"]);
const LOST = new Set(["SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_READONLY"]);

const dialect = new SQLiteAsyncDialect();

/** One connection to a file that other processes may have open too. */
export async function openLibsql(file: string): Promise<Database> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Unlisted reports are as private as their links, so other users of the machine must not read the file.
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const client = createClient({ url: pathToFileURL(file).href, timeout: SYNCHRONOUS_WAIT_MS, concurrency: 1 });

  async function write(statements: SQL[]): Promise<void> {
    const compiled = statements.map(compile);
    await run(() => client.batch(compiled, "write"));
  }

  await run(() => configure(client)).catch((error: unknown) => {
    client.close();
    throw error;
  });
  return {
    query: async <Row>(statement: SQL) => (await run(() => client.execute(compile(statement)))).rows as Row[],
    write,
    writeAlone: write,
    async scrub() {
      await run(() => client.execute("PRAGMA wal_checkpoint(TRUNCATE)"));
    },
    close: async () => client.close(),
  };
}

function configure(client: Client): Promise<void> {
  return client.executeMultiple(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = ${16 * 1024 * 1024};
  `);
}

function compile(statement: SQL): InStatement {
  const { sql, params } = dialect.sqlToQuery(statement);
  return { sql, args: params as InValue[] };
}

async function run<Result>(work: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const code = codeOf(error);
      if (FULL.has(code)) throw storageFull(error);
      if (code !== "SQLITE_BUSY" || Date.now() > deadline) throw LOST.has(code) ? storageUnavailable(error) : error;
      await sleep(10 + Math.random() * 40);
    }
  }
}
