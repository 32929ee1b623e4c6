import { sql } from "drizzle-orm";
import type { Database } from "./database";

/** What a job keeps beside its input until it ends: an upload's skills, or the answers that a model has given. */
export interface JobPartStore {
  /** By name. A part that is there already is replaced. */
  save(key: string, parts: [name: string, value: unknown][]): Promise<void>;
  /** Undefined when there is no such part. */
  get(key: string, name: string): Promise<unknown>;
  all(key: string): Promise<Map<string, unknown>>;
  /** Removes the parts of a job that has ended or never began. Those of an unfinished job stay. */
  drop(key: string): Promise<void>;
  /** The same for every job that has saved nothing since this time. */
  dropAbandoned(idleSince: string): Promise<void>;
}

export function createJobPartStore(database: Database): JobPartStore {
  const hasNoJob = sql`key NOT IN (SELECT key FROM jobs WHERE status IN ('queued', 'running'))`;

  async function drop(key: string): Promise<void> {
    const rows = await database.write([sql`DELETE FROM job_parts WHERE key = ${key} AND ${hasNoJob} RETURNING name`]);
    if (rows.length > 0) await database.scrub();
  }

  return {
    async save(key, parts) {
      const savedAt = new Date().toISOString();
      await database.write(
        parts.map(
          ([name, value]) => sql`
            INSERT INTO job_parts (key, name, saved_at, value) VALUES (${key}, ${name}, ${savedAt}, ${JSON.stringify(value)})
            ON CONFLICT (key, name) DO UPDATE SET saved_at = excluded.saved_at, value = excluded.value`,
        ),
      );
    },

    async get(key, name) {
      const select = sql`SELECT value FROM job_parts WHERE key = ${key} AND name = ${name}`;
      const [row] = await database.query<{ value: string }>(select);
      return row && (JSON.parse(row.value) as unknown);
    },

    async all(key) {
      const select = sql`SELECT name, value FROM job_parts WHERE key = ${key}`;
      const rows = await database.query<{ name: string; value: string }>(select);
      return new Map(rows.map(({ name, value }) => [name, JSON.parse(value) as unknown]));
    },

    drop,
    async dropAbandoned(idleSince) {
      const select = sql`SELECT key FROM job_parts WHERE ${hasNoJob} GROUP BY key HAVING max(saved_at) < ${idleSince}`;
      for (const { key } of await database.query<{ key: string }>(select)) await drop(key);
    },
  };
}
