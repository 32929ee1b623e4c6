import type { ReactNode } from "react";
import type { BentoReport } from "@/lib/bento/schema";
import type { StoredReport } from "@/lib/bento/stored-report";
import { MODES } from "@/lib/model/labels";
import type { Setup } from "../forms/setup";
import { ModelPanel } from "../model-run/model-panel";
import { Notice } from "../ui/notice";
import { BentoGrid } from "./bento-grid";
import { RefreshBenchmark } from "./refresh-benchmark";
import { ReportBar } from "./report-bar";
import { SetupStrip } from "./setup-strip";
import { SharePanel } from "./share-panel";

interface ReportViewProps {
  report: StoredReport;
  /** The stored Bento JSON, or the same analysis added up for another setup. */
  bento: BentoReport;
  setup: Setup;
  /** That other setup as a query; empty for the stored one. */
  query: string;
  site: string;
  offline: boolean;
}

export function ReportView({ report, bento, setup, query, site, offline }: ReportViewProps): ReactNode {
  const { id, newerId, visibility, evaluation } = report;
  const shareUrl = `${site}/r/${id}${query && `?${query}`}`;
  // Full mode has tests of its own, which cannot be added afterwards.
  const modes = MODES.filter((mode) => mode !== "full" || evaluation.mode === "full" || setup.mode === "full");
  const slots = new Map<string, ReactNode>();
  // What rejects a skill belongs straight under the verdict, with no form in between.
  const setupPlace = evaluation.verdict === "reject" ? "environments" : "header";
  slots.set(
    setupPlace,
    <SetupStrip
      pathname={`/r/${id}`}
      setup={setup}
      modes={modes}
      adjusted={query !== ""}
      standsAlone={setupPlace === "header"}
    />,
  );
  if (!offline)
    slots.set("benchmark", <RefreshBenchmark reportId={id} asked={evaluation.benchmark.reason !== "not-requested"} />);

  return (
    <>
      <ReportBar id={id} visibility={visibility} shareUrl={shareUrl} current="Report" />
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
      <BentoGrid report={bento} slots={slots} reportId={id} />
      <div className="mt-10 grid grid-cols-1 gap-10 print:hidden">
        <SharePanel report={report} site={site} query={query} />
        <ModelPanel reportId={id} />
      </div>
      <p className="hidden text-xs text-muted print:block">
        {shareUrl} · Skillbento {evaluation.engineVersion}
      </p>
    </>
  );
}
