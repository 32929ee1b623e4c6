import { History, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { bentoToDraw, type StoredReport } from "@/lib/bento/stored-report";
import { count, formatDate } from "@/lib/model/words";
import type { TimelineEntry } from "@/lib/model/version-diff";
import { displayName } from "../collection/skill-name";
import { BadgeSnippet } from "../report/badge-snippet";
import { BentoGrid } from "../report/bento-grid";
import { linksToLines } from "../source/source-link";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { HistoryCard } from "./history-card";

interface SourceViewProps {
  /** The latest report or, where there is none, the newest check. */
  report: StoredReport;
  timeline: TimelineEntry[];
  pageUrl: string;
}

export function SourceView({ report, timeline, pageUrl }: SourceViewProps): ReactNode {
  const { id, createdAt, evaluation } = report;
  const { checkAgainInput: input, label } = evaluation.origin;
  const versions = timeline.filter(({ countsAsLatest }) => countsAsLatest);
  const history = <HistoryCard timeline={timeline} />;
  const checkAgain = input && (
    <ButtonLink href={`/check?${new URLSearchParams({ input })}`} rel="nofollow" look="primary" size="small">
      <RefreshCw size={15} />
      Check again
    </ButtonLink>
  );
  if (versions.length === 0) {
    return (
      <>
        <PageHeader eyebrow={label} title={displayName(evaluation.skill.name)} actions={checkAgain}>
          This source has no latest report yet. That takes a check of its default branch with the default options.
        </PageHeader>
        {history}
      </>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <p className="mr-auto flex items-center gap-1.5 px-2 text-[0.8125rem] text-muted max-sm:w-full">
          <History size={14} className="shrink-0" />
          {`The latest of ${count(versions.length, "version")}, checked ${formatDate(createdAt)}`}
        </p>
        <ButtonLink href={`/r/${id}`} size="small">
          Open this report
        </ButtonLink>
        {checkAgain}
      </div>
      <BentoGrid
        report={bentoToDraw(report)}
        view="install"
        linkTo={linksToLines(report)}
        slots={new Map([["header", history]])}
      />
      <Card title="Put a badge in a README" className="print:hidden [&>div+div]:mt-4">
        <BadgeSnippet label="The latest answer" imageUrl={`${pageUrl}/badge.svg?show=answer`} pageUrl={pageUrl} />
        <BadgeSnippet label="The latest score" imageUrl={`${pageUrl}/badge.svg`} pageUrl={pageUrl} />
      </Card>
    </div>
  );
}
