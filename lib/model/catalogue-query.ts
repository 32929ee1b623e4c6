/** The parameters of SkillTester's list. */
export const CATALOGUE_PARAMETERS = [
  "search",
  "tested",
  "sort",
  "source",
  "security",
  "page",
  "page_size",
  "summary",
] as const;
export type CatalogueQuery = Partial<Record<(typeof CATALOGUE_PARAMETERS)[number], string | number | undefined>>;
