import type { StoredKind } from "@/lib/model/report";

export interface StoredPage {
  kind: StoredKind;
  ids: string[];
  /** The page shows this one record and nothing else that can change. */
  isCacheable: boolean;
}

const KINDS: Record<string, StoredKind> = { r: "report", c: "collection", view: "import" };
const STORED_PATH = /^\/(r|c|view)\/([^/]+)(\/.*)?$/;
const MAX_IDS = 4;

/** The stored records that a page shows; null for every other address. */
export function storedPageAt({ pathname, searchParams }: URL): StoredPage | null {
  const [, prefix = "", id] = STORED_PATH.exec(pathname) ?? [];
  const kind = KINDS[prefix];
  if (kind && id) return { kind, ids: [id], isCacheable: true };

  const listed =
    pathname === "/compare"
      ? (searchParams.get("ids")?.split(",") ?? [])
      : pathname === "/diff"
        ? [...searchParams.getAll("from"), ...searchParams.getAll("to")]
        : [];
  return listed.length > 0 ? { kind: "report", ids: listed.slice(0, MAX_IDS), isCacheable: false } : null;
}
