/**
 * `<host>/<owner>/<repo>/<path>` in the one spelling that is stored. Hosts ignore the case of owners and
 * repositories but not of paths, and only GitLab's groups make it unclear where the path begins.
 */
export function canonicalHistoryKey(key: string): string {
  const segments = key.split("/").filter(Boolean);
  return segments.map((segment, index) => (index < 3 ? segment.toLowerCase() : segment)).join("/");
}
