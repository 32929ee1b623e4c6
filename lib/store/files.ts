import { sql, type SQL } from "drizzle-orm";
import type { ReportFile } from "@/lib/model/package";
import type { Database } from "./database";
import { gone } from "./errors";
import { sha256 } from "./ids";
import { insertMissing } from "./rows";

/** `hash` is of the original bytes. `stored` is of the masked text, which a better masker may change for the same bytes. */
interface ManifestEntry {
  path: string;
  hash: string;
  stored: string;
}

interface PreparedFiles {
  manifest: string;
  /** By stored hash. */
  contents: Map<string, string>;
}

export function prepareFiles(files: ReportFile[]): PreparedFiles {
  const contents = new Map<string, string>();
  const manifest = files.map(({ path, hash, text }): ManifestEntry => {
    const content = JSON.stringify(text);
    const stored = sha256(content);
    contents.set(stored, content);
    return { path, hash, stored };
  });
  return { manifest: JSON.stringify(manifest), contents };
}

export function insertFiles(reports: { id: string; files: PreparedFiles }[]): SQL[] {
  const contents = new Map(reports.flatMap(({ files }) => [...files.contents]));
  // In one order everywhere, so that two transactions with files in common cannot each wait for the other.
  const rows = [...contents].sort(([a], [b]) => (a < b ? -1 : 1)).map(([hash, content]) => ({ hash, content }));
  const uses = reports.flatMap(({ id, files }) => [...files.contents.keys()].map((hash) => ({ report_id: id, hash })));
  return [...insertMissing("files", rows), ...insertMissing("report_files", uses)];
}

export async function readFiles(database: Database, reportId: string, manifest: string): Promise<ReportFile[]> {
  const rows = await database.query<{ hash: string; content: string }>(sql`
    SELECT files.hash, files.content FROM report_files JOIN files ON files.hash = report_files.hash
    WHERE report_files.report_id = ${reportId}`);
  const contents = new Map(rows.map(({ hash, content }) => [hash, content]));
  return (JSON.parse(manifest) as ManifestEntry[]).map(({ path, hash, stored }) => {
    const content = contents.get(stored);
    if (content === undefined) throw gone("report");
    return { path, hash, text: JSON.parse(content) as string };
  });
}
