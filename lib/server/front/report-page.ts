import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { BUILD_FOLDER } from "@/lib/engine/assets";
import { encode, encodingFor, sendEncoded } from "./compression";

export interface ReportRequest {
  id: string;
  query: URLSearchParams;
  host?: string;
  nonce: string;
}

export interface RenderedPage {
  status: number;
  html: string;
}

export type RenderReport = (request: ReportRequest) => Promise<RenderedPage>;

export const REPORT_PAGE_FILE = path.join(BUILD_FOLDER, "report-page.cjs");
const PAGE_HEADERS = { "content-type": "text/html; charset=utf-8", "cache-control": "private, no-cache" };

/** The bundle of app/_report. In development it is rebuilt as its source changes, so it is read for each view. */
export function loadReportPage(isDevelopment: boolean): RenderReport {
  const requireBundle = createRequire(REPORT_PAGE_FILE);
  const load = (): RenderReport => {
    delete requireBundle.cache[requireBundle.resolve(REPORT_PAGE_FILE)];
    return (requireBundle(REPORT_PAGE_FILE) as { renderReport: RenderReport }).renderReport;
  };
  return isDevelopment ? (request) => load()(request) : load();
}

export async function sendPage(request: IncomingMessage, response: ServerResponse, page: RenderedPage): Promise<void> {
  const encoding = encodingFor(request);
  response.statusCode = page.status;
  sendEncoded(response, PAGE_HEADERS, encoding, await encode(Buffer.from(page.html), encoding, "quick"));
}
