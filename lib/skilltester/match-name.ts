import type { CatalogueItem } from "@/lib/model/catalogue";

/** ClawHub's entries are named `<slug>-<semver>`. All three numbers are needed, so that `gpt-4` is not `gpt`. */
const VERSION_SUFFIX = /-v?\d{1,9}\.\d{1,9}\.\d{1,9}(?:-[\w.-]{1,64})?(?:\+[\w.-]{1,64})?$/;

/** A tested entry, with the source and the full name by which its result is fetched. */
export interface Candidate {
  source: string;
  name: string;
  row: CatalogueItem;
}

export function nameKey(name: string): string {
  return name.trim().toLowerCase();
}

/** Tested entries by every name that they answer to: `skill_name`, the end of `full_name`, and both unversioned. */
export function indexByName(rows: CatalogueItem[]): Map<string, Candidate[]> {
  const index = new Map<string, Candidate[]>();
  for (const row of rows) {
    const segments = row.full_name?.split("/") ?? [];
    const source = row.source || (segments.length > 1 ? segments[0] : undefined);
    const name = row.skill_name || segments.at(-1);
    if (row.tested === false || !source || !name) continue;
    const names = [name, segments.at(-1) || name].map(nameKey);
    for (const key of new Set(names.flatMap((full) => [full, full.replace(VERSION_SUFFIX, "")]))) {
      const candidates = index.get(key) ?? [];
      candidates.push({ source, name, row });
      index.set(key, candidates);
    }
  }
  return index;
}

/** The name as given comes first, then versioned entries from the newest down. */
export function byNameThenVersion(name: string): (a: Candidate, b: Candidate) => number {
  const isExact = (candidate: Candidate): number => Number(nameKey(candidate.name) === nameKey(name));
  return (a, b) => isExact(b) - isExact(a) || b.name.localeCompare(a.name, "en", { numeric: true });
}
