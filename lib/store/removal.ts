import { setImmediate as nextTurn } from "node:timers/promises";
import { sql, type SQL } from "drizzle-orm";
import type { StoredKind } from "@/lib/model/report";
import type { Database } from "./database";
import { isStorageFull } from "./errors";
import { existingRow, TABLES } from "./rows";

export interface PurgeCounts {
  /** Those of collections are not counted again here. */
  reports: number;
  collections: number;
  imports: number;
}

export interface Removal {
  /** Null for a report that goes with its collection. */
  tokenHash(kind: StoredKind, id: string): Promise<string | null>;
  /** Takes a collection's reports, their lookups, analyses and unshared files with it. Only the ids are kept. */
  delete(kind: StoredKind, id: string): Promise<void>;
  /** Whatever was made under this token, finished or not: the leavings of a job that was cut off. */
  deleteByToken(kind: StoredKind, tokenHash: string, since: string): Promise<void>;
  /** Everything made before this time. */
  purge(before: string): Promise<PurgeCounts>;
  /** Unfinished collections that have not grown since this time, because their process died. */
  deleteDrafts(idleSince: string): Promise<void>;
}

/** Rows to a transaction, so that other requests get their turn during a large deletion. */
const BATCH = 100;

export function createRemoval(database: Database): Removal {
  /** A full disk has room to delete only a little at a time. */
  async function deleteIds(kind: StoredKind, ids: string[]): Promise<void> {
    try {
      await database.writeAlone(deletion(kind, sql`id IN ${ids}`));
    } catch (error) {
      if (!isStorageFull(error) || ids.length === 1) throw error;
      for (const id of ids) await deleteIds(kind, [id]);
    }
  }

  async function deleteWhere(kind: StoredKind, condition: SQL): Promise<number> {
    let count = 0;
    for (;;) {
      const rows = await database.query<{ id: string }>(
        sql`SELECT id FROM ${TABLES[kind]} WHERE ${condition} LIMIT ${BATCH}`,
      );
      if (rows.length === 0) return count;
      const ids = rows.map(({ id }) => id);
      if (kind === "collection") await deleteWhere("report", sql`collection_id IN ${ids}`);
      await deleteIds(kind, ids);
      count += ids.length;
      await nextTurn();
    }
  }

  async function erase(kind: StoredKind, condition: SQL): Promise<number> {
    const count = await deleteWhere(kind, condition);
    if (count > 0) await database.scrub();
    return count;
  }

  return {
    async tokenHash(kind, id) {
      const select = sql`SELECT token_hash FROM ${TABLES[kind]} WHERE id = ${id}`;
      return (await existingRow<{ token_hash: string | null }>(database, kind, id, select)).token_hash;
    },
    async delete(kind, id) {
      await erase(kind, sql`id = ${id}`);
    },
    async deleteByToken(kind, tokenHash, since) {
      await erase(kind, sql`created_at >= ${since} AND token_hash = ${tokenHash}`);
    },
    purge: async (before) => ({
      collections: await erase("collection", sql`created_at < ${before}`),
      reports: await erase("report", sql`created_at < ${before} AND collection_id IS NULL`),
      imports: await erase("import", sql`created_at < ${before}`),
    }),
    async deleteDrafts(idleSince) {
      await erase(
        "collection",
        sql`document IS NULL AND created_at < ${idleSince} AND NOT EXISTS (
          SELECT 1 FROM reports WHERE collection_id = collections.id AND reports.created_at >= ${idleSince})`,
      );
    },
  };
}

function deletion(kind: StoredKind, condition: SQL): SQL[] {
  const doomed = sql`(SELECT id FROM ${TABLES[kind]} WHERE ${condition})`;
  const unsharedFiles = sql`
    DELETE FROM files WHERE hash IN (SELECT hash FROM report_files WHERE report_id IN ${doomed})
    AND NOT EXISTS (SELECT 1 FROM report_files WHERE hash = files.hash AND report_id NOT IN ${doomed})`;
  return [
    // A draft may have gained reports since the bulk of them went.
    ...(kind === "collection" ? deletion("report", sql`collection_id IN ${doomed}`) : []),
    ...(kind === "report" ? [unsharedFiles] : []),
    sql`
      INSERT INTO tombstones (id, kind, deleted_at)
      SELECT id, ${kind}, ${new Date().toISOString()} FROM ${TABLES[kind]} WHERE ${condition} ON CONFLICT DO NOTHING`,
    sql`DELETE FROM ${TABLES[kind]} WHERE ${condition}`,
  ];
}
