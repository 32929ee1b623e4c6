import { sql } from "drizzle-orm";
import type { Database } from "./database";

/** Tells instances which job to try next. A key may come twice: only one claim of it succeeds. */
export interface JobQueue {
  offer(key: string): Promise<void>;
  next(): Promise<string | undefined>;
  close(): Promise<void>;
}

/** With the embedded database, the jobs table is its own queue. */
export function tableQueue(database: Database): JobQueue {
  return {
    offer: () => Promise.resolve(),
    async next() {
      const select = sql`SELECT key FROM jobs WHERE status = 'queued' ORDER BY created_at LIMIT 1`;
      const [row] = await database.query<{ key: string }>(select);
      return row?.key;
    },
    close: () => Promise.resolve(),
  };
}
