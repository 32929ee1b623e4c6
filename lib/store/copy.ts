import { sql } from "drizzle-orm";
import type { Database } from "./database";
import { insertMissing, type Row } from "./rows";

export interface CopyCounts {
  reports: number;
  collections: number;
  imports: number;
}

/**
 * Copies all that a link leads to, ids and delete tokens included. Each report goes in one transaction with its
 * files, and what the target has already, or has deleted, is skipped. So a copy that was cut off can be run again.
 */
export async function copyDatabase(source: Database, target: Database): Promise<CopyCounts> {
  async function copyTable(table: string, copyPage: (rows: Row[]) => Promise<unknown>): Promise<number> {
    let count = 0;
    for await (const page of pagesOf(source, table)) {
      const deleted = await target.query<Row>(sql`SELECT id FROM tombstones WHERE id IN ${page.map(({ id }) => id)}`);
      const rows = page.filter((row) => !deleted.some(({ id }) => id === row.id));
      if (rows.length > 0) await copyPage(rows);
      count += rows.length;
    }
    return count;
  }

  async function copyReports(reports: Row[]): Promise<void> {
    const theirs = sql`report_id IN ${reports.map(({ id }) => id)}`;
    const files = await source.query<Row>(
      sql`SELECT * FROM files WHERE hash IN (SELECT hash FROM report_files WHERE ${theirs}) ORDER BY hash`,
    );
    const statements = [...insertMissing("reports", reports), ...insertMissing("files", files)];
    for (const table of ["report_files", "lookups", "analyses"]) {
      const rows = await source.query<Row>(sql`SELECT * FROM ${sql.identifier(table)} WHERE ${theirs}`);
      statements.push(...insertMissing(table, rows));
    }
    await target.write(statements);
  }

  const copyPlain = (table: string): Promise<number> =>
    copyTable(table, (rows) => target.write(insertMissing(table, rows)));
  const collections = await copyPlain("collections");
  const reports = await copyTable("reports", copyReports);
  const imports = await copyPlain("imports");
  await copyPlain("tombstones");
  return { reports, collections, imports };
}

/** Few rows at a time, since one report may have 50 MB of files. */
async function* pagesOf(database: Database, table: string): AsyncGenerator<Row[]> {
  let after: Row[string] = "";
  for (;;) {
    const rows: Row[] = await database.query(
      sql`SELECT * FROM ${sql.identifier(table)} WHERE id > ${after} ORDER BY id LIMIT 10`,
    );
    const last = rows.at(-1);
    if (last?.id === undefined) return;
    yield rows;
    after = last.id;
  }
}
