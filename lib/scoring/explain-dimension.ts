import { cite, citeSome, type Place } from "@/lib/checks/content/cite";
import { sumOf } from "@/lib/checks/content/scale";
import { SIGNALS, type SignalId } from "@/lib/checks/signals/signals";
import type { Dimension } from "@/lib/model/quality";
import type { Assessment } from "./assessment";
import { estimate, type Estimate } from "./estimate";
import type { DIMENSIONS } from "./rubrics";

type Spec = (typeof DIMENSIONS)[number];
type Contribution = NonNullable<Dimension["contributions"]>[number];

/** Adding zero turns a negative zero, which JSON cannot keep, into zero. */
export const tenths = (points: number): number => Math.round(points * 10) / 10 + 0;

const asClause = (signal: SignalId): string => SIGNALS[signal].label.replace(/^./, (first) => first.toLowerCase());

function contributionsOf(
  { base, earned, paddingCost, held }: Estimate,
  score: number,
  assessment: Assessment,
): Contribution[] {
  const fromSignals = earned.map(({ signal, points }): Contribution => {
    const place = assessment.measurements[signal].places[0];
    const line = place === undefined ? {} : { line: cite(assessment.subject.skill.main, place).line };
    return { signal, label: SIGNALS[signal].label, points: tenths(points), ...line };
  });
  const listed: Contribution[] = [
    { signal: "base", label: "Starting point", points: tenths(base) },
    ...fromSignals.sort((left, right) => right.points - left.points),
    { signal: "padding", label: "Advice with no tie to the subject", points: tenths(-paddingCost) },
    ...(held
      ? [{ signal: held.rule.id, label: `The rubric's limit: ${held.rule.label}`, points: tenths(held.points) }]
      : []),
  ];
  const rest = tenths(score - sumOf(listed, ({ points }) => points));
  return [...listed, { signal: "rounding", label: "Rounded to a whole score in range", points: rest }].filter(
    ({ signal, points }) => points !== 0 || signal === "base",
  );
}

/** The signal on which the skill falls furthest short of strong skills. */
function largestGap({ id }: Spec, { formulas, profile, model }: Assessment): SignalId | undefined {
  const gaps = (Object.entries(formulas[id].points) as [SignalId, number][])
    .map(([signal, points]) => ({ signal, gap: points * (model.strongValues[signal] - profile.values[signal]) }))
    .filter(({ gap }) => gap >= 0.4);
  return gaps.sort((left, right) => right.gap - left.gap)[0]?.signal;
}

function reasonFor(spec: Spec, score: number, { earned, held }: Estimate, assessment: Assessment): string {
  const band = spec.bands.findLast(([from]) => score >= from)?.[1] ?? "";
  if (held) return `${band}: ${held.points < 0 ? "held down" : "lifted"} because ${held.rule.label}.`;
  const best = earned.filter(({ points }) => points >= 0.5).sort((left, right) => right.points - left.points);
  const strength = best.find(
    ({ signal }) => assessment.profile.values[signal] >= assessment.model.strongValues[signal] * 0.7,
  );
  const gap = largestGap(spec, assessment);
  const clauses = [
    strength && strength.signal !== gap && `strongest: ${asClause(strength.signal)}`,
    gap && `${SIGNALS[gap].effect === "hurts" ? "costliest" : "most lacking"}: ${asClause(gap)}`,
  ].filter(Boolean);
  return clauses.length > 0 ? `${band} (${clauses.join("; ")}).` : `${band}.`;
}

function placesFor(spec: Spec, { earned, held }: Estimate, { measurements, subject }: Assessment): Place[] {
  if (spec.id === "specification") return [subject.description.line, ...measurements["scope-boundary"].places];
  const weightiest = earned
    .filter(({ points }) => Math.abs(points) >= 0.05)
    .sort((left, right) => Math.abs(right.points) - Math.abs(left.points))
    .map(({ signal }) => measurements[signal].places);
  const padded = held?.rule.id === "hollow" ? subject.statements.filter(({ substance }) => substance < 0.25) : [];
  const places = [...padded.slice(0, 2), ...[0, 1].flatMap((rank) => weightiest.flatMap((each) => each[rank] ?? []))];
  // A score that rests on what is absent points at the text that lacks it.
  return places.length > 0 ? places : [subject.skill.main.blocks[0]?.line ?? subject.description.line];
}

export function explainDimension(spec: Spec, assessment: Assessment): Dimension {
  const estimated = estimate(spec, assessment.profile, assessment.formulas);
  const score = Math.round(estimated.score);
  return {
    id: spec.id,
    label: spec.label,
    status: "estimated",
    score,
    max: spec.max,
    typicalError: assessment.model.typicalErrors[assessment.subject.language.depth][spec.id],
    reason: reasonFor(spec, score, estimated, assessment),
    evidence: citeSome(assessment.subject.skill.main, placesFor(spec, estimated, assessment)),
    contributions: contributionsOf(estimated, score, assessment),
  };
}
