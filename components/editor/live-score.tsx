import type { ReactNode } from "react";
import { ANSWER_TONES } from "@/lib/bento/importance";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import type { Evaluation } from "@/lib/model/evaluation";
import { count, formatNumber, signed } from "@/lib/model/words";
import { Stamp } from "../blocks/stamp";
import { AnswerBadge } from "../ui/answer-badge";
import { Tag } from "../ui/tag";
import type { LiveReport } from "./use-live-report";

function statusOf({ isStale, problem }: LiveReport): string {
  if (problem) return "Out of date";
  return isStale ? "Checking…" : "Estimated";
}

function Figure({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <p className="rounded-2xl bg-surface px-4 py-3 text-[0.8125rem] text-muted">
      <b className="block font-display text-3xl leading-tight font-bold text-ink">{value}</b> {children}
    </p>
  );
}

function Scores({
  evaluation: { answer, quality, grade },
  firstGrade,
}: {
  evaluation: Evaluation;
  firstGrade?: number;
}): ReactNode {
  const gained = grade.total - (firstGrade ?? grade.total);
  return (
    <>
      <p className="py-1.5 pl-1">
        <Stamp tone={ANSWER_TONES[answer.level]}>{ANSWER_WORDS[answer.level]}</Stamp>
      </p>{" "}
      <div className="grid grid-cols-2 gap-2">
        {quality ? (
          <Figure value={formatNumber(quality.total)}>of {quality.max} for quality</Figure>
        ) : (
          <Figure value="–">Not scored until the gates pass</Figure>
        )}
        <Figure value={grade.letter}>
          grade, {formatNumber(grade.total)} of {grade.max}{" "}
          {gained !== 0 && <Tag tone={gained > 0 ? "success" : "error"}>{signed(gained)} so far</Tag>}
        </Figure>
      </div>
    </>
  );
}

export function LiveScore({ report, firstGrade }: { report: LiveReport; firstGrade?: number }): ReactNode {
  const evaluation = report.result?.evaluation;
  return (
    <section
      aria-labelledby="live-score"
      aria-busy={report.isStale}
      data-tone={evaluation && ANSWER_TONES[evaluation.answer.level]}
      className="lacquer grid min-h-52 grid-cols-1 content-start gap-2 rounded-tile p-4"
    >
      <div className="flex items-center justify-between px-1 text-sm text-muted">
        <h2 id="live-score" className="font-semibold text-ink">
          Live score
        </h2>
        {statusOf(report)}
      </div>
      <div role="status" className="grid grid-cols-1 gap-3">
        {evaluation && <Scores evaluation={evaluation} firstGrade={firstGrade} />}
      </div>
    </section>
  );
}

/** On a narrow screen the score lies below the text, so this stays above it. */
export function ScoreStrip({ report }: { report: LiveReport }): ReactNode {
  const { evaluation, notes = [] } = report.result ?? {};
  return (
    <a
      href="#to-fix"
      data-tone={evaluation && ANSWER_TONES[evaluation.answer.level]}
      className="lacquer sticky top-2 z-10 flex min-h-11 items-center gap-2.5 rounded-full pr-4 pl-2.5 text-[0.8125rem] whitespace-nowrap shadow-lg lg:hidden"
    >
      {evaluation && <AnswerBadge level={evaluation.answer.level} />}
      {evaluation && (
        <span className="text-muted">
          <b className="font-display text-lg text-ink">
            {evaluation.quality ? formatNumber(evaluation.quality.total) : evaluation.grade.letter}
          </b>
          {evaluation.quality ? `/${evaluation.quality.max}` : " grade"}
        </span>
      )}
      <span className="ml-auto truncate text-muted">
        {report.isStale
          ? statusOf(report)
          : notes.length > 0
            ? count(notes.length, "finding")
            : `Grade ${evaluation?.grade.letter}`}
      </span>
    </a>
  );
}
