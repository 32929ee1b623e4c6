import { Ban, Crown, Scale } from "lucide-react";
import type { ReactNode } from "react";
import type { StoredReport } from "@/lib/bento/stored-report";
import { revealInvisible, shorten } from "@/lib/model/words";
import type { Comparison } from "@/lib/model/comparison";
import type { Quality } from "@/lib/model/quality";
import { Radar } from "../charts/radar";
import { displayName } from "../collection/skill-name";
import { AnswerBadge } from "../ui/answer-badge";
import { Card } from "../ui/card";
import { ComparisonTable } from "./comparison-table";

const OUTCOMES = {
  winner: { Icon: Crown, pick: "Ahead" },
  tie: { Icon: Scale, pick: "Tied" },
  none: { Icon: Ban, pick: "" },
};
const SENTENCE_CHARACTERS = 500;

interface ComparisonViewProps {
  reports: StoredReport[];
  comparison: Comparison;
}

function Contender({ report, label, pick }: { report: StoredReport; label: string; pick?: string }): ReactNode {
  const { answer, quality, origin } = report.evaluation;
  return (
    <li
      className={`relative grid min-w-0 grid-cols-1 content-between gap-3 rounded-2xl bg-surface p-3.5 sm:p-4 print:border print:border-line ${pick ? "outline-2 -outline-offset-2 outline-good-fill" : ""}`}
    >
      <p>
        <a
          href={`/r/${report.id}`}
          className="font-display leading-tight font-bold after:absolute after:inset-0 hover:underline sm:text-lg"
        >
          <bdi>{displayName(label)}</bdi>
        </a>
        <span className="block truncate text-xs text-muted">{origin.label}</span>
      </p>
      <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
        <AnswerBadge level={answer.level} />
        {pick && <b className="text-xs font-semibold text-good">{pick}</b>}
        <span className="ml-auto">{quality ? `Writing ${quality.total} / ${quality.max}` : "Not scored"}</span>
      </p>
    </li>
  );
}

function OverlaidRadar({
  title,
  labels,
  rubrics,
}: {
  title: string;
  labels: string[];
  rubrics: (Quality | null)[];
}): ReactNode {
  const axes = rubrics.find(Boolean)?.dimensions;
  const percentOf = (rubric: Quality | null, id: string): number | null => {
    const dimension = rubric?.dimensions.find((candidate) => candidate.id === id);
    return dimension ? Math.round((dimension.score / dimension.max) * 100) : null;
  };
  return (
    <Card title={title} className="flex break-inside-avoid flex-col">
      {axes ? (
        <Radar
          labels={axes.map(({ label }) => label)}
          series={rubrics.map((rubric, position) => ({
            name: displayName(labels[position] ?? ""),
            values: axes.map(({ id }) => percentOf(rubric, id)),
          }))}
        />
      ) : (
        <p className="text-sm text-muted">Each of these fails a gate, so none was scored.</p>
      )}
    </Card>
  );
}

export function ComparisonView({ reports, comparison }: ComparisonViewProps): ReactNode {
  const { labels, recommendation } = comparison;
  const { Icon, pick } = OUTCOMES[recommendation.outcome];
  const sentence = (text: string): string => shorten(revealInvisible(text), SENTENCE_CHARACTERS);
  return (
    <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
      <section
        aria-label="Recommendation"
        data-tone={recommendation.outcome === "none" ? "error" : undefined}
        className="lacquer col-span-full rounded-[1.75rem] p-2"
      >
        <div className="grid grid-cols-1 gap-3 p-3 sm:p-6">
          <p className="flex items-center gap-2 text-sm font-medium text-muted">
            <Icon size={16} />
            Recommendation
          </p>
          <h2 className="font-display text-2xl leading-tight font-bold tracking-tight text-balance sm:text-4xl">
            {sentence(recommendation.headline)}
          </h2>
          <ul className="grid max-w-3xl list-disc grid-cols-1 gap-1.5 pl-4 text-sm text-muted sm:text-[0.9375rem]">
            {recommendation.reasons.map((reason, index) => (
              <li key={index}>{sentence(reason)}</li>
            ))}
          </ul>
        </div>
        <ul className="grid grid-cols-1 gap-1.5 sm:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
          {reports.map((report, position) => (
            <Contender
              key={report.id}
              report={report}
              label={labels[position] ?? ""}
              pick={recommendation.picks.includes(position) ? pick : undefined}
            />
          ))}
        </ul>
      </section>
      <OverlaidRadar
        title="Quality score"
        labels={labels}
        rubrics={reports.map(({ evaluation }) => evaluation.quality)}
      />
      <OverlaidRadar title="Grade" labels={labels} rubrics={reports.map(({ evaluation }) => evaluation.grade)} />
      <Card title="Side by side" className="col-span-full max-sm:px-3.5">
        <ComparisonTable comparison={comparison} />
      </Card>
    </div>
  );
}
