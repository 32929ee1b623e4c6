import { ANSWER_LEVELS, ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { CollectionRow, Duplicate, Overlap, SkillDigest, SkillReference } from "@/lib/model/collection";

export const PAGE_SIZE = 50;

/** Every row travels to the browser, so that searching asks the server for nothing. */
export interface TableRow extends SkillReference {
  /** The description, or why the skill could not be evaluated. */
  text: string;
  /** The first reason for its answer. */
  problem?: string;
  result?: Pick<SkillDigest, "verdict" | "score" | "attainable" | "grade" | "letter" | "security" | "benchmark"> & {
    /** Absent from a row that was stored without one. */
    answer?: AnswerLevel;
    findings: number;
    tokens: number;
  };
  isDuplicate?: true;
  overlaps?: true;
}

function fails({ result }: TableRow): boolean {
  return result !== undefined && (result.score === null || result.security === "failed");
}

interface FilterRule {
  label: string;
  keeps: (row: TableRow) => boolean;
}

function answering(level: AnswerLevel): FilterRule {
  return { label: ANSWER_WORDS[level], keeps: ({ result }) => result?.answer === level };
}

/** 0 for a skill to which nothing objects. Within an answer, one that fails a gate or the scan is graver. */
function gravityOf(row: TableRow): number {
  const rank = ANSWER_LEVELS.toReversed().indexOf(row.result?.answer ?? "clear");
  return 3 * rank + Number(fails(row)) + Number(row.result?.security === "failed");
}

const FILTERS = {
  all: { label: "All skills", keeps: () => true },
  avoid: answering("avoid"),
  review: answering("review"),
  faulty: answering("faulty"),
  clear: answering("clear"),
  objections: { label: "Any objection", keeps: (row) => row.result !== undefined && gravityOf(row) > 0 },
  failing: { label: "Invalid or unsafe", keeps: fails },
  findings: { label: "With security findings", keeps: ({ result }) => (result?.findings ?? 0) > 0 },
  unchecked: { label: "Not fully checked", keeps: ({ result }) => !result || result.security === "incomplete" },
  duplicate: { label: "Duplicate names", keeps: ({ isDuplicate }) => isDuplicate === true },
  overlapping: { label: "Overlapping", keeps: ({ overlaps }) => overlaps === true },
  benchmarked: { label: "Benchmarked", keeps: ({ result }) => result?.benchmark.status === "verified" },
  excellent: { label: "Writing: excellent", keeps: ({ result }) => result?.verdict === "excellent" },
  good: { label: "Writing: good", keeps: ({ result }) => result?.verdict === "good" },
  acceptable: { label: "Writing: acceptable", keeps: ({ result }) => result?.verdict === "acceptable" },
  poor: { label: "Writing: poor", keeps: ({ result }) => result?.verdict === "poor" },
  reject: { label: "Writing: very weak", keeps: (row) => row.result?.verdict === "reject" && !fails(row) },
} satisfies Record<string, FilterRule>;
export type Filter = keyof typeof FILTERS;

const SECURITY_RANKS = { failed: 0, incomplete: 1, passed: 2 };
/** Leaves room below a rank for a second key, such as the grade. */
const RANK_STEP = 10_000;

/** Ascending is worst first. A row without a value comes last in both directions: unknown is neither low nor high. */
const SORT_KEYS = {
  name: ({ name }) => name,
  answer: (row) => row.result && row.result.grade - gravityOf(row) * RANK_STEP,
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

const DEFAULT_VIEW: TableView = { q: "", show: "all", sort: "answer", order: "asc", page: 1 };
const BY_NAME = new Intl.Collator("en", { numeric: true });

export function tableRows(rows: CollectionRow[], duplicates: Duplicate[], overlaps: Overlap[]): TableRow[] {
  const pathsOf = (groups: { skills: SkillReference[] }[]): Set<string> =>
    new Set(groups.flatMap(({ skills }) => skills.map(({ path }) => path)));
  const [duplicated, overlapping] = [pathsOf(duplicates), pathsOf(overlaps)];
  return rows.map(({ name, path, reportId, digest, error }) => ({
    name,
    path,
    reportId,
    text: digest?.description ?? error?.message ?? "",
    ...(digest && { problem: firstObjection(digest), result: resultOf(digest) }),
    ...(duplicated.has(path) && { isDuplicate: true }),
    ...(overlapping.has(path) && { overlaps: true }),
  }));
}

export function firstObjection({ answer, problem }: SkillDigest): string | undefined {
  const [reason] = answer?.reasons ?? [];
  if (!reason) return problem ?? undefined;
  return reason.file && reason.line ? `${reason.text} (${reason.file}:${reason.line})` : reason.text;
}

function resultOf(digest: SkillDigest): TableRow["result"] {
  const { verdict, score, attainable, grade, letter, security, benchmark, findings, tokens } = digest;
  const findingCount = findings.high + findings.medium + findings.low;
  return {
    answer: digest.answer?.level,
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
