import type { ReactNode } from "react";
import { VERDICT_TONES } from "@/lib/bento/importance";
import { formatNumber, signed } from "@/lib/model/words";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { MetersPanel } from "../blocks/data-panels";
import { Stamp } from "../blocks/stamp";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";
import { Tag } from "../ui/tag";
import type { LiveReport, LiveResult } from "./use-live-report";

function Scores({ result: { evaluation }, firstGrade }: { result: LiveResult; firstGrade?: number }): ReactNode {
  const { verdict, quality, grade, advice } = evaluation;
  const gained = grade.total - (firstGrade ?? grade.total);
  const [next, ...later] = [...advice.critical, ...advice.fixes].slice(0, 3);
  return (
    <>
      <p role="status" className="flex flex-wrap items-center justify-between gap-4">
        <span className="text-muted">
          <b className={`font-display leading-none font-bold text-ink ${quality ? "text-6xl" : "text-3xl"}`}>
            {quality ? formatNumber(quality.total) : "Not scored"}
          </b>
          {quality && ` of ${quality.max}`}
        </span>{" "}
        <Stamp tone={VERDICT_TONES[verdict]}>{VERDICT_LABELS[verdict]}</Stamp>
      </p>
      {quality && (
        <MetersPanel
          panel={{
            kind: "meters",
            meters: quality.dimensions.map(({ label, score, max }) => ({ label, value: score, max })),
          }}
        />
      )}
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-2xl bg-surface px-4 py-3 text-sm text-muted">
        <b className="font-display text-2xl text-ink">{grade.letter}</b>
        <span className="flex-1">
          Craft grade, {formatNumber(grade.total)} of {grade.max}
        </span>
        {gained !== 0 && <Tag tone={gained > 0 ? "success" : "error"}>{signed(gained)} so far</Tag>}
      </p>
      {next && (
        <div className="flex-1 rounded-2xl bg-surface p-4 text-sm">
          <p className="text-xs text-muted">Fix this next</p>
          <p className="mt-1 font-display text-lg leading-snug font-bold">
            <InlineText text={next.title} />
          </p>
          <p className="mt-1 text-muted">
            <InlineText text={next.detail} />
          </p>
          {later.map(({ title }, index) => (
            <p key={index} className="mt-3 border-t border-line pt-3">
              <span className="text-muted">Then: </span>
              <InlineText text={title} />
            </p>
          ))}
        </div>
      )}
    </>
  );
}

export function LiveScore({ report: { result, firstGrade, problem, stale } }: { report: LiveReport }): ReactNode {
  return (
    <section
      aria-labelledby="live-score"
      aria-busy={stale}
      data-tone={result && VERDICT_TONES[result.evaluation.verdict]}
      className="lacquer @container flex min-h-96 flex-col gap-3 rounded-tile p-5"
    >
      <div className="flex items-center justify-between text-sm text-muted">
        <h2 id="live-score" className="font-semibold text-ink">
          Live score
        </h2>
        {stale ? "Scoring…" : "estimated"}
      </div>
      {problem ? <Notice tone="error">{problem}</Notice> : result && <Scores result={result} firstGrade={firstGrade} />}
    </section>
  );
}
