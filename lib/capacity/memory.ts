import { AsyncLocalStorage } from "node:async_hooks";
import { MEGABYTE } from "@/lib/model/sizes";
import { busy, type BusyCode } from "./busy";
import { currentClient } from "./client";
import { processWide } from "./process-wide";

export interface MemoryBudget {
  /** What `work` holds is given back when it ends. Work for no client is not counted. */
  during<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Counts bytes that are about to be held, and throws 503 if they do not fit. A negative number gives bytes back. */
  hold(bytes: number, code?: BusyCode): void;
  /** For work that goes on after its `during` has ended. Call the result when that work is done too. */
  prolong(): () => void;
}

interface Lease {
  client: string;
  bytes: number;
  /** The lease ends when the last of them has left. */
  users: Set<symbol>;
}

/** The 99th percentile of real skills is 400 kB. Work of this size is always let in. */
const SMALL_BYTES = MEGABYTE;

const sumOf = (leases: Lease[]): number => leases.reduce((sum, { bytes }) => sum + bytes, 0);

/** One client's requests may hold half of the budget together. A request that is alone may hold what its own limits allow. */
export function createMemoryBudget(totalBytes: number): MemoryBudget {
  const leases = new Set<Lease>();
  const current = new AsyncLocalStorage<Lease>();

  function fits(lease: Lease, bytes: number): boolean {
    if (bytes <= SMALL_BYTES) return true;
    const others = [...leases].filter((other) => other !== lease && other.bytes > SMALL_BYTES);
    const fitsBeside = (some: Lease[], limit: number): boolean => some.length === 0 || sumOf(some) + bytes <= limit;
    const sameClient = others.filter(({ client }) => client === lease.client);
    return fitsBeside(others, totalBytes) && fitsBeside(sameClient, totalBytes / 2);
  }

  function join(lease: Lease): () => void {
    const user = Symbol();
    lease.users.add(user);
    return () => {
      lease.users.delete(user);
      if (lease.users.size === 0) leases.delete(lease);
    };
  }

  return {
    async during(work) {
      const client = currentClient();
      if (client === undefined) return work();
      const lease = { client, bytes: 0, users: new Set<symbol>() };
      leases.add(lease);
      const leave = join(lease);
      try {
        return await current.run(lease, work);
      } finally {
        leave();
      }
    },
    hold(bytes, code) {
      const lease = current.getStore();
      if (!lease) return;
      if (bytes > 0 && !fits(lease, lease.bytes + bytes))
        throw busy("The server is reading too many large skills.", code);
      lease.bytes += bytes;
    },
    prolong() {
      const lease = current.getStore();
      return lease ? join(lease) : () => undefined;
    },
  };
}

/** Uploads, downloads and what is kept of their archives, for as long as the request or job runs. */
export const sourceMemory = processWide("source-memory", () => createMemoryBudget(420 * MEGABYTE));

/**
 * The unpacked files of the skills under analysis, each of which costs several times its size. This is apart from
 * `sourceMemory`, so that collections which hold their archives cannot wait on one another for ever.
 */
export const skillMemory = processWide("skill-memory", () => createMemoryBudget(80 * MEGABYTE));
