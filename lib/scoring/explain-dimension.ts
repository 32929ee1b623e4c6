import { cite, citeSome, type Place } from "@/lib/checks/content/cite";
import { sumOf } from "@/lib/checks/content/scale";
import { SIGNALS, type SignalId } from "@/lib/checks/signals/signals";
import type { Content, Dimension } from "@/lib/model/quality";
import type { Assessment } from "./assessment";
import { DIMENSION_NOTES } from "./dimension-notes";
import { estimate, type Estimate } from "./estimate";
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
  const fromSignals = earned.map(({ signal, points }): Contribution => {
    const place = assessment.measurements[signal].places[0];
    const line = place === undefined ? {} : { line: cite(assessment.subject.skill.main, place).line };
    return { signal, label: SIGNALS[signal].label, points: tenths(points), ...line };
  });
  const listed: Contribution[] = [
    { signal: "base", label: "Starting point", points: tenths(base) },
    ...fromSignals.sort((left, right) => right.points - left.points),
    { signal: "padding", label: "Advice that repeats or has no tie to the subject", points: tenths(-paddingCost) },
    ...(held
      ? [{ signal: held.rule.id, label: `The rubric's limit: ${held.rule.label}`, points: tenths(held.points) }]
      : []),
  ];
  const rest = tenths(score - sumOf(listed, ({ points }) => points));
  return [...listed, { signal: "rounding", label: "Rounded to a whole score in range", points: rest }].filter(
    ({ signal, points }) => points !== 0 || signal === "base",
  );
}

function reasonFor(spec: Spec, score: number, { held }: Estimate, finding: string | null): string {
  const band = spec.bands.findLast(([from]) => score >= from)?.[1] ?? "";
  if (held && held.points <= -0.5) return `${band}: the rubric holds it to ${score} because ${held.rule.label}.`;
  return finding ? `${band}: ${finding}.` : `${band}.`;
}

/** Lines that are about the dimension come first, by how many points they stand for. */
function placesFor({ id }: Spec, { earned, held }: Breakdown, { measurements, subject }: Assessment): Place[] {
  const { shownBy } = DIMENSION_NOTES[id];
  const byWeight = earned
    .toSorted((left, right) => Math.abs(right.points) - Math.abs(left.points))
    .map(({ signal }) => signal);
  const best = (signals: SignalId[]): Place[] =>
    [0, 1, 2].flatMap((rank) => signals.flatMap((signal) => measurements[signal].places[rank] ?? []));
  const hollow =
    held?.rule.id === "hollow" ? subject.statements.filter(({ substance }) => substance < 0.25).slice(0, 2) : [];
  const places = [
    ...hollow,
    ...best([...new Set([...byWeight.filter((signal) => shownBy.includes(signal)), ...shownBy])]),
  ];
  // A score that rests on what is absent points at the text that lacks it.
  return places.length > 0 ? places : [subject.main.blocks[0]?.line ?? subject.description.line];
}

export function explainDimension(spec: Spec, assessment: Assessment, content: Content): Dimension {
  const { profile, formulas } = assessment;
  const { base, points } = formulas[spec.id];
  const earned = (Object.keys(points) as SignalId[]).map((signal) => ({
    signal,
    points: (points[signal] ?? 0) * profile.values[signal],
  }));
  const estimated: Breakdown = { ...estimate(spec, profile, formulas), base, earned };
  const score = Math.round(estimated.score);
  return {
    id: spec.id,
    label: spec.label,
    status: "estimated",
    score,
    max: spec.max,
    typicalError: assessment.model.typicalErrors[assessment.subject.language.depth][spec.id],
    reason: reasonFor(spec, score, estimated, DIMENSION_NOTES[spec.id].finding(assessment, content)),
    evidence: citeSome(assessment.subject.skill.main, placesFor(spec, estimated, assessment)),
    contributions: contributionsOf(estimated, score, assessment),
  };
}
