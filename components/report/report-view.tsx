import type { ReactNode } from "react";
import type { View } from "@/lib/bento/views";
import { MODES } from "@/lib/model/labels";
import { ModelPanel } from "../model-run/model-panel";
import { linksToLines } from "../source/source-link";
import { Notice } from "../ui/notice";
import { BentoGrid } from "./bento-grid";
import { RefreshBenchmark } from "./refresh-benchmark";
import { ReportBar } from "./report-bar";
import { type ShownReport, viewLink } from "./report-links";
import { SetupForm } from "./setup-form";
import { SharePanel } from "./share-panel";

interface ReportViewProps {
  report: ShownReport;
  view: View;
  site: string;
  offline: boolean;
}

export function ReportView({ report, view, site, offline }: ReportViewProps): ReactNode {
  const { id, newerId, evaluation, bento } = report;
  const { mode, environment, userLevel, policy } = evaluation.options;
  // Full mode has tests of its own, which cannot be added afterwards.
  const modes = MODES.filter((each) => each !== "full" || mode === "full" || evaluation.triggers.score !== null);
  const slots = new Map<string, ReactNode>();
  slots.set(
    "environments",
    <SetupForm
      pathname={`/r/${id}`}
      setup={{ mode, environment, userLevel, policy }}
      modes={modes}
      adjusted={report.setup !== ""}
    />,
  );
  if (!offline)
    slots.set("benchmark", <RefreshBenchmark reportId={id} asked={evaluation.benchmark.reason !== "not-requested"} />);

  return (
    <>
      <ReportBar report={report} site={site} current={view} />
      {newerId && (
        <Notice className="mb-3">
          This skill has changed since.{" "}
          <a href={`/r/${newerId}`} className="link">
            Open the newer report
          </a>{" "}
          or{" "}
          <a href={`/diff?from=${id}&to=${newerId}`} className="link">
            see what changed
          </a>
          .
        </Notice>
      )}
      <BentoGrid report={bento} view={view} slots={slots} linkTo={linksToLines(report)} />
      <div className="mt-3 grid grid-cols-1 gap-3 print:hidden">
        {view === "improve" && <ModelPanel reportId={id} fit={{ environment, userLevel, policy }} />}
        <SharePanel report={report} view={view} site={site} />
      </div>
      <p className="hidden text-xs text-muted print:block">
        {site + viewLink(report, view)} · Skillbento {evaluation.engineVersion}
      </p>
    </>
  );
}
