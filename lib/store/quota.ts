import type { Pool } from "pg";
import { currentClient } from "@/lib/capacity/client";
import { createLimiter } from "@/lib/capacity/limiter";
import { SkillbentoError } from "@/lib/model/errors";
import { describeSize, KILOBYTE } from "@/lib/model/sizes";
import { count } from "@/lib/model/words";
import type { Database } from "./database";

/** In bytes as they are stored. Unset or 0 is no limit. */
export interface Quotas {
  storeQuotaBytes?: number;
  /** For each client, in a day. */
  clientQuotaBytes?: number;
}

/** Called with the size of what is about to be stored. Throws if there is no room for it. */
export type Admit = (bytes: number) => Promise<void>;

const DAY_SECONDS = 24 * 60 * 60;
/** Between two measurements, an instance adds up its own writes and does not see those of others. */
const MEASURE_EVERY_MS = 10_000;

function storeQuota(database: Database, quota: number): Admit {
  let used = 0;
  let measuredAt = -Infinity;
  return async (bytes) => {
    if (used + bytes > quota || Date.now() - measuredAt > MEASURE_EVERY_MS) {
      measuredAt = Date.now();
      used = await database.usedBytes();
    }
    if (used + bytes > quota) {
      const message = `Nothing was saved, because this server holds its limit of ${describeSize(quota)}. Its operator can delete old reports or raise SKILLBENTO_STORE_QUOTA_MB.`;
      throw new SkillbentoError("store-quota-reached", 507, message);
    }
    used += bytes;
  };
}

function clientQuota(quota: number, pool?: Pool): Admit {
  const limiter = createLimiter({ name: "stored", points: Math.ceil(quota / KILOBYTE), seconds: DAY_SECONDS }, pool);
  return async (bytes) => {
    const client = currentClient();
    const seconds = client === undefined ? null : await limiter.spend(client, Math.ceil(bytes / KILOBYTE));
    if (seconds === null) return;
    const wait = count(Math.ceil(seconds / 3_600), "hour");
    const message = `Nothing was saved, because this server stores ${describeSize(quota)} a day for one client. Try again in ${wait}, or use the command line, which stores nothing.`;
    throw new SkillbentoError("client-quota-reached", 429, message, { retryAfterSeconds: seconds });
  };
}

export function createQuota(database: Database, { storeQuotaBytes, clientQuotaBytes }: Quotas, pool?: Pool): Admit {
  const inStore = storeQuotaBytes ? storeQuota(database, storeQuotaBytes) : undefined;
  const forClient = clientQuotaBytes ? clientQuota(clientQuotaBytes, pool) : undefined;
  return async (bytes) => {
    if (bytes === 0) return;
    await inStore?.(bytes);
    await forClient?.(bytes);
  };
}
