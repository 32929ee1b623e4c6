import type { Benchmark } from "@/lib/model/benchmark";
import type { CatalogueDetail, CatalogueItem } from "@/lib/model/catalogue";

export type Scores = Pick<Benchmark, "overall" | "utility" | "security" | "securityLabel" | "summary">;

type RawScore = number | string | null | undefined | { score?: number | string | null | undefined };

function asScore(raw: RawScore): number | undefined {
  const value = typeof raw === "object" ? raw?.score : raw;
  const score = typeof value === "string" ? Number(value.trim() || NaN) : value;
  return typeof score === "number" && score >= 0 && score <= 100 ? score : undefined;
}

function firstScore(...candidates: RawScore[]): number | undefined {
  return candidates.map(asScore).find((score) => score !== undefined);
}

/** The bands of SkillTester's paper. The API's own `security_level` words are unconfirmed, so they are not used. */
function securityLabelFor(score: number): Scores["securityLabel"] {
  if (score === 100) return "Pass";
  return score >= 80 ? "Caution" : "Risky";
}

/** Reads every generation of reply, newest first, and then the list's row. A missing score stays missing. */
export function readScores({ computed_scores: computed, result }: CatalogueDetail, row: CatalogueItem = {}): Scores {
  const { summary, score_breakdown: breakdown, overall_evaluation: evaluation, scores } = result ?? {};
  const older = typeof evaluation === "object" ? evaluation : null;
  const olderProse = typeof evaluation === "string" && asScore(evaluation) === undefined ? evaluation : undefined;
  const security = firstScore(
    computed?.security,
    summary?.security_score,
    result?.security,
    breakdown?.security,
    scores?.security_score,
    row.security_score,
  );
  return {
    overall: firstScore(
      computed?.overall,
      summary?.overall_score,
      evaluation,
      older?.overall_score,
      scores?.overall_score,
      row.score,
    ),
    utility: firstScore(
      computed?.utility,
      summary?.utility_score,
      result?.utility,
      breakdown?.functionality,
      breakdown?.utility,
      scores?.utility_score,
      row.utility_score,
    ),
    security,
    securityLabel: security === undefined ? undefined : securityLabelFor(security),
    summary: summary?.overall_summary || older?.summary || older?.overall_summary || olderProse || undefined,
  };
}

export function hasScore({ overall, utility, security }: Scores): boolean {
  return overall !== undefined || utility !== undefined || security !== undefined;
}
