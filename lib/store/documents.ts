import { sql } from "drizzle-orm";
import type { Database } from "./database";
import { gone } from "./errors";
import { existingRow, TABLES } from "./rows";

interface Envelope {
  id: string;
  createdAt: string;
}

/** Collections and imports: one JSON document under an id. */
export interface DocumentStore<Document> {
  /** Without a document this is a draft, which reports can belong to and nobody can read. */
  insert(entry: Envelope & { tokenHash: string }, document?: Document): Promise<void>;
  complete(id: string, document: Document): Promise<void>;
  get(id: string): Promise<Envelope & Document>;
  /** Documents never change, so this only proves that it is still there. */
  revision(id: string): Promise<string>;
}

export function createDocumentStore<Document extends object>(
  database: Database,
  kind: "collection" | "import",
): DocumentStore<Document> {
  const table = TABLES[kind];
  return {
    async insert({ id, createdAt, tokenHash }, document) {
      const json = document ? JSON.stringify(document) : null;
      await database.write([
        sql`
        INSERT INTO ${table} (id, created_at, token_hash, document) VALUES (${id}, ${createdAt}, ${tokenHash}, ${json})`,
      ]);
    },

    async complete(id, document) {
      const update = sql`UPDATE ${table} SET document = ${JSON.stringify(document)} WHERE id = ${id} RETURNING id`;
      if ((await database.write([update])).length === 0) throw gone(kind);
    },

    async get(id) {
      const select = sql`SELECT created_at, document FROM ${table} WHERE id = ${id} AND document IS NOT NULL`;
      const row = await existingRow<{ created_at: string; document: string }>(database, kind, id, select);
      return { id, createdAt: row.created_at, ...(JSON.parse(row.document) as Document) };
    },

    async revision(id) {
      const select = sql`SELECT created_at FROM ${table} WHERE id = ${id} AND document IS NOT NULL`;
      return (await existingRow<{ created_at: string }>(database, kind, id, select)).created_at;
    },
  };
}
