import { sql } from "drizzle-orm";
import type { Pool } from "pg";
import type { StoredImport } from "@/lib/bento/stored-report";
import { isSkillbentoError, messageOf, SkillbentoError } from "@/lib/model/errors";
import type { StoredCollection } from "@/lib/model/report";
import type { Database } from "./database";
import { createDocumentStore, type DocumentStore } from "./documents";
import { embeddedFile, openEmbedded } from "./embedded";
import { createJobPartStore, type JobPartStore } from "./job-parts";
import { tableQueue, type JobQueue } from "./job-queue";
import { createJobStore, type JobStore } from "./jobs";
import { migrate } from "./migrations";
import { createQuota, type Quotas } from "./quota";
import { createRemoval, type Removal } from "./removal";
import { createReportStore, type ReportStore } from "./reports";

export interface StoreLocation {
  dataDir: string;
  /** PostgreSQL, in place of the embedded database. */
  databaseUrl?: string;
}

export interface Store {
  reports: ReportStore;
  collections: DocumentStore<Omit<StoredCollection, "id" | "createdAt">>;
  imports: DocumentStore<Pick<StoredImport, "bento">>;
  jobs: JobStore;
  jobParts: JobPartStore;
  removal: Removal;
  database: Database;
  /** Only with PostgreSQL, where instances share their rate limits. */
  pool?: Pool;
  /** Throws unless the database answers and takes writes. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the database and brings it to the current format. */
export async function openStore(settings: StoreLocation & Quotas): Promise<Store> {
  const { dataDir, databaseUrl } = settings;
  try {
    if (databaseUrl !== undefined) return await openPostgresStore(databaseUrl, settings);
    const database = await openEmbedded(dataDir);
    return assemble(database, tableQueue(database), settings);
  } catch (error) {
    if (isSkillbentoError(error) && error.cause === undefined) throw error;
    const cause = messageOf(isSkillbentoError(error) ? error.cause : error) || "no answer";
    const message =
      databaseUrl === undefined
        ? `Cannot open ${embeddedFile(dataDir)} (${cause}). Set SKILLBENTO_DATA_DIR to a folder that can be written to.`
        : `Cannot open the PostgreSQL database (${cause}). Check that it is running and that its address is right.`;
    throw new SkillbentoError("storage-unavailable", 503, message);
  }
}

async function openPostgresStore(url: string, quotas: Quotas): Promise<Store> {
  // Loaded here so that the embedded database does not pay for these drivers at start-up.
  const [{ createPool, postgresDatabase }, { openBossQueue }] = await Promise.all([
    import("./postgres"),
    import("./boss-queue"),
  ]);
  const pool = createPool(url);
  const database = postgresDatabase(pool);
  try {
    await migrate(database);
    return assemble(database, await openBossQueue(pool), quotas, pool);
  } catch (error) {
    await database.close();
    throw error;
  }
}

function assemble(database: Database, queue: JobQueue, quotas: Quotas, pool?: Pool): Store {
  const admit = createQuota(database, quotas, pool);
  return {
    reports: createReportStore(database, admit),
    collections: createDocumentStore(database, admit, "collection"),
    imports: createDocumentStore(database, admit, "import"),
    jobs: createJobStore(database, admit, queue),
    jobParts: createJobPartStore(database, admit),
    removal: createRemoval(database),
    database,
    pool,
    async ping() {
      await database.query(sql`SELECT format FROM formats`);
      await database.checkWritable();
    },
    async close() {
      await queue.close();
      await database.close();
    },
  };
}
