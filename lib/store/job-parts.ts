import { sql } from "drizzle-orm";
import type { Database } from "./database";
import { pack, unpack, type PackedRow } from "./packing";
import type { Admit } from "./quota";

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

export function createJobPartStore(database: Database, admit: Admit): JobPartStore {
  const hasNoJob = sql`key NOT IN (SELECT key FROM jobs WHERE status IN ('queued', 'running'))`;

  async function drop(key: string): Promise<void> {
    const rows = await database.writeAlone([
      sql`DELETE FROM job_parts WHERE key = ${key} AND ${hasNoJob} RETURNING name`,
    ]);
    if (rows.length > 0) await database.scrub();
  }

  return {
    async save(key, parts) {
      const savedAt = new Date().toISOString();
      const rows = await Promise.all(parts.map(async ([name, value]) => ({ name, packed: await pack(value) })));
      await admit(rows.reduce((sum, { packed }) => sum + packed.length, 0));
      await database.write(
        rows.map(
          ({ name, packed }) => sql`
            INSERT INTO job_parts (key, name, saved_at, value, packed) VALUES (${key}, ${name}, ${savedAt}, '', ${packed})
            ON CONFLICT (key, name) DO UPDATE SET saved_at = excluded.saved_at, value = '', packed = excluded.packed`,
        ),
      );
    },

    async get(key, name) {
      const select = sql`SELECT packed, value AS plain FROM job_parts WHERE key = ${key} AND name = ${name}`;
      const [row] = await database.query<PackedRow>(select);
      return row && unpack(row);
    },

    async all(key) {
      const select = sql`SELECT name, packed, value AS plain FROM job_parts WHERE key = ${key}`;
      const rows = await database.query<PackedRow & { name: string }>(select);
      return new Map(await Promise.all(rows.map(async (row) => [row.name, await unpack(row)] as const)));
    },

    drop,
    async dropAbandoned(idleSince) {
      const select = sql`SELECT key FROM job_parts WHERE ${hasNoJob} GROUP BY key HAVING max(saved_at) < ${idleSince}`;
      for (const { key } of await database.query<{ key: string }>(select)) await drop(key);
    },
  };
}
