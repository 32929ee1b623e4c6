export const TESTED_CHOICES = { tested: "Tested skills", all: "All listed skills" };
export const SORT_CHOICES = { score: "Highest score", views: "Most viewed", name: "Name" };
/** The sources in SkillTester's own pipeline. Others may exist, so any name is passed on. */
export const KNOWN_SOURCES = ["Anthropic", "ClawHub", "SkillSh"];

const MAX_TEXT_CHARACTERS = 200;

export interface CatalogueView {
  search: string;
  source: string;
  tested: string;
  sort: string;
  page: number;
}

const DEFAULT_VIEW: CatalogueView = { search: "", source: "", tested: "tested", sort: "score", page: 1 };

/** Whatever an address gets wrong falls back to the default. */
export function catalogueViewFrom(query: URLSearchParams): CatalogueView {
  const text = (key: string): string => (query.get(key) ?? "").trim().slice(0, MAX_TEXT_CHARACTERS);
  const page = Number(text("page"));
  return {
    search: text("search"),
    source: text("source"),
    tested: Object.hasOwn(TESTED_CHOICES, text("tested")) ? text("tested") : DEFAULT_VIEW.tested,
    sort: Object.hasOwn(SORT_CHOICES, text("sort")) ? text("sort") : DEFAULT_VIEW.sort,
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
  };
}

export function catalogueLink(view: CatalogueView): string {
  const changed = Object.entries(view).filter(([key, value]) => value !== DEFAULT_VIEW[key as keyof CatalogueView]);
  const query = new URLSearchParams(changed.map(([key, value]) => [key, String(value)])).toString();
  return query ? `/benchmarks?${query}` : "/benchmarks";
}
