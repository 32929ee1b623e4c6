import type { Pool } from "pg";
import { createLimiter, type Limiter } from "@/lib/capacity/limiter";
import { SkillbentoError } from "@/lib/model/errors";

/** How many times the configured rate each kind of request may come. They count apart, so that none blocks another. */
const FACTORS = {
  /** Work that stores something. */
  evaluation: 1,
  /** The editor's drafts, lookups and the like. */
  light: 5,
  /** A page or a stored record. */
  read: 20,
  /** A preview image, a Markdown preview or a diff that is not cached. */
  view: 1,
};

export type Allowance = keyof typeof FACTORS;

export interface RateLimits {
  /** Throws 429 once this client has used the allowance up for the minute. */
  spend(allowance: Allowance, client: string): Promise<void>;
}

export function createRateLimits(perMinute: number, pool?: Pool): RateLimits {
  const limiters = new Map<Allowance, Limiter>();
  return {
    async spend(name, client) {
      if (perMinute === 0) return;
      const points = perMinute * FACTORS[name];
      // Each instance counts reads by itself, or every read would be a write to the database.
      const limiter =
        limiters.get(name) ?? createLimiter({ name, points, seconds: 60 }, name === "read" ? undefined : pool);
      limiters.set(name, limiter);
      const seconds = await limiter.spend(client);
      if (seconds === null) return;
      const message = `This server takes ${points} such requests a minute from one client. Try again in ${seconds} s.`;
      throw new SkillbentoError("rate-limited", 429, message, { retryAfterSeconds: seconds });
    },
  };
}
