import type { HistoryEntry } from "@/lib/model/report";
import type { TimelineEntry } from "@/lib/model/version-diff";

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
      later.committedAt = entry.committedAt;
    } else {
      versions.push({ ...entry });
    }
  }
  return versions;
}

/** Without its commit's date, a check of the head is as new as the check, and any other could be of any age. */
function ageKey({ committedAt, createdAt, countsAsLatest }: HistoryEntry): string {
  return committedAt ?? (countsAsLatest ? createdAt : "");
}

/** A registry's versions and a repository's tags have numbers, which order them where there are no dates. */
function numberOf({ ref = "" }: HistoryEntry): string {
  return /^v?(\d+\.[\d.]+)$/.exec(ref)?.[1] ?? "";
}

function newestFirst(one: HistoryEntry, other: HistoryEntry): number {
  return (
    ageKey(other).localeCompare(ageKey(one)) || numberOf(other).localeCompare(numberOf(one), "en", { numeric: true })
  );
}

/**
 * Every version and every other check, newest first. The default branch keeps the order in which its heads were seen,
 * which no commit's date can upset. Other checks fall in between by their commits' dates, not by when they were made.
 */
export function timelineOf(history: HistoryEntry[]): TimelineEntry[] {
  const others = history.filter(({ countsAsLatest }) => !countsAsLatest).sort(newestFirst);
  const timeline: HistoryEntry[] = [];
  for (const version of versionsOf(history)) {
    const newer = others.filter((other) => ageKey(other) > ageKey(version));
    timeline.push(...others.splice(0, newer.length), version);
  }
  timeline.push(...others);
  return timeline.map((entry, index) => ({ ...entry, previousId: previousOf(entry, timeline.slice(index + 1))?.id }));
}

/** The version before this one: on the default branch if there is one, else the next older with other files. */
function previousOf(entry: HistoryEntry, older: HistoryEntry[]): HistoryEntry | undefined {
  const onBranch = entry.countsAsLatest ? older.find(({ countsAsLatest }) => countsAsLatest) : undefined;
  const isKnownOlder = (other: HistoryEntry): boolean =>
    entry.countsAsLatest || ((ageKey(other) || numberOf(other)) !== "" && newestFirst(entry, other) < 0);
  return onBranch ?? older.find((other) => other.contentHash !== entry.contentHash && isKnownOlder(other));
}
