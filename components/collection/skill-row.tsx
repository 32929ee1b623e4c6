import { memo, type ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { count, formatNumber, revealInvisible, shorten } from "@/lib/model/words";
import { AnswerBadge } from "../ui/answer-badge";
import { Tag } from "../ui/tag";
import { TONE_TEXT } from "../ui/tone";
import { displayName, SkillName } from "./skill-name";
import type { SortKey, TableRow } from "./table-view";

type Result = NonNullable<TableRow["result"]>;

interface Column {
  key: SortKey;
  label: string;
  /** Narrow screens leave columns out; the skill's report has them all. */
  className: string;
  cell: (result: Result) => ReactNode;
}

function outOf(value: string, rest: string): ReactNode {
  return (
    <>
      <b className="font-semibold">{value}</b> <span className="text-muted max-sm:hidden">{rest}</span>
    </>
  );
}

function toned(tone: Tone, text: string): ReactNode {
  return <span className={TONE_TEXT[tone]}>{text}</span>;
}

function securityCell({ security, findings }: Result): ReactNode {
  if (security === "failed") return <Tag tone="error">Fails</Tag>;
  if (security === "incomplete") return <Tag tone="warning">Incomplete</Tag>;
  return findings > 0 ? toned("warning", count(findings, "finding")) : toned("neutral", "Nothing found");
}

function benchmarkCell({ benchmark: { status, reason, overall } }: Result): ReactNode {
  if (status === "verified") return overall === undefined ? "Tested" : outOf(formatNumber(overall), "/ 100");
  if (status === "older-version") return toned("neutral", "Older version");
  if (reason === "unavailable") return toned("neutral", "No answer");
  return toned("neutral", reason === "no-match" || reason === "different-description" ? "Not tested" : "Not asked");
}

export const RESULT_COLUMNS: Column[] = [
  {
    key: "answer",
    label: "Answer",
    className: "w-32 sm:w-44",
    cell: ({ answer }) => (answer ? <AnswerBadge level={answer} /> : toned("neutral", "Not recorded")),
  },
  {
    key: "score",
    label: "Score",
    className: "w-26 max-sm:hidden",
    cell: ({ score, attainable }) =>
      score === null ? toned("neutral", "Not scored") : outOf(formatNumber(score), `/ ${attainable}`),
  },
  {
    key: "grade",
    label: "Grade",
    className: "w-20 max-sm:hidden",
    cell: ({ letter, grade }) => outOf(letter, formatNumber(grade)),
  },
  { key: "security", label: "Security", className: "w-32 max-md:hidden", cell: securityCell },
  {
    key: "tokens",
    label: "Tokens on load",
    className: "w-30 max-lg:hidden",
    cell: ({ tokens }) => formatNumber(tokens),
  },
  { key: "benchmark", label: "SkillTester", className: "w-26 max-lg:hidden", cell: benchmarkCell },
];

function Note({ row: { result, problem, text } }: { row: TableRow }): ReactNode {
  const fault = result ? problem : text;
  return fault === undefined ? (
    <p className="mt-0.5 truncate text-xs font-normal text-muted max-sm:hidden">
      {revealInvisible(shorten(text, 120))}
    </p>
  ) : (
    <p className="mt-0.5 text-xs font-normal">{revealInvisible(shorten(fault, 200))}</p>
  );
}

interface SkillRowProps {
  row: TableRow;
  isPicked: boolean;
  canPick: boolean;
  onToggle: (reportId: string) => void;
}

export const SkillRow = memo(function SkillRow({ row, isPicked, canPick, onToggle }: SkillRowProps): ReactNode {
  const { result, reportId } = row;
  return (
    <tr className="break-inside-avoid">
      <th scope="row">
        <div className="flex gap-2.5">
          <input
            type="checkbox"
            aria-label={`Compare ${displayName(row.name)}`}
            // On Back, a browser would restore the tick without telling React.
            autoComplete="off"
            checked={isPicked}
            disabled={reportId === null || (!isPicked && !canPick)}
            onChange={() => reportId !== null && onToggle(reportId)}
            className="mt-0.5 size-4 shrink-0 noscript:hidden print:hidden"
          />
          <div className="min-w-0 wrap-anywhere">
            <SkillName skill={row} />
            {row.isDuplicate && (
              <p className="truncate font-mono text-xs font-normal text-muted">{displayName(row.path)}</p>
            )}
            <Note row={row} />
          </div>
        </div>
      </th>
      {RESULT_COLUMNS.map(({ key, className, cell }) => (
        <td key={key} className={className}>
          {result ? cell(result) : toned("neutral", key === "answer" ? "Not evaluated" : "–")}
        </td>
      ))}
    </tr>
  );
});
