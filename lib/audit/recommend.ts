import { formatNumber, listOf } from "@/lib/model/words";
import { ANSWER_LEVELS, ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { Recommendation } from "@/lib/model/comparison";
import type { Evaluation } from "@/lib/model/evaluation";
import { countFindings, securityOutcome } from "./collection-row";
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
 * The answer decides first: only the skills with the mildest one are ranked. Among those the quality score decides,
 * which is the same in every mode, and a difference within the scorer's error is a tie.
 */
export function recommend(contenders: Contender[]): Recommendation {
  const installable = contenders.flatMap((contender): Eligible[] => {
    const { quality, security, answer } = contender.evaluation;
    const fails = answer.level === "avoid" || securityOutcome(security) === "failed";
    return quality && !fails ? [{ ...contender, ...estimateOf(quality) }] : [];
  });
  const mildest = ANSWER_LEVELS.findLast((level) => installable.some((each) => levelOf(each) === level));
  const eligible = installable.filter((contender) => levelOf(contender) === mildest);
  const isAmong = (group: Contender[], { position }: Contender): boolean =>
    group.some((each) => each.position === position);
  const passedOver = contenders
    .filter((contender) => !isAmong(eligible, contender))
    .map(
      (each) => `${each.label} ${isAmong(installable, each) ? "comes after" : "is ruled out"}. ${objectionTo(each)}`,
    );

  const leading = leadersOf(eligible);
  const leaders = eligible.filter((_, index) => leading.includes(index));
  const others = eligible.filter((_, index) => !leading.includes(index));
  const [first, second] = leaders;
  if (!first) {
    return {
      outcome: "none",
      picks: [],
      headline: "None of these can be recommended as it stands",
      reasons: passedOver,
    };
  }

  const picks = leaders.map(({ position }) => position);
  const cautions =
    mildest === "clear" ? [] : leaders.map((each) => `Look at ${each.label} first. ${objectionTo(each)}`);
  const closing = [...cautions, ...passedOver, ...engineNote(contenders)];
  if (second) {
    const headline = `It is a tie between ${listOf(leaders.map(({ label }) => label))}`;
    const trailing = others.map(({ label, points }) => `${label} is clearly behind in its writing, at ${points}.`);
    return { outcome: "tie", picks, headline, reasons: [...tieReasons(leaders), ...trailing, ...closing] };
  }
  const headline = mildest === "clear" ? `Choose ${first.label}` : `${first.label} leads, with reservations`;
  return { outcome: "winner", picks, headline, reasons: [...leadReasons(first, others), ...closing] };
}

function levelOf({ evaluation }: Contender): AnswerLevel {
  return evaluation.answer.level;
}

function objectionTo({ evaluation: { answer } }: Contender): string {
  const [reason] = answer.reasons;
  const place = reason?.file && reason.line ? ` (${reason.file}:${reason.line})` : "";
  return `Its answer is "${ANSWER_WORDS[answer.level]}"${reason ? `: ${reason.text.replace(/\.$/, "")}${place}` : ""}.`;
}

function leadReasons(winner: Eligible, others: Eligible[]): string[] {
  const [runnerUp] = others.toSorted((a, b) => b.points - a.points);
  if (!runnerUp) {
    return levelOf(winner) === "clear" ? [`${winner.label} is the only one to which no objection was found.`] : [];
  }
  return [
    `${winner.label} has the same answer as ${runnerUp.label} and is better written: ${winner.points} of 60, against ` +
      `${runnerUp.points}. That is more than the scorer's error of ${marginBetween(winner, runnerUp).toFixed(1)} points.`,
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

function engineNote(contenders: Contender[]): string[] {
  const versions = new Set(contenders.map(({ evaluation }) => evaluation.engineVersion));
  return versions.size > 1
    ? ["Different versions of Skillbento scored these. Check them again for a fair comparison."]
    : [];
}
