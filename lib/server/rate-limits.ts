import type { Pool } from "pg";
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { SkillbentoError } from "@/lib/model/errors";
import { sha256 } from "@/lib/store/ids";

/** `evaluation` is work that stores something. `light` is the rest, counted apart so that typing in the editor never blocks a report. */
export type Allowance = "evaluation" | "light";

export interface RateLimits {
  /** Throws 429 once this client has used the allowance up for the minute. */
  spend(allowance: Allowance, client: string): Promise<void>;
}

const LIGHT_FACTOR = 5;

export function createRateLimits(perMinute: number, pool?: Pool): RateLimits {
  if (perMinute === 0) return { spend: () => Promise.resolve() };
  const limiters = {
    evaluation: createLimiter("evaluation", perMinute, pool),
    light: createLimiter("light", perMinute * LIGHT_FACTOR, pool),
  };
  return {
    async spend(allowance, client) {
      const limiter = limiters[allowance];
      try {
        await limiter.consume(sha256(client));
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
        const message = `This server takes ${limiter.points} such requests a minute from one client. Try again in ${seconds} s.`;
        throw new SkillbentoError("rate-limited", 429, message, { retryAfterSeconds: seconds });
      }
    },
  };
}

function createLimiter(keyPrefix: Allowance, points: number, pool?: Pool): RateLimiterMemory | RateLimiterPostgres {
  const rule = { keyPrefix, points, duration: 60 };
  const memory = new RateLimiterMemory(rule);
  if (!pool) return memory;
  return new RateLimiterPostgres({
    ...rule,
    storeClient: pool,
    storeType: "pool",
    tableName: "rate_limits",
    tableCreated: true,
    inMemoryBlockOnConsumed: points + 1,
    // While the database is away, each instance counts by itself.
    insuranceLimiter: memory,
  });
}
