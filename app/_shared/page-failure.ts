// A page cannot choose its own status, so the proxy finds out beforehand whether it will have anything to show.
import { catalogueViewFrom } from "@/components/benchmarks/catalogue-query";
import { idsFrom } from "@/components/compare/report-ids";
import { MAX_COMPARED } from "@/lib/model/comparison";
import { SkillbentoError } from "@/lib/model/errors";
import type { StoredKind } from "@/lib/model/report";
import { fitChoiceFrom } from "@/lib/server/fit-query";
import { clientIdOf } from "@/lib/server/http/client-id";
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

async function checkStored(
  kind: StoredKind,
  id: string,
  page: string | undefined,
  query: URLSearchParams,
): Promise<string | null> {
  const revision = await getServices().pageRevision(kind, id);
  if (kind === "report" && (page === undefined || page === "source")) fitChoiceFrom(query);
  // A Markdown preview can fail for a passing reason, which the page then shows as a notice.
  return query.get("view") === "preview" ? null : revision;
}

/** A mistyped id among several is a notice on the page, and no failure of it. */
async function checkComparison(ids: string[]): Promise<void> {
  for (const id of ids.slice(0, MAX_COMPARED)) {
    const { error } = await attempt(() => getServices().pageRevision("report", id));
    if (error && error.status !== 404) throw error;
  }
}

async function checkDiff(query: URLSearchParams): Promise<string> {
  const { pageRevision, views } = getServices();
  const [from, to] = [query.get("from"), query.get("to")];
  if (!from || !to) throw INCOMPLETE_DIFF;
  const revisions = await Promise.all([from, to].map((id) => pageRevision("report", id)));
  await views.diff(from, to);
  return revisions.join();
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
  await rateLimits.spend("light", clientIdOf(headers));
  if (source === undefined) await catalogue.page(catalogueViewFrom(query));
  else if (name !== undefined) await catalogue.detail(source, name);
}

/**
 * Throws the failure that the page at this address will show, if there is one. For a page that shows stored records
 * and nothing else, it gives a revision that changes whenever the page would.
 */
export async function checkPage({ url, headers }: Request): Promise<string | null> {
  const { pathname, searchParams: query } = new URL(url);
  const [section = "", ...rest] = pathname.slice(1).split("/").map(decodeSegment);
  const kind = STORED_KINDS.get(section);
  if (kind && rest[0]) return checkStored(kind, rest[0], rest[1], query);
  if (section === "diff") return checkDiff(query);
  if (section === "compare") await checkComparison(idsFrom(query));
  if (section === "s") await checkHistory(rest);
  if (section === "benchmarks") await checkBenchmarks(rest, query, headers);
  return null;
}
