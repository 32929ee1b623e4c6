import { sql } from "drizzle-orm";
import type { Database } from "./database";
import { gone } from "./errors";
import { pack, unpack, type PackedRow } from "./packing";
import type { Admit } from "./quota";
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
  admit: Admit,
  kind: "collection" | "import",
): DocumentStore<Document> {
  const table = TABLES[kind];
  async function admitted(document: Document): Promise<Buffer> {
    const packed = await pack(document);
    await admit(packed.length);
    return packed;
  }

  return {
    async insert({ id, createdAt, tokenHash }, document) {
      const [plain, packed] = document ? ["", await admitted(document)] : [null, null];
      await database.write([
        sql`
        INSERT INTO ${table} (id, created_at, token_hash, document, packed)
        VALUES (${id}, ${createdAt}, ${tokenHash}, ${plain}, ${packed})`,
      ]);
    },

    async complete(id, document) {
      const packed = await admitted(document);
      const update = sql`UPDATE ${table} SET document = '', packed = ${packed} WHERE id = ${id} RETURNING id`;
      if ((await database.write([update])).length === 0) throw gone(kind);
    },

    async get(id) {
      const select = sql`SELECT created_at, packed, document AS plain FROM ${table} WHERE id = ${id} AND document IS NOT NULL`;
      const row = await existingRow<PackedRow & { created_at: string }>(database, kind, id, select);
      return { id, createdAt: row.created_at, ...(await unpack<Document>(row)) };
    },

    async revision(id) {
      const select = sql`SELECT created_at FROM ${table} WHERE id = ${id} AND document IS NOT NULL`;
      return (await existingRow<{ created_at: string }>(database, kind, id, select)).created_at;
    },
  };
}
