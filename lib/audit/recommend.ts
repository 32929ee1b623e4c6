import { formatNumber, listOf } from "@/lib/model/words";
import type { Recommendation } from "@/lib/model/comparison";
import type { Evaluation } from "@/lib/model/evaluation";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { countFindings, problemOf, securityOutcome } from "./collection-row";
import { estimateOf, leadersOf, marginBetween, type Estimate } from "./scorer-error";

interface Contender {
  evaluation: Evaluation;
  position: number;
  label: string;
}
type Eligible = Contender & Estimate;

/** A skill is called lighter only when the others take this many times its tokens. */
const HEAVIER_RATIO = 1.25;

/**
 * Skills that fail a gate or the security scan are ruled out. The rest are ranked by the quality score, which is the
 * same in every mode, and a difference within the scorer's error is a tie.
 */
export function recommend(contenders: Contender[]): Recommendation {
  const eligible = contenders.flatMap((contender): Eligible[] => {
    const { quality, security } = contender.evaluation;
    return quality && securityOutcome(security) !== "failed" ? [{ ...contender, ...estimateOf(quality) }] : [];
  });
  const ruledOut = contenders
    .filter(({ position }) => !eligible.some((contender) => contender.position === position))
    .map(({ label, evaluation }) => `${label} is ruled out. ${problemOf(evaluation) ?? "It fails a basic check"}.`);
  const leading = leadersOf(eligible);
  const leaders = eligible.filter((_, index) => leading.includes(index));
  const others = eligible.filter((_, index) => !leading.includes(index));
  const [first, second] = leaders;
  if (!first) return { outcome: "none", picks: [], headline: "Install none of these as they stand", reasons: ruledOut };

  const picks = leaders.map(({ position }) => position);
  const closing = [...ruledOut, ...leaders.flatMap(cautions), ...engineNote(contenders)];
  if (second) {
    const headline = `It is a tie between ${listOf(leaders.map(({ label }) => label))}`;
    const trailing = others.map(({ label, points }) => `${label} is clearly behind, at ${points}.`);
    return { outcome: "tie", picks, headline, reasons: [...tieReasons(leaders), ...trailing, ...closing] };
  }
  const headline =
    isWeak(first) || !first.evaluation.security.passed
      ? `${first.label} leads, with reservations`
      : `Choose ${first.label}`;
  return { outcome: "winner", picks, headline, reasons: [...leadReasons(first, others), ...closing] };
}

function isWeak({ evaluation }: Contender): boolean {
  return evaluation.verdict === "poor" || evaluation.verdict === "reject";
}

function leadReasons(winner: Eligible, others: Eligible[]): string[] {
  const [runnerUp] = others.toSorted((a, b) => b.points - a.points);
  if (!runnerUp) return [`${winner.label} is the only one left, with a score of ${winner.points} of 60.`];
  return [
    `${winner.label} has a score of ${winner.points} of 60, against ${runnerUp.points} for ${runnerUp.label}. ` +
      `That is more than the scorer's error of ${marginBetween(winner, runnerUp).toFixed(1)} points.`,
  ];
}

function tieReasons(tied: Eligible[]): string[] {
  if (new Set(tied.map(({ evaluation }) => evaluation.skill.contentHash)).size === 1) {
    return ["Their files are identical."];
  }
  const margin = Math.max(...tied.flatMap((one) => tied.map((other) => marginBetween(one, other))));
  const scores = listOf(tied.map(({ points }) => String(points)));
  return [
    `Their scores, ${scores} of 60, are within the scorer's error of ${margin.toFixed(1)} points of each other.`,
    ...tieBreakers(tied),
  ];
}

/** Plain differences that a person can decide by when the scores cannot. */
function tieBreakers(tied: Eligible[]): string[] {
  const lowest = (measure: (evaluation: Evaluation) => number, ratio = 1): Eligible | undefined =>
    tied.find((one) =>
      tied.every((other) => other === one || measure(one.evaluation) * ratio < measure(other.evaluation)),
    );
  const cleanest = lowest(({ security }) => countFindings(security).medium);
  const quietest = lowest(({ security }) => security.capabilities.filter(({ kind }) => kind === "host").length);
  const simplest = lowest(({ fit }) => fit.needs.length);
  const lightest = lowest(({ content }) => content.tokens.onLoad, HEAVIER_RATIO);
  const tested = lowest(({ benchmark }) => (benchmark.status === "verified" ? 0 : 1));
  return [
    cleanest && `${cleanest.label} has fewer medium security findings.`,
    quietest && `${quietest.label} contacts fewer hosts.`,
    simplest && `${simplest.label} needs less access, so it works in more places.`,
    lightest &&
      `${lightest.label} is lighter: about ${formatNumber(lightest.evaluation.content.tokens.onLoad)} tokens when it loads.`,
    tested && `Only ${tested.label} has a SkillTester benchmark.`,
  ].filter((reason) => reason !== undefined);
}

function cautions(contender: Contender): string[] {
  const { label, evaluation } = contender;
  const notes: string[] = [];
  if (!evaluation.security.passed) notes.push(`The security scan of ${label} is incomplete. ${problemOf(evaluation)}.`);
  if (isWeak(contender)) notes.push(`The verdict on ${label} is only "${VERDICT_LABELS[evaluation.verdict]}".`);
  return notes;
}

function engineNote(contenders: Contender[]): string[] {
  const versions = new Set(contenders.map(({ evaluation }) => evaluation.engineVersion));
  return versions.size > 1
    ? ["Different versions of Skillbento scored these. Check them again for a fair comparison."]
    : [];
}
