import { lineOf } from "@/lib/checks/content/cite";
import { sumOf } from "@/lib/checks/content/scale";
import { SIGNALS, type SignalId } from "@/lib/checks/signals/signals";
import type { Content, Dimension } from "@/lib/model/quality";
import type { Assessment } from "./assessment";
import { evidenceFor } from "./dimension-evidence";
import { DIMENSION_NOTES } from "./dimension-notes";
import { estimate, weightsIn, type Estimate } from "./estimate";
import type { DIMENSIONS } from "./rubrics";
import { tenths } from "@/lib/model/words";

type Spec = (typeof DIMENSIONS)[number];
interface Breakdown extends Estimate {
  base: number;
  earned: { signal: SignalId; points: number }[];
}
type Contribution = NonNullable<Dimension["contributions"]>[number];

function contributionsOf(
  { base, earned, paddingCost, held }: Breakdown,
  score: number,
  assessment: Assessment,
): Contribution[] {
  const fromSignals = earned
    .filter(({ points }) => tenths(points) !== 0)
    .map(({ signal, points }): Contribution => {
      const place = assessment.measurements[signal].places[0];
      const { label } = SIGNALS[signal];
      if (place === undefined) return { signal, label, points: tenths(points) };
      return { signal, label, points: tenths(points), line: lineOf(assessment.subject.skill.main, place) };
    });
  const listed = fromSignals.sort((left, right) => right.points - left.points);
  listed.unshift({ signal: "base", label: "Starting point", points: tenths(base) });
  const add = (signal: string, label: string, points: number): void => {
    if (tenths(points) !== 0) listed.push({ signal, label, points: tenths(points) });
  };
  add("padding", "Advice that repeats or has no tie to the subject", -paddingCost);
  if (held) add(held.rule.id, `The rubric's limit: ${held.rule.label}`, held.points);
  add("rounding", "Rounded to a whole score in range", score - sumOf(listed, ({ points }) => points));
  return listed;
}

function reasonFor(spec: Spec, score: number, { held }: Estimate, finding: string | null): string {
  const band = spec.bands.findLast(([from]) => score >= from)?.[1] ?? "";
  if (held && held.points <= -0.5) return `${band}: the rubric holds it to ${score} because ${held.rule.label}.`;
  return finding ? `${band}: ${finding}.` : `${band}.`;
}

/** Below this share of its points a dimension is about what the skill lacks, and a stray good line would mislead. */
const WEAK_SHARE = 0.5;

/** The signals that earned a fair score, or the faults behind a weak one. What is absent has no line to quote. */
function signalsToQuote({ id, max }: Spec, { earned, score }: Breakdown): SignalId[] {
  const { shownBy, isShownWhenWeak } = DIMENSION_NOTES[id];
  const isWeak = !isShownWhenWeak && Math.round(score) < max * WEAK_SHARE;
  return earned
    .filter(({ signal, points }) => shownBy.includes(signal) && (isWeak ? points < 0 : points > 0))
    .sort((left, right) => Math.abs(right.points) - Math.abs(left.points))
    .map(({ signal }) => signal);
}

export function explainDimension(spec: Spec, assessment: Assessment, content: Content): Dimension {
  const { profile, formulas } = assessment;
  const { base } = formulas[spec.id];
  const earned = weightsIn(formulas[spec.id]).map(({ signal, points }) => ({
    signal,
    points: points * profile.values[signal],
  }));
  const { paddingCost, held, score: exact } = estimate(spec, profile, formulas);
  const estimated: Breakdown = { paddingCost, held, score: exact, base, earned };
  const score = Math.round(estimated.score);
  return {
    id: spec.id,
    label: spec.label,
    status: "estimated",
    score,
    max: spec.max,
    typicalError: assessment.model.typicalErrors[assessment.subject.language.depth][spec.id],
    reason: reasonFor(spec, score, estimated, DIMENSION_NOTES[spec.id].finding(assessment, content)),
    evidence: evidenceFor(signalsToQuote(spec, estimated), assessment),
    contributions: contributionsOf(estimated, score, assessment),
  };
}
