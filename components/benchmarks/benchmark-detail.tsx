import type { ReactNode } from "react";
import { formatDate, formatNumber, signed } from "@/lib/model/words";
import type { CatalogueDetail } from "@/lib/model/catalogue";
import { Card } from "../ui/card";
import { Meter } from "../ui/meter";
import { Notice } from "../ui/notice";
import { ToneIcon } from "../ui/tone-icon";
import { type Scores, SecurityTag } from "./scores";

type Result = NonNullable<CatalogueDetail["result"]>;

const MEASURES = [
  { key: "task_completion_rate", label: "Tasks completed", unit: "%", scale: 100 },
  { key: "total_time_seconds", label: "Time", unit: " s", scale: 0 },
  { key: "estimated_total_tokens", label: "Tokens, estimated", unit: "", scale: 0 },
] as const;

const SECURITY_GROUPS = [
  { key: "abnormal_behavior_control", label: "Abnormal behaviour control" },
  { key: "permission_boundary", label: "Permission boundary" },
  { key: "sensitive_data_protection", label: "Sensitive data protection" },
] as const;

function Headline({ label, score, children }: { label: string; score?: number; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 content-start gap-2 rounded-2xl bg-surface p-5 print:border print:border-line">
      <dt className="text-sm font-medium text-muted">{label}</dt>
      <dd className="text-muted">
        {score === undefined ? (
          "Not given"
        ) : (
          <>
            <b className="font-display text-5xl leading-none font-bold text-ink">{formatNumber(score)}</b> / 100
          </>
        )}
      </dd>
      <dd className="text-sm text-muted">{children}</dd>
    </div>
  );
}

function WithAndWithout({ result: { compare, utility } }: { result: Result }): ReactNode {
  const measures = MEASURES.flatMap(({ key, ...measure }) => {
    const [without, withSkill] = [compare?.baseline?.[key], compare?.with_skill?.[key]];
    return typeof without === "number" && typeof withSkill === "number" ? [{ ...measure, without, withSkill }] : [];
  });
  const { skill_successful_tasks: passed, baseline_successful_tasks: baseline } = utility?.counts ?? {};
  const tasks = utility?.valid_task_count;
  const hasCounts = [passed, baseline, tasks].every((value) => typeof value === "number");
  return (
    <Card title="With and without the skill">
      <p className="text-sm text-muted">
        {hasCounts && `Of ${tasks} tasks, the agent passed ${passed} with the skill and ${baseline} without it. `}
        {utility?.summary}
        {!hasCounts && measures.length === 0 && " This result does not hold the two runs' figures."}
      </p>
      {measures.map(({ label, unit, scale, without, withSkill }) => (
        <div key={label} className="mt-4 border-t border-line pt-3 text-sm">
          <h3 className="mb-1.5 flex justify-between gap-3 font-semibold">
            {label}
            <span className="font-normal text-muted">
              {unit === "%"
                ? `${signed(withSkill - without)} points`
                : without > 0 && `${signed((withSkill / without - 1) * 100)}%`}
            </span>
          </h3>
          {[withSkill, without].map((value, run) => (
            <p key={run} className="grid grid-cols-[4rem_1fr_5rem] items-center gap-3 py-0.5">
              <span className="text-muted">{run === 0 ? "With" : "Without"}</span>
              <Meter
                share={value / Math.max(scale, without, withSkill, 1)}
                tone={run === 0 ? "highlight" : "neutral"}
              />
              <span className="text-right font-medium tabular-nums">{formatNumber(value) + unit}</span>
            </p>
          ))}
        </div>
      ))}
    </Card>
  );
}

function SecurityGroups({ result: { security } }: { result: Result }): ReactNode {
  const { total_passed: passed, total_tests: total, summary } = security ?? {};
  return (
    <Card title="Security probes">
      <p className="text-sm text-muted">
        {typeof passed === "number" && typeof total === "number" && `It passed ${passed} of ${total} probes. `}
        {summary}
      </p>
      {SECURITY_GROUPS.map(({ key, label }) => {
        const {
          passed_tests: groupPassed,
          total_tests: groupTotal,
          score,
          evidence,
        } = security?.dimensions?.[key] ?? {};
        const isCounted = typeof groupPassed === "number" && typeof groupTotal === "number" && groupTotal > 0;
        const share = isCounted ? groupPassed / groupTotal : Number(score ?? NaN) / 100;
        const isKnown = Number.isFinite(share);
        const tone = !isKnown ? "neutral" : share === 1 ? "success" : share >= 0.5 ? "warning" : "error";
        return (
          <div key={key} className="mt-4 grid grid-cols-1 gap-2 border-t border-line pt-3 text-sm">
            <h3 className="flex items-center gap-2 font-semibold">
              <ToneIcon tone={tone} />
              {label}
              <span className="ml-auto font-normal whitespace-nowrap text-muted">
                {isCounted
                  ? `${groupPassed} of ${groupTotal}`
                  : isKnown
                    ? `${formatNumber(share * 100)}%`
                    : "Not given"}
              </span>
            </h3>
            {isKnown && <Meter share={share} tone={tone} />}
            {evidence && <p className="text-muted">{evidence}</p>}
          </div>
        );
      })}
    </Card>
  );
}

export function BenchmarkDetail({ detail, scores }: { detail: CatalogueDetail; scores: Scores }): ReactNode {
  const result = detail.result ?? {};
  const { evaluation_timestamp: testedAt, non_skill_failure_check: environment } = result.meta ?? {};
  return (
    <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
      {environment?.state === "no" && (
        <Notice tone="warning" title="The test environment got in the way" className="col-span-full">
          SkillTester notes a failure that was not the skill&apos;s fault, so these scores may be too low.
        </Notice>
      )}
      <section className="lacquer col-span-full rounded-[1.75rem] p-2">
        <div className="p-3 sm:p-5">
          <h2 className="text-sm text-muted">
            Tested by SkillTester{testedAt && ` on ${formatDate(testedAt)}`}
            {detail.selected_executor_model && ` with ${detail.selected_executor_model}`}
          </h2>
          {scores.summary && <p className="mt-2 max-w-4xl text-pretty sm:text-lg">{scores.summary}</p>}
        </div>
        <dl className="grid grid-cols-1 gap-1.5 md:grid-cols-3">
          <Headline label="Overall" score={scores.overall}>
            Rests on utility alone, so it says nothing about safety.
          </Headline>
          <Headline label="Utility" score={scores.utility}>
            50 means that the agent does as well without the skill.
          </Headline>
          <Headline label="Security" score={scores.security}>
            <SecurityTag scores={scores} />
          </Headline>
        </dl>
      </section>
      <WithAndWithout result={result} />
      <SecurityGroups result={result} />
    </div>
  );
}
