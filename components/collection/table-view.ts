import { shorten } from "@/lib/model/words";
import type { CollectionRow, Duplicate, Overlap, SkillDigest, SkillReference } from "@/lib/model/collection";
import { VERDICTS } from "@/lib/model/labels";

export const PAGE_SIZE = 50;
/** Every row travels to the browser, so that searching asks the server for nothing. */
const DESCRIPTION_CHARACTERS = 400;

export interface TableRow extends SkillReference {
  /** The description, or why the skill could not be evaluated. */
  text: string;
  /** Why it fails, or why its scan is incomplete. */
  problem?: string;
  result?: Pick<SkillDigest, "verdict" | "score" | "attainable" | "grade" | "letter" | "security" | "benchmark"> & {
    findings: number;
    tokens: number;
  };
  isDuplicate?: true;
  overlaps?: true;
}

function fails({ result }: TableRow): boolean {
  return result !== undefined && (result.score === null || result.security === "failed");
}

const FILTERS = {
  all: { label: "All skills", keeps: () => true },
  failing: { label: "Invalid or unsafe", keeps: fails },
  findings: { label: "With security findings", keeps: ({ result }) => (result?.findings ?? 0) > 0 },
  unchecked: { label: "Not fully checked", keeps: ({ result }) => !result || result.security === "incomplete" },
  duplicate: { label: "Duplicate names", keeps: ({ isDuplicate }) => isDuplicate === true },
  overlapping: { label: "Overlapping", keeps: ({ overlaps }) => overlaps === true },
  benchmarked: { label: "Benchmarked", keeps: ({ result }) => result?.benchmark.status === "verified" },
  excellent: { label: "Verdict: excellent", keeps: ({ result }) => result?.verdict === "excellent" },
  good: { label: "Verdict: good", keeps: ({ result }) => result?.verdict === "good" },
  acceptable: { label: "Verdict: acceptable", keeps: ({ result }) => result?.verdict === "acceptable" },
  poor: { label: "Verdict: poor", keeps: ({ result }) => result?.verdict === "poor" },
  reject: { label: "Verdict: reject", keeps: ({ result }) => result?.verdict === "reject" },
} satisfies Record<string, { label: string; keeps: (row: TableRow) => boolean }>;
export type Filter = keyof typeof FILTERS;

const SECURITY_RANKS = { failed: 0, incomplete: 1, passed: 2 };
/** Leaves room below a rank for a second key, such as the grade. */
const RANK_STEP = 10_000;

/** Ascending is worst first. A row without a value comes last in both directions: unknown is neither low nor high. */
const SORT_KEYS = {
  name: ({ name }) => name,
  verdict: (row) =>
    row.result &&
    -(VERDICTS.indexOf(row.result.verdict) + Number(fails(row)) + Number(row.result.security === "failed")) *
      RANK_STEP +
      row.result.grade,
  score: ({ result }) => result?.score,
  grade: ({ result }) => result?.grade,
  security: ({ result }) =>
    result && SECURITY_RANKS[result.security] * RANK_STEP - Math.min(result.findings, RANK_STEP - 1),
  tokens: ({ result }) => result?.tokens,
  benchmark: ({ result }) => (result?.benchmark.status === "verified" ? result.benchmark.overall : null),
} satisfies Record<string, (row: TableRow) => string | number | null | undefined>;
export type SortKey = keyof typeof SORT_KEYS;

export interface TableView {
  q: string;
  show: Filter;
  sort: SortKey;
  order: "asc" | "desc";
  page: number | "all";
}

const DEFAULT_VIEW: TableView = { q: "", show: "all", sort: "verdict", order: "asc", page: 1 };
const BY_NAME = new Intl.Collator("en", { numeric: true });

export function tableRows(rows: CollectionRow[], duplicates: Duplicate[], overlaps: Overlap[]): TableRow[] {
  const pathsOf = (groups: { skills: SkillReference[] }[]): Set<string> =>
    new Set(groups.flatMap(({ skills }) => skills.map(({ path }) => path)));
  const [duplicated, overlapping] = [pathsOf(duplicates), pathsOf(overlaps)];
  return rows.map(({ name, path, reportId, digest, error }) => ({
    name,
    path,
    reportId,
    text: shorten(digest?.description ?? error?.message ?? "", DESCRIPTION_CHARACTERS),
    ...(digest?.problem && { problem: digest.problem }),
    ...(digest && { result: resultOf(digest) }),
    ...(duplicated.has(path) && { isDuplicate: true }),
    ...(overlapping.has(path) && { overlaps: true }),
  }));
}

function resultOf(digest: SkillDigest): TableRow["result"] {
  const { verdict, score, attainable, grade, letter, security, benchmark, findings, tokens } = digest;
  const findingCount = findings.high + findings.medium + findings.low;
  return {
    verdict,
    score,
    attainable,
    grade,
    letter,
    security,
    benchmark,
    findings: findingCount,
    tokens: tokens.onLoad,
  };
}

/** Whatever an address gets wrong falls back to the default. */
export function tableViewFrom(query: URLSearchParams): TableView {
  const oneOf = <Key extends string>(choices: Record<Key, unknown>, key: string): Key | undefined =>
    (Object.keys(choices) as Key[]).find((choice) => choice === query.get(key));
  const page = Number(query.get("page"));
  return {
    q: query.get("q") ?? "",
    show: oneOf(FILTERS, "show") ?? DEFAULT_VIEW.show,
    sort: oneOf(SORT_KEYS, "sort") ?? DEFAULT_VIEW.sort,
    order: query.get("order") === "desc" ? "desc" : "asc",
    page: query.get("page") === "all" ? "all" : Number.isSafeInteger(page) && page > 0 ? page : 1,
  };
}

export function tableQuery(view: TableView): string {
  const changed = Object.entries(view).filter(([key, value]) => value !== DEFAULT_VIEW[key as keyof TableView]);
  return `?${new URLSearchParams(changed.map(([key, value]) => [key, String(value)]))}`;
}

export function filterLink(show: Filter): string {
  return `${tableQuery({ ...DEFAULT_VIEW, show })}#skills`;
}

/** Each filter that keeps something, with its count. */
export function filterChoices(rows: TableRow[], chosen: Filter): Record<string, string> {
  const choices = Object.entries(FILTERS).flatMap(([filter, { label, keeps }]) => {
    const kept = rows.filter(keeps).length;
    return kept > 0 || filter === chosen ? [[filter, `${label} (${kept})`]] : [];
  });
  return Object.fromEntries(choices);
}

export function matchingRows(rows: TableRow[], { q, show, sort, order }: TableView): TableRow[] {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const keeps: (row: TableRow) => boolean = FILTERS[show].keeps;
  const matches = (row: TableRow): boolean => {
    const text = `${row.name} ${row.path} ${row.text}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const direction = order === "asc" ? 1 : -1;
  return rows
    .filter((row) => keeps(row) && matches(row))
    .sort((a, b) => {
      const [first, second] = [SORT_KEYS[sort](a) ?? null, SORT_KEYS[sort](b) ?? null];
      if (first === null || second === null)
        return Number(first === null) - Number(second === null) || BY_NAME.compare(a.name, b.name);
      const difference = typeof first === "number" ? first - Number(second) : BY_NAME.compare(first, String(second));
      return direction * difference || BY_NAME.compare(a.name, b.name);
    });
}
