import type { Benchmark, DescriptionMatch } from "@/lib/model/benchmark";
import { notTested, OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import type { CatalogueDetail } from "@/lib/model/catalogue";
import type { Origin } from "@/lib/model/package";
import type { Api } from "./api";
import { compareDescriptions, normaliseDescription } from "./compare-descriptions";
import { byNameThenVersion, type Candidate } from "./match-name";
import { otherPublisher } from "./provenance";
import { hasScore, readScores } from "./read-scores";
import type { Candidates } from "./search";
import { removeServerPaths } from "./server-paths";
import { wordDiff } from "@/lib/skill/word-diff";

/** How many entries of one name have their result fetched, likeliest first. */
const MAX_CANDIDATES = 8;
const MAX_SHOWN_CHARACTERS = 4_000;
const MATCH_RANK: Record<DescriptionMatch["match"], number> = { exact: 0, near: 1, different: 2 };

export interface LookupSubject {
  name: string;
  description: string;
  origin?: Origin;
}

interface ComparedEntry {
  candidate: Candidate;
  detail: CatalogueDetail;
  description: string;
  match: DescriptionMatch["match"];
  otherPublisher: string | null;
}

function matchOf(subject: LookupSubject, tested: string): DescriptionMatch["match"] {
  return compareDescriptions({ name: subject.name, tested, current: subject.description }).match;
}

function likeliestFirst(subject: LookupSubject, candidates: Candidate[]): Candidate[] {
  return candidates
    .toSorted(byNameThenVersion(subject.name))
    .map((candidate) => ({ candidate, rank: MATCH_RANK[matchOf(subject, candidate.row.description ?? "")] }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ candidate }) => candidate);
}

/** Null when the result cannot be fetched, or lacks a description to compare or a score to show. */
async function read(
  api: Api,
  subject: LookupSubject,
  candidate: Candidate,
  signal: AbortSignal,
): Promise<ComparedEntry | null> {
  const detail = await api.detail(candidate.source, candidate.name, signal).catch(() => null);
  const description = detail?.result?.meta?.description || candidate.row.description;
  if (detail === null || !description || !hasScore(readScores(detail, candidate.row))) return null;
  const match = matchOf(subject, description);
  return { candidate, detail, description, match, otherPublisher: otherPublisher(detail, subject.origin) };
}

function warningsFor({ detail, otherPublisher }: ComparedEntry): string[] {
  const warnings: string[] = [];
  if (otherPublisher !== null) {
    warnings.push(`SkillTester records another source for this skill, ${otherPublisher}. This one may be a copy.`);
  }
  if (detail.result?.meta?.non_skill_failure_check?.state === "no") {
    warnings.push("SkillTester reports that its test environment got in the way, so these scores may be too low.");
  }
  return warnings;
}

function toBenchmark(subject: LookupSubject, compared: ComparedEntry): Benchmark {
  const { candidate, detail, match } = compared;
  const shown = (text: string): string =>
    removeServerPaths(normaliseDescription(text).slice(0, MAX_SHOWN_CHARACTERS), subject.description);
  const testedAt = detail.result?.meta?.evaluation_timestamp ?? candidate.row.updated_at;
  const tested = {
    source: shown(candidate.source),
    name: shown(candidate.name),
    description: shown(compared.description),
    testedAt: testedAt !== undefined && /^\d{4}-[\d:.+TZ -]+$/.test(testedAt) ? testedAt : undefined,
  };
  const descriptionDiff = match === "exact" ? undefined : wordDiff(tested.description, shown(subject.description));
  if (match === "different") return { ...notTested("different-description"), tested, descriptionDiff };

  const scores = readScores(detail, candidate.row);
  const warnings = warningsFor(compared);
  return {
    ...(match === "exact" ? { status: "verified" } : { status: "older-version", message: OLDER_VERSION_MESSAGE }),
    ...scores,
    summary: scores.summary && shown(scores.summary),
    tested,
    descriptionDiff,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

/** Picks, among the entries of the skill's name, the one whose description and then whose publisher fit best. */
export async function chooseBenchmark(
  api: Api,
  subject: LookupSubject,
  { candidates, isComplete }: Candidates,
  signal: AbortSignal,
): Promise<Benchmark> {
  const rank = (compared: ComparedEntry): number =>
    MATCH_RANK[compared.match] * 2 + Number(compared.otherPublisher !== null);
  let best: ComparedEntry | null = null;
  let sawEverything = isComplete;
  for (const candidate of likeliestFirst(subject, candidates).slice(0, MAX_CANDIDATES)) {
    const compared = await read(api, subject, candidate, signal);
    if (compared === null) sawEverything = false;
    else if (best === null || rank(compared) < rank(best)) best = compared;
    if (best !== null && rank(best) === 0) break;
  }
  if (best !== null && (best.match !== "different" || sawEverything)) return toBenchmark(subject, best);
  return notTested(sawEverything ? "no-match" : "unavailable");
}
