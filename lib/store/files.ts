import { sql, type SQL } from "drizzle-orm";
import type { ReportFile } from "@/lib/model/package";
import type { Database } from "./database";
import { gone } from "./errors";
import { sha256 } from "./ids";
import { packJson, unpack, type PackedRow } from "./packing";
import { insertMissing } from "./rows";

/** `hash` is of the original bytes. `stored` is of the masked text, which a better masker may change for the same bytes. */
export interface ManifestEntry {
  path: string;
  hash: string;
  stored: string;
}

export interface PreparedFiles {
  manifest: string;
  /** Compressed, by stored hash. */
  contents: Map<string, Buffer>;
}

export async function prepareFiles(files: ReportFile[]): Promise<PreparedFiles> {
  const contents = new Map<string, Buffer>();
  const manifest: ManifestEntry[] = [];
  for (const { path, hash, text } of files) {
    const json = JSON.stringify(text);
    const stored = sha256(json);
    if (!contents.has(stored)) contents.set(stored, await packJson(json));
    manifest.push({ path, hash, stored });
  }
  return { manifest: JSON.stringify(manifest), contents };
}

export function insertFiles(reports: { id: string; files: PreparedFiles }[]): SQL[] {
  const contents = new Map(reports.flatMap(({ files }) => [...files.contents]));
  // In one order everywhere, so that two transactions with files in common cannot each wait for the other.
  const sorted = [...contents].sort(([a], [b]) => (a < b ? -1 : 1));
  const rows = sorted.map(([hash, packed]) => ({ hash, content: "", packed }));
  const uses = reports.flatMap(({ id, files }) => [...files.contents.keys()].map((hash) => ({ report_id: id, hash })));
  return [...insertMissing("files", rows), ...insertMissing("report_files", uses)];
}

export async function readFiles(database: Database, entries: ManifestEntry[]): Promise<ReportFile[]> {
  if (entries.length === 0) return [];
  const rows = await database.query<PackedRow & { hash: string }>(
    sql`SELECT hash, packed, content AS plain FROM files WHERE hash IN ${entries.map(({ stored }) => stored)}`,
  );
  const texts = new Map<string, string>();
  for (const row of rows) texts.set(row.hash, await unpack<string>(row));
  return entries.map(({ path, hash, stored }) => {
    const text = texts.get(stored);
    if (text === undefined) throw gone("report");
    return { path, hash, text };
  });
}
