import { statSync } from "node:fs";
import { join } from "node:path";
import type { SQL } from "drizzle-orm";
import type { Database } from "./database";
import { isStorageFull, storageUnavailable } from "./errors";
import { openLibsql } from "./libsql";
import { migrate } from "./migrations";
import { createReserve } from "./reserve";

/** How long a missing file has to come back before an empty database takes its place. */
const GRACE_MS = 10_000;

export function embeddedFile(dataDir: string): string {
  return join(dataDir, "skillbento.db");
}

/**
 * The database in the data folder, whichever file that is by now. SQLite goes on writing to a file that has been
 * removed, and reports acknowledged after that would vanish at the next start.
 */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const file = embeddedFile(dataDir);
  let database = await openMigrated(file);
  let inode = inodeOf(file);
  let lastSeen = Date.now();
  let reopening: Promise<void> | undefined;
  const reserve = createReserve(dataDir);
  reserve.keep();

  async function reopen(): Promise<void> {
    inode = Number.NaN;
    await database.close();
    database = await openMigrated(file);
    inode = inodeOf(file);
  }

  async function current(): Promise<Database> {
    const found = inodeOf(file);
    if (found !== inode) {
      if (found === undefined && Date.now() - lastSeen < GRACE_MS)
        throw storageUnavailable(new Error(`${file} is gone`));
      reopening ??= reopen().finally(() => (reopening = undefined));
      await reopening.catch((error: unknown) => Promise.reject(storageUnavailable(error)));
    }
    lastSeen = Date.now();
    return database;
  }

  async function write<Row>(statements: SQL[]): Promise<Row[]> {
    const open = await current();
    reserve.keep();
    return open.write<Row>(statements);
  }

  /** The next `write` takes the reserve back before it uses any of the space. */
  async function writeAlone<Row>(statements: SQL[]): Promise<Row[]> {
    const open = await current();
    try {
      return await open.writeAlone<Row>(statements);
    } catch (error) {
      if (!isStorageFull(error)) throw error;
      reserve.release();
      await open.scrub();
      return open.writeAlone<Row>(statements);
    }
  }

  return {
    query: async <Row>(statement: SQL) => (await current()).query<Row>(statement),
    write,
    writeAlone,
    checkWritable: async () => (await current()).checkWritable(),
    usedBytes: async () => (await current()).usedBytes(),
    scrub: async () => (await current()).scrub(),
    async close() {
      // With the journal emptied, the one file is a complete backup.
      if (inodeOf(file) === inode) await database.scrub();
      await database.close();
    },
  };
}

async function openMigrated(file: string): Promise<Database> {
  const database = await openLibsql(file);
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

function inodeOf(file: string): number | undefined {
  try {
    return statSync(file).ino;
  } catch {
    return undefined;
  }
}
