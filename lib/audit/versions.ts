import type { HistoryEntry } from "@/lib/model/report";

/**
 * The versions of a source's default branch, newest first. A run of checks that found the same files with the same
 * engine is one version, which links to its newest report and is dated by its first.
 */
export function versionsOf(history: HistoryEntry[]): HistoryEntry[] {
  const versions: HistoryEntry[] = [];
  for (const entry of history.filter(({ countsAsLatest }) => countsAsLatest)) {
    const later = versions.at(-1);
    if (later?.contentHash === entry.contentHash && later.engineVersion === entry.engineVersion) {
      later.createdAt = entry.createdAt;
    } else {
      versions.push({ ...entry });
    }
  }
  return versions;
}
