// A page cannot choose its own status, so the proxy finds out beforehand whether it will have anything to show.
import { catalogueViewFrom } from "@/components/benchmarks/catalogue-query";
import { idsFrom } from "@/components/compare/report-ids";
import { MAX_COMPARED } from "@/lib/model/comparison";
import { SkillbentoError } from "@/lib/model/errors";
import type { StoredKind } from "@/lib/model/report";
import { fitChoiceFrom } from "@/lib/server/fit-query";
import { clientOf } from "@/lib/server/http/client-address";
import { getServices } from "@/lib/server/services";
import { attempt } from "./attempt";
import { decodeSegment } from "./query";

/** Carries a failure from the proxy to the page, which then need not meet it again. */
export const FAILURE_HEADER = "x-skillbento-failure";

export const INCOMPLETE_DIFF = new SkillbentoError(
  "invalid-address",
  400,
  "A diff needs two reports, as in /diff?from=<id>&to=<id>. A source's history links to each of its own.",
);

export const NO_HISTORY = new SkillbentoError(
  "not-found",
  404,
  "Nobody has checked this source here yet, or its reports were deleted. A history starts with the first check of a skill in a public repository or registry.",
);

const STORED_KINDS = new Map<string, StoredKind>([
  ["r", "report"],
  ["c", "collection"],
  ["view", "import"],
]);

export function failureHeader({ code, status, message, details }: SkillbentoError): string {
  return encodeURIComponent(JSON.stringify({ code, status, message, details }));
}

export function failureIn(headers: Pick<Headers, "get">): SkillbentoError | null {
  const header = headers.get(FAILURE_HEADER);
  if (header === null) return null;
  const { code, status, message, details } = JSON.parse(decodeURIComponent(header)) as SkillbentoError;
  return new SkillbentoError(code, status, message, details);
}

/** A mistyped id among several is a notice on the page, and no failure of it. */
async function checkListedReports(ids: string[]): Promise<void> {
  for (const id of ids.slice(0, MAX_COMPARED)) {
    const { error } = await attempt(() => getServices().pageRevision("report", id));
    if (error && error.status !== 404) throw error;
  }
}

async function checkDiff(query: URLSearchParams): Promise<void> {
  const [from, to] = [query.get("from"), query.get("to")];
  if (!from || !to) throw INCOMPLETE_DIFF;
  await Promise.all([from, to].map((id) => getServices().pageRevision("report", id)));
}

async function checkHistory(source: string[]): Promise<void> {
  if (source.at(-1) === "badge.svg") return;
  if ((await getServices().reports.history(source.join("/"))).length === 0) throw NO_HISTORY;
}

/** These pages pass requests on to SkillTester, so they are under the same rate limit as `/api/skilltester`. */
async function checkBenchmarks([source, name]: string[], query: URLSearchParams, headers: Headers): Promise<void> {
  const { catalogue, rateLimits, settings } = getServices();
  // Being offline is the operator's choice, not a fault that will pass.
  if (settings.offline) return;
  await rateLimits.spend("light", clientOf(headers, settings.trustedProxies));
  if (source === undefined) await catalogue.page(catalogueViewFrom(query));
  else if (name !== undefined) await catalogue.detail(source, name);
}

/** Throws the failure that the page at this address will show, if there is one. */
export async function checkPage({ url, headers }: Request): Promise<void> {
  const { pathname, searchParams: query } = new URL(url);
  const [section = "", ...rest] = pathname.slice(1).split("/").map(decodeSegment);
  const kind = STORED_KINDS.get(section);
  if (kind && rest[0]) await getServices().pageRevision(kind, rest[0]);
  if (kind === "report" && (rest.length === 1 || rest[1] === "source")) fitChoiceFrom(query);
  else if (section === "compare") await checkListedReports(idsFrom(query));
  else if (section === "diff") await checkDiff(query);
  else if (section === "s") await checkHistory(rest);
  else if (section === "benchmarks") await checkBenchmarks(rest, query, headers);
}
