import { sql, type SQL } from "drizzle-orm";
import type { StoredKind } from "@/lib/model/report";
import type { Database } from "./database";
import { gone, notFound } from "./errors";
import { isId } from "./ids";

export type Row = Record<string, string | number | Buffer | null>;

/** Both databases cap a statement's parameters, at 32,766 and 65,535. */
const ROWS_PER_STATEMENT = 500;

export const TABLES: Record<StoredKind, SQL> = {
  report: sql`reports`,
  collection: sql`collections`,
  import: sql`imports`,
};

/** Inserts rows that have the same columns, and skips any whose key is there already. */
export function insertMissing(table: string, rows: Row[]): SQL[] {
  const columns = Object.keys(rows[0] ?? {});
  const statements: SQL[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const values = rows.slice(start, start + ROWS_PER_STATEMENT).map((row) => sql`${columns.map((name) => row[name])}`);
    statements.push(sql`
      INSERT INTO ${sql.identifier(table)} ${columns.map((name) => sql.identifier(name))}
      VALUES ${sql.join(values, sql`, `)} ON CONFLICT DO NOTHING`);
  }
  return statements;
}

/** The row that `select` finds for this id. Otherwise throws 410 if there once was one, and 404 if not. */
export async function existingRow<Found>(
  database: Database,
  kind: StoredKind,
  id: string,
  select: SQL,
): Promise<Found> {
  if (!isId(id)) throw notFound(kind);
  const [row] = await database.query<Found>(select);
  if (row) return row;
  const tombstones = await database.query(sql`SELECT id FROM tombstones WHERE id = ${id} AND kind = ${kind}`);
  throw tombstones.length > 0 ? gone(kind) : notFound(kind);
}
