import { stringify } from "csv-stringify/sync";
import type { CollectionRow } from "@/lib/model/collection";

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Record<string, (row: CollectionRow) => Cell> = {
  name: (row) => row.name,
  path: (row) => row.path,
  verdict: ({ digest }) => digest?.verdict ?? "not-evaluated",
  score: ({ digest }) => digest?.score,
  score_out_of: ({ digest }) => digest?.attainable,
  grade: ({ digest }) => digest?.letter,
  grade_out_of_120: ({ digest }) => digest?.grade,
  gates_passed: ({ digest }) => digest?.gatesPassed,
  security: ({ digest }) => digest?.security,
  high_findings: ({ digest }) => digest?.findings.high,
  medium_findings: ({ digest }) => digest?.findings.medium,
  low_findings: ({ digest }) => digest?.findings.low,
  tokens_always: ({ digest }) => digest?.tokens.always,
  tokens_on_load: ({ digest }) => digest?.tokens.onLoad,
  needs: ({ digest }) => digest?.needs.join(" "),
  skilltester: ({ digest }) => digest?.benchmark.status,
  skilltester_reason: ({ digest }) => digest?.benchmark.reason,
  skilltester_overall: ({ digest }) => digest?.benchmark.overall,
  problem: ({ digest, error }) => digest?.problem ?? error?.message,
  first_fix: ({ digest }) => digest?.firstFix,
  description: ({ digest }) => digest?.description,
};

/** After every other column, since programs may read those by their position. */
const ANSWER_COLUMNS: typeof COLUMNS = {
  answer: ({ digest }) => digest?.answer?.level,
  answer_reason: ({ digest }) => digest?.answer?.reasons[0]?.text,
};

/** What a spreadsheet takes for the start of a formula, with the full-width forms that some convert. */
const FORMULA_START = /^[=+\-@＝＋－＠]/;
/** Where a locale splits on semicolons, quotes are ignored mid-line and a cell starts after each one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[ "]{0,8}[=+\-@＝＋－＠])/g;

/** A collection as CSV. Unknown values are empty, never zero. With `siteUrl`, each row links to its report. */
export function toCsv(rows: CollectionRow[], siteUrl?: string): string {
  const columns = Object.entries(COLUMNS);
  if (siteUrl !== undefined) columns.push(["report", ({ reportId }) => reportId && `${siteUrl}/r/${reportId}`]);
  columns.push(...Object.entries(ANSWER_COLUMNS));
  return stringify(
    rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
    {
      header: true,
      columns: columns.map(([name]) => name),
      // Without the byte order mark, Excel reads UTF-8 as a legacy code page.
      bom: true,
      record_delimiter: "windows",
      cast: { boolean: String, string: asPlainText },
    },
  );
}

function asPlainText(text: string): string {
  const line = text.replace(/[\p{Cc}\s]+/gu, " ").trim();
  return (FORMULA_START.test(line) ? `'${line}` : line).replace(FORMULA_AFTER_SEMICOLON, ";'");
}
