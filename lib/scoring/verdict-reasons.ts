import type { Evaluation, Score } from "@/lib/model/evaluation";
import { ENVIRONMENT_LABELS } from "@/lib/model/labels";
import type { Dimension } from "@/lib/model/quality";
import { failsSkill } from "@/lib/model/fails-skill";
import { count } from "@/lib/model/words";

export type Unscored = Omit<Evaluation, "answer" | "verdict" | "score">;
type Reason = Score["reasons"][number];

const shareOf = ({ score, max }: Dimension): number => score / max;

function securityReasons({ security }: Unscored): Reason[] {
  const failing = security.findings.filter(failsSkill);
  const [first] = failing;
  if (first) {
    const others = failing.length > 1 ? `, and ${count(failing.length - 1, "more high finding")}` : "";
    return [{ tone: "bad", text: `Security: ${first.title} (${first.file}, line ${first.line})${others}.` }];
  }
  if (!security.passed) {
    const unread = security.coverage.files.filter((file) => file.matters).length;
    return [
      {
        tone: "caution",
        text: `The security scan is incomplete: ${count(unread, "file")} that could run or instruct went unread.`,
      },
    ];
  }
  const concerns = security.findings.filter(({ kind, severity }) => kind !== "capability" && severity === "medium");
  if (concerns[0])
    return [
      {
        tone: "caution",
        text: `${count(concerns.length, "security finding")} to review, such as: ${concerns[0].title}.`,
      },
    ];
  const scanned = count(security.coverage.scanned, "file");
  const hasNotes = security.findings.some(({ kind }) => kind !== "capability");
  return [{ tone: "good", text: `Security scan: ${hasNotes ? "only minor notes" : "nothing found"} in ${scanned}.` }];
}

function qualityReasons({ quality }: Unscored): Reason[] {
  const ranked = quality?.dimensions.toSorted((left, right) => shareOf(right) - shareOf(left)) ?? [];
  const [best, worst] = [ranked[0], ranked.at(-1)];
  const points = ({ label, score, max }: Dimension): string => `${label}, ${score} of ${max}.`;
  const reasons: Reason[] = [];
  if (best && shareOf(best) >= 0.6) reasons.push({ tone: "good", text: `Strongest in ${points(best)}` });
  // Plain writing is never an objection to a skill.
  if (worst && shareOf(worst) < 0.6) reasons.push({ tone: "caution", text: `Weakest in ${points(worst)}` });
  return reasons;
}

function fitReasons({ fit: { environment }, mode }: Unscored): Reason[] {
  const isWorthSaying = environment.support === "blocked" || (mode !== "static" && environment.support !== "works");
  if (!isWorthSaying) return [];
  const text = `${ENVIRONMENT_LABELS[environment.id]}: ${environment.reason}`;
  return [{ tone: environment.support === "blocked" ? "bad" : "caution", text }];
}

/** What decided the verdict comes first; a well-rated skill then leads with its strength, a weak one with its faults. */
export function reasonsFor(evaluation: Unscored, isWellRated: boolean): Reason[] {
  const gates = evaluation.gates.results
    .flatMap((result) => result.failures)
    .map(({ title, line }): Reason => ({ tone: "bad", text: `${title} (line ${line}).` }));
  const security = securityReasons(evaluation);
  const decisive = evaluation.security.passed ? gates : [...security, ...gates];
  const order = isWellRated ? ["good", "bad", "caution"] : ["bad", "caution", "good"];
  const quality = qualityReasons(evaluation).sort(
    (left, right) => order.indexOf(left.tone) - order.indexOf(right.tone),
  );
  const others = [...fitReasons(evaluation), ...quality];
  // A passed scan always keeps its place, since it is half of "should I install this?".
  return evaluation.security.passed
    ? [...[...decisive, ...others].slice(0, 2), ...security]
    : [...decisive, ...others].slice(0, 3);
}
