import { Globe, Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { type View, VIEW_LABELS, VIEWS } from "@/lib/bento/views";
import { ButtonLink } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { Tabs } from "../ui/tabs";
import { reportLink, type ShownReport, viewLink } from "./report-links";

interface ReportBarProps {
  report: ShownReport;
  site: string;
  current: View | "source";
}

export function ReportBar({ report, site, current }: ReportBarProps): ReactNode {
  const tabs = [
    ...VIEWS.map((view) => ({ label: VIEW_LABELS[view], href: viewLink(report, view) })),
    { label: "Source", href: reportLink(report, "/source") },
  ];
  const page = viewLink(report, current === "source" ? "install" : current);
  const isPublic = report.visibility === "public";
  const Icon = isPublic ? Globe : Link2;
  return (
    <div className="mb-3 flex items-center gap-2 print:hidden">
      <Tabs label="This report" tabs={tabs} current={current === "source" ? "Source" : VIEW_LABELS[current]} />
      <p className="ml-auto hidden items-center gap-1.5 px-2 text-[0.8125rem] text-muted lg:flex">
        <Icon size={14} />
        {isPublic ? "Public: made from a public source" : "Unlisted: only people with the link can see it"}
      </p>
      <ButtonLink href={`${page}#share`} size="small" className="max-lg:ml-auto max-sm:hidden">
        Share and export
      </ButtonLink>
      <CopyButton text={site + page} label="Copy link" look="primary" size="small" className="max-sm:ml-auto" />
    </div>
  );
}
