import { hash } from "node:crypto";
import type { Pool } from "pg";
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";

export interface Limiter {
  /** Null if the client had the points. Otherwise nothing is spent, and this gives the seconds to wait. */
  spend(client: string, points?: number): Promise<number | null>;
}

interface Rule {
  name: string;
  points: number;
  seconds: number;
}

/** Counts each client's points in a period. With a pool, all instances count together. */
export function createLimiter({ name, points, seconds }: Rule, pool?: Pool): Limiter {
  const rule = { keyPrefix: name, points, duration: seconds };
  const memory = new RateLimiterMemory(rule);
  const shared = { storeClient: pool, storeType: "pool", tableName: "rate_limits", tableCreated: true };
  // While the database is away, each instance counts by itself.
  const limiter = pool ? new RateLimiterPostgres({ ...rule, ...shared, insuranceLimiter: memory }) : memory;
  return {
    async spend(client, amount = 1) {
      const key = hash("sha256", client);
      try {
        await limiter.consume(key, amount);
        return null;
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        await limiter.reward(key, amount);
        return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      }
    },
  };
}
