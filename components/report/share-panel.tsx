import { ArrowUpRight, Download } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "@/lib/bento/views";
import { DeleteControl } from "../forms/delete-control";
import { setupQuery } from "../forms/setup";
import { historyPath } from "../history/history-path";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { Fold } from "../ui/fold";
import { PrintButton } from "../ui/print-button";
import { Snippet } from "../ui/snippet";
import { BadgeSnippet } from "./badge-snippet";
import { reportLink, type ShownReport, viewLink } from "./report-links";

interface SharePanelProps {
  report: ShownReport;
  view: View;
  site: string;
}

const EXPORTS = { markdown: "Markdown", bento: "Bento JSON", json: "Full JSON", sarif: "SARIF" };

const AUDIENCES = {
  public: "It is public, since it came from a public source.",
  unlisted:
    "Unlisted. Anyone with the link can read it and the skill's text, with secrets masked. It is kept out of search engines.",
};

/** An unlisted report is in no history, even where its source has one. */
function listedUnder({ visibility, evaluation }: ShownReport): string | undefined {
  return visibility === "public" ? evaluation.origin.historyKey : undefined;
}

function nextSteps(report: ShownReport): { label: string; href: string }[] {
  const { id, evaluation } = report;
  const { origin, options } = evaluation;
  const historyKey = listedUnder(report);
  const again = setupQuery(options);
  if (options.strictGates) again.set("strictGates", "true");
  if (options.pointers) again.set("pointers", "true");
  again.set("input", origin.checkAgainInput ?? "");
  return [
    ...(origin.checkAgainInput ? [{ label: "Check again for a newer version", href: `/check?${again}` }] : []),
    ...(historyKey ? [{ label: "See this source's history", href: historyPath(historyKey) }] : []),
    { label: "Compare with another skill", href: `/compare?ids=${id}` },
    { label: "Test it with a model", href: `${viewLink(report, "improve")}#model` },
    { label: "Improve it in the editor", href: `/editor?report=${id}` },
  ];
}

function Badges({ report, site }: Omit<SharePanelProps, "view">): ReactNode {
  const historyKey = listedUnder(report);
  const page = site + reportLink(report);
  const history = historyKey && site + historyPath(historyKey);
  const answerBadge = site + reportLink(report, "/badge.svg", { show: "answer" });
  return (
    <Fold summary="Put a badge in a README" className="-mb-2 border-t border-ink/10">
      <BadgeSnippet label="The answer" imageUrl={answerBadge} pageUrl={page} />
      <BadgeSnippet label="The score" imageUrl={site + reportLink(report, "/badge.svg")} pageUrl={page} />
      {history && (
        <>
          <BadgeSnippet label="The latest answer" imageUrl={`${history}/badge.svg?show=answer`} pageUrl={history} />
          <BadgeSnippet label="The latest score" imageUrl={`${history}/badge.svg`} pageUrl={history} />
        </>
      )}
    </Fold>
  );
}

export function SharePanel({ report, view, site }: SharePanelProps): ReactNode {
  const { id, visibility, setup } = report;
  return (
    <div id="share" className="grid grid-cols-1 gap-3 print:hidden">
      <Card className="grid grid-cols-1 items-start gap-x-10 gap-y-3 lg:grid-cols-[2fr_3fr]">
        <div className="grid grid-cols-1 gap-1.5">
          <h2 className="font-display text-xl font-bold tracking-tight">Share this report</h2>
          <p className="text-sm text-muted">{AUDIENCES[visibility]}</p>
          <Snippet brief text={site + viewLink(report, view)} what="address" />
        </div>
        <div className="grid min-w-0 grid-cols-1 gap-4 lg:pt-6">
          <div className="flex flex-wrap gap-2">
            {Object.entries(EXPORTS).map(([format, label]) => (
              <ButtonLink
                key={format}
                href={`/api/reports/${id}?format=${format}${setup && `&${setup}`}`}
                download={format === "json" ? "report.json" : ""}
                size="small"
              >
                <Download size={15} />
                {label}
              </ButtonLink>
            ))}
            <PrintButton size="small" />
          </div>
          <Badges report={report} site={site} />
        </div>
      </Card>
      <div className="flex min-h-8 flex-wrap items-center gap-x-6 gap-y-3 px-2 text-sm font-medium">
        {nextSteps(report).map(({ label, href }) => (
          <a key={label} href={href} rel="nofollow" className="link flex items-center gap-1">
            {label}
            <ArrowUpRight size={15} />
          </a>
        ))}
        <div className="lg:ml-auto">
          <DeleteControl kind="report" id={id} />
        </div>
      </div>
    </div>
  );
}
