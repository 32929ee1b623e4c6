import { existsSync } from "node:fs";
import { SkillbentoError } from "@/lib/model/errors";
import { copyDatabase, type CopyCounts } from "@/lib/store/copy";
import { embeddedFile } from "@/lib/store/embedded";
import type { PurgeCounts } from "@/lib/store/removal";
import { openStore, type Store, type StoreLocation } from "@/lib/store/store";
import { daysAgo } from "./housekeeping";
import { isPostgresUrl, type Settings } from "./settings";

/** Deletes what is older than this, or than the retention setting. Safe beside a running server. */
export async function purgeReports(
  settings: Settings,
  { olderThanDays = settings.retentionDays }: { olderThanDays?: number } = {},
): Promise<PurgeCounts> {
  if (olderThanDays === undefined || !(olderThanDays >= 0 && olderThanDays <= 36_500)) {
    const message = "Say how many days to keep, from 0 to 36500, or set SKILLBENTO_RETENTION_DAYS.";
    throw new SkillbentoError("invalid-request", 400, message);
  }
  return withStore(settings, (store) => store.removal.purge(daysAgo(olderThanDays)));
}

/** Copies the embedded database to PostgreSQL, and leaves the original as it is. */
export async function copyToPostgres({ dataDir }: Settings, databaseUrl: string): Promise<CopyCounts> {
  if (!isPostgresUrl(databaseUrl)) {
    const message = "Give the target as a PostgreSQL address, such as postgres://user:password@host:5432/skillbento.";
    throw new SkillbentoError("invalid-request", 400, message);
  }
  if (!existsSync(embeddedFile(dataDir))) {
    const message = `There is no database at ${embeddedFile(dataDir)}. Set SKILLBENTO_DATA_DIR to the folder that holds it.`;
    throw new SkillbentoError("not-found", 404, message);
  }
  return withStore({ dataDir }, (source) =>
    withStore({ dataDir, databaseUrl }, (target) => copyDatabase(source.database, target.database)),
  );
}

async function withStore<Result>(location: StoreLocation, work: (store: Store) => Promise<Result>): Promise<Result> {
  const store = await openStore(location);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
