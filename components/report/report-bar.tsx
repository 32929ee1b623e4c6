import { Globe, Link2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Visibility } from "@/lib/model/report";
import { ButtonLink } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { Tabs } from "../ui/tabs";

interface ReportBarProps {
  id: string;
  visibility: Visibility;
  shareUrl: string;
  current: "Report" | "Source";
}

export function ReportBar({ id, visibility, shareUrl, current }: ReportBarProps): ReactNode {
  const tabs = [
    { label: "Report", href: `/r/${id}` },
    { label: "Source", href: `/r/${id}/source` },
  ];
  const Icon = visibility === "public" ? Globe : Link2;
  return (
    <div className="mb-3 flex items-center gap-2 print:hidden">
      <Tabs label="This report" tabs={tabs} current={current} />
      <p className="ml-auto hidden items-center gap-1.5 px-2 text-[0.8125rem] text-muted md:flex">
        <Icon size={14} />
        {visibility === "public"
          ? "Public: listed in its source's history"
          : "Unlisted: only people with the link can see it"}
      </p>
      <ButtonLink href={`/r/${id}#share`} size="small" className="max-md:ml-auto max-sm:hidden">
        Share and export
      </ButtonLink>
      <CopyButton text={shareUrl} label="Copy link" look="primary" size="small" className="max-sm:ml-auto" />
    </div>
  );
}
