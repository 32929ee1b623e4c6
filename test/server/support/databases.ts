import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, describe, onTestFinished } from "vitest";
import { unpack } from "@/lib/store/packing";
import { openStore, type Store, type StoreLocation } from "@/lib/store/store";
import { hasPostgres, startPostgres } from "@/test/support/postgres";

const TABLES = [
  "reports",
  "files",
  "report_files",
  "lookups",
  "analyses",
  "collections",
  "imports",
  "jobs",
  "job_inputs",
  "job_parts",
];

let postgres: ReturnType<typeof startPostgres> | undefined;
afterAll(async () => (await postgres)?.stop());

export async function embeddedLocation(): Promise<StoreLocation> {
  const dataDir = mkdtempSync(join(tmpdir(), "skillbento-data-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  return { dataDir };
}

export async function postgresLocation() {
  return { ...(await embeddedLocation()), databaseUrl: await (await (postgres ??= startPostgres())).createDatabase() };
}

/** Runs one suite on both databases. `locate` gives a new, empty one each time. */
export function onEachDatabase(suite: (locate: () => Promise<StoreLocation>) => void) {
  describe("on libSQL", () => suite(embeddedLocation));
  describe.skipIf(!hasPostgres)("on PostgreSQL", () => suite(postgresLocation));
}

export async function openTestStore(location: StoreLocation) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

export function rowsOf({ database }: Store, table: string) {
  return database.query<Record<string, unknown>>(sql`SELECT * FROM ${sql.identifier(table)}`);
}

/** Every row of every table that can hold a user's text, decompressed, as one string. */
export async function dumpOf(store: Store) {
  const rows = (await Promise.all(TABLES.map((table) => rowsOf(store, table)))).flat();
  const readable = rows.map(async (row) => ({
    ...row,
    packed: await unpack({ packed: row.packed ?? null, plain: "null" }),
  }));
  return JSON.stringify(await Promise.all(readable));
}

/** The raw bytes of the data folder, free pages and journal included. */
export function bytesIn(dataDir: string) {
  return readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), "latin1"))
    .join("");
}
