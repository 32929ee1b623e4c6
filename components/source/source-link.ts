import type { Location } from "@/lib/model/finding";

/** A longer file is shown a part at a time. */
export const LINES_PER_PART = 2000;

export function fileLink(reportId: string, file: string, extra: Record<string, string> = {}): string {
  return `/r/${reportId}/source?${new URLSearchParams({ file, ...extra })}`;
}

export function sourceLink(reportId: string, { file, line }: Location): string {
  const part = Math.ceil(line / LINES_PER_PART);
  return `${fileLink(reportId, file, part > 1 ? { part: String(part) } : {})}#L${line}`;
}
