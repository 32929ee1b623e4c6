import type { StoredReport } from "@/lib/bento/stored-report";
import type { View } from "@/lib/bento/views";

/** What every link from one of a report's pages to another must carry. */
export interface ReportAddress {
  id: string;
  /** The environment, level and mode that the reader chose, as a query. Empty for those that it was made with. */
  setup: string;
}

/** A stored report, added up again for the reader's setup. */
export type ShownReport = StoredReport & ReportAddress;

export function reportLink({ id, setup }: ReportAddress, path = "", extra: Record<string, string> = {}): string {
  const query = [new URLSearchParams(extra).toString(), setup].filter(Boolean).join("&");
  return `/r/${id}${path}${query && `?${query}`}`;
}

export function viewLink(report: ReportAddress, view: View): string {
  return reportLink(report, "", view === "install" ? {} : { view });
}
