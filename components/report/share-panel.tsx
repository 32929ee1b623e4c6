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
  public: "Public. It came from a public source, so anyone can find it in that source's history.",
  unlisted:
    "Unlisted. Anyone with the link can read it and the skill's text, with secrets masked. It is kept out of search engines.",
};

function nextSteps({ id, evaluation: { origin, options } }: ShownReport): { label: string; href: string }[] {
  const again = setupQuery(options);
  if (options.strictGates) again.set("strictGates", "true");
  if (options.pointers) again.set("pointers", "true");
  again.set("input", origin.checkAgainInput ?? "");
  return [
    ...(origin.checkAgainInput ? [{ label: "Check again for a newer version", href: `/check?${again}` }] : []),
    ...(origin.historyKey ? [{ label: "See this source's history", href: historyPath(origin.historyKey) }] : []),
    { label: "Compare with another skill", href: `/compare?ids=${id}` },
    { label: "Improve it in the editor", href: `/editor?report=${id}` },
  ];
}

export function SharePanel({ report, view, site }: SharePanelProps): ReactNode {
  const { id, visibility, evaluation, setup } = report;
  const page = site + reportLink(report);
  const history = evaluation.origin.historyKey && site + historyPath(evaluation.origin.historyKey);
  return (
    <div id="share" className="grid grid-cols-1 gap-3 lg:grid-cols-2 print:hidden">
      <Card title="Share this report" className="flex flex-col">
        <div className="grid flex-1 grid-cols-1 content-between gap-4">
          <div className="grid grid-cols-1 gap-3">
            <p className="text-sm text-muted">{AUDIENCES[visibility]}</p>
            <Snippet brief text={site + viewLink(report, view)} what="address" />
          </div>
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
        </div>
      </Card>
      <Card title="Put a badge in a README">
        <div className="grid grid-cols-1 gap-2">
          <BadgeSnippet
            label="The answer"
            imageUrl={site + reportLink(report, "/badge.svg", { show: "answer" })}
            pageUrl={page}
          />
          <Fold summary="Other badges" className="-mb-2">
            <BadgeSnippet label="The score" imageUrl={site + reportLink(report, "/badge.svg")} pageUrl={page} />
            {history && (
              <>
                <BadgeSnippet
                  label="The latest answer"
                  imageUrl={`${history}/badge.svg?show=answer`}
                  pageUrl={history}
                />
                <BadgeSnippet label="The latest score" imageUrl={`${history}/badge.svg`} pageUrl={history} />
              </>
            )}
          </Fold>
        </div>
      </Card>
      <div className="flex min-h-8 flex-wrap items-center gap-x-6 gap-y-3 px-2 text-sm font-medium lg:col-span-2">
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
