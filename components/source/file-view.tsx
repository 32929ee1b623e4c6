import type { Root } from "mdast";
import type { ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import { count, revealInvisible } from "@/lib/model/words";
import type { SectionMark } from "@/lib/model/quality";
import type { ShownReport } from "../report/report-links";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Tabs } from "../ui/tabs";
import { MarkdownPreview } from "./markdown-preview";
import { whyNoText } from "./missing-text";
import { SourceLines } from "./source-lines";
import { fileLink, LINES_PER_PART } from "./source-link";

interface FileViewProps {
  report: ShownReport;
  path: string;
  /** Undefined for a file whose text the report does not hold. */
  text?: string;
  part: number;
  canPreview: boolean;
  /** The parsed file when the preview is asked for, or why there is none. */
  preview?: Root | string;
  marks: SectionMark[];
  notes: LineNote[];
}

export function FileView({ report, path, text, part, canPreview, preview, marks, notes }: FileViewProps): ReactNode {
  const lines = text?.replace(/\r?\n$/, "").split(/\r\n?|\n/) ?? [];
  const parts = Math.ceil(lines.length / LINES_PER_PART);
  const shownPart = Math.min(Math.max(part, 1), parts);
  const start = (shownPart - 1) * LINES_PER_PART;
  const tree = typeof preview === "object" ? preview : undefined;
  const views = [
    { label: "Text", href: fileLink(report, path) },
    { label: "Preview", href: fileLink(report, path, { view: "preview" }) },
  ];
  const partLink = (number: number, label: string): ReactNode => (
    <ButtonLink href={fileLink(report, path, { part: String(number) })} size="small">
      {label}
    </ButtonLink>
  );
  return (
    <Card className="grid grid-cols-1 content-start gap-5 max-sm:px-3">
      <div className="flex flex-wrap items-center justify-between gap-3 border-b border-line pb-4">
        <h2 className="min-w-0 font-mono text-sm font-semibold">
          {revealInvisible(path)}
          {text !== undefined && (
            <span className="ml-3 font-sans font-normal text-muted"> {count(lines.length, "line")}</span>
          )}
        </h2>
        {canPreview && <Tabs label="View of this file" tabs={views} current={tree ? "Preview" : "Text"} />}
      </div>
      {typeof preview === "string" && (
        <Notice tone="warning" title="No preview, so here is the text">
          {preview}
        </Notice>
      )}
      {text === undefined ? (
        <Notice tone="neutral">{revealInvisible(whyNoText(path, report.evaluation.files))}</Notice>
      ) : (
        <div>
          {tree ? (
            <MarkdownPreview tree={tree} marks={marks} />
          ) : (
            <SourceLines
              lines={lines.slice(start, start + LINES_PER_PART)}
              firstLine={start + 1}
              marks={marks}
              notes={notes}
            />
          )}
        </div>
      )}
      {!tree && parts > 1 && (
        <p className="flex flex-wrap items-center justify-center gap-3 text-sm text-muted">
          {shownPart > 1 && partLink(shownPart - 1, "Earlier lines")}
          Part {shownPart} of {parts}
          {shownPart < parts && partLink(shownPart + 1, "Later lines")}
        </p>
      )}
    </Card>
  );
}
