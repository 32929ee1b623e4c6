import type { CatalogueItem, CataloguePage } from "@/lib/model/catalogue";
import type { CatalogueQuery } from "@/lib/model/catalogue-query";
import type { Api } from "./api";
import { indexByName, nameKey, type Candidate } from "./match-name";

/** The largest size that SkillTester is known to accept. */
const PAGE_SIZE = 100;
export const MAX_PAGES = 30;

export interface Listing {
  rows: CatalogueItem[];
  /** False when later pages could not be read, so that a miss proves nothing. */
  isComplete: boolean;
}

export interface Candidates {
  candidates: Candidate[];
  isComplete: boolean;
}

export function testedPage(search: string | undefined, page: number): CatalogueQuery {
  return { search, tested: "tested", sort: "name", page: page > 1 ? page : undefined, page_size: PAGE_SIZE };
}

function hasNext({ items, has_next, total_pages }: CataloguePage, page: number): boolean {
  return items.length > 0 && (has_next ?? page < (total_pages ?? 0));
}

/** Reads the tested entries page by page. A failure ends the listing and keeps the rows read so far. */
export async function readTested(
  readPage: (query: CatalogueQuery) => Promise<CataloguePage>,
  search?: string,
): Promise<Listing> {
  const rows: CatalogueItem[] = [];
  for (let page = 1; page <= MAX_PAGES; page += 1) {
    const reply = await readPage(testedPage(search, page)).catch(() => null);
    if (reply === null) break;
    for (const row of reply.items) rows.push(row);
    if (!hasNext(reply, page)) return { rows, isComplete: true };
  }
  return { rows, isComplete: false };
}

/** SkillTester's search is fuzzy. Only entries of exactly this name come back from here. */
export async function searchByName(api: Api, name: string, signal: AbortSignal): Promise<Candidates> {
  const { rows, isComplete } = await readTested((query) => api.list(query, signal), name.trim());
  return { candidates: indexByName(rows).get(nameKey(name)) ?? [], isComplete };
}
