import type { Evaluation } from "@/lib/model/evaluation";
import type { Location } from "@/lib/model/finding";
import type { LinkTo } from "../blocks/citations";
import { type ReportAddress, reportLink } from "../report/report-links";

/** A longer file is shown a part at a time. */
export const LINES_PER_PART = 2000;

export function fileLink(report: ReportAddress, file: string, extra: Record<string, string> = {}): string {
  return reportLink(report, "/source", { file, ...extra });
}

export function sourceLink(id: string, { file, line }: Location, setup = ""): string {
  const part = Math.ceil(line / LINES_PER_PART);
  return `${fileLink({ id, setup }, file, part > 1 ? { part: String(part) } : {})}#L${line}`;
}

/** Links only to text that the report holds: not into a binary file, an archive or a plugin. */
export function linksToLines(report: { id: string; setup?: string; evaluation: Pick<Evaluation, "files"> }): LinkTo {
  const texts = new Set(report.evaluation.files.filter(({ isText }) => isText).map(({ path }) => path));
  return (at) => (texts.has(at.file) ? sourceLink(report.id, at, report.setup) : undefined);
}
