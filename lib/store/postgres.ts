import { sql, type SQL } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core/dialect";
import pg from "pg";
import type { Database } from "./database";
import { codeOf, storageFull, storageReadOnly, storageUnavailable } from "./errors";

/** Any number will do, as long as every instance uses the same one. */
const WRITE_LOCK = 7_455_120_001;
/** One statement may carry 50 MB of files. */
const WRITE_TIMEOUT_MS = 60_000;
const DEADLOCK = "40P01";
const DISK_FULL = "53100";
const READ_ONLY = "25006";
/** SQLSTATE classes: connection, login, no such database or table, resources, shutdown, system. */
const OUTAGE = /^(?:08|28|3D|42P01|53|57|58)/;

/** The columns that can be large. The database's own size would not fall until a full vacuum. */
const CONTENT_COLUMNS = {
  reports: ["packed", "manifest", "summary", "evaluation", "bento"],
  files: ["packed", "content", "hash"],
  analyses: ["analysis"],
  collections: ["packed", "document"],
  imports: ["packed", "document"],
  job_inputs: ["packed", "input"],
  job_parts: ["packed", "value"],
};
const SIZES = Object.entries(CONTENT_COLUMNS).map(([table, columns]) => {
  const sums = columns.map((column) => `coalesce(sum(pg_column_size(${column})), 0)`);
  return `(SELECT ${sums.join(" + ")} FROM ${table})`;
});

const dialect = new PgDialect();

export function createPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "skillbento",
    max: 10,
    keepAlive: true,
    connectionTimeoutMillis: 5_000,
    query_timeout: 15_000,
    // An instance that hangs in mid-transaction must not hold the write lock for ever.
    idle_in_transaction_session_timeout: 60_000,
  });
  // A broken connection also fails its query, which is where it is reported. Unheard, the event would end the process.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return pool;
}

export function postgresDatabase(pool: pg.Pool): Database {
  async function transact<Row>(lock: string, statements: SQL[]): Promise<Row[]> {
    const queries = statements.map((statement) => ({ ...compile(statement), query_timeout: WRITE_TIMEOUT_MS }));
    const client = await pool.connect();
    try {
      await client.query(`BEGIN; SELECT ${lock}(${WRITE_LOCK})`);
      let rows: Row[] = [];
      for (const each of queries) rows = (await client.query(each)).rows as Row[];
      await client.query("COMMIT");
      client.release();
      return rows;
    } catch (error) {
      // Closing the connection rolls back, and works even when the server no longer answers.
      client.release(true);
      throw error;
    }
  }

  const query = async <Row>(statement: SQL): Promise<Row[]> =>
    (await guarded(() => pool.query(compile(statement)))).rows as Row[];

  return {
    query,
    write: (statements) => guarded(() => transact("pg_advisory_xact_lock_shared", statements)),
    writeAlone: (statements) => guarded(() => transact("pg_advisory_xact_lock", statements)),
    // Dead rows are autovacuum's business.
    scrub: () => Promise.resolve(),
    async checkWritable() {
      const [row] = await query<{ transaction_read_only: string }>(sql`SHOW transaction_read_only`);
      if (row?.transaction_read_only === "on") throw storageReadOnly(new Error("transaction_read_only is on"));
    },
    usedBytes: async () =>
      Number((await query<{ bytes: string }>(sql.raw(`SELECT ${SIZES.join(" + ")} AS bytes`)))[0]?.bytes),
    close: () => pool.end(),
  };
}

/** Tells an outage from a mistake in a query, and tries again after losing a deadlock. */
export async function guarded<Result>(work: () => Promise<Result>, retries = 3): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const code = codeOf(error);
    if (code === DEADLOCK && retries > 0) return guarded(work, retries - 1);
    if (code === DISK_FULL) throw storageFull(error);
    if (code === READ_ONLY) throw storageReadOnly(error);
    throw error instanceof pg.DatabaseError && !OUTAGE.test(code) ? error : storageUnavailable(error);
  }
}

function compile(statement: SQL): pg.QueryConfig {
  const { sql: text, params: values } = dialect.sqlToQuery(statement);
  return { text, values };
}
