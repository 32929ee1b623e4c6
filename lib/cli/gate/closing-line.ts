import type { Problem } from "@/lib/export/problems";
import type { TerminalTone } from "@/lib/export/terminal/screen";
import { count, listOf } from "@/lib/model/words";
import { EXIT } from "../exit-codes";
import type { GateFlags } from "./gate";
import { hasPassed, reasonsOf, type Outcome } from "./outcome";
import type { RunResult } from "./result";

/** The last thing that a run says. */
export interface ClosingLine {
  tone: TerminalTone;
  label: string;
  text: string;
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

function whyFailed({ rows, outcomes, removals }: RunResult): string {
  const gone = removals.length > 0 && `Removed since approval: ${removals.length}.`;
  if (rows.length <= 1 && outcomes.length <= 1) return sentences(...outcomes.flatMap(reasonsOf), gone);
  const plugins = outcomes.filter(({ kind }) => kind === "plugin");
  const failedPlugins = plugins.filter((outcome) => !hasPassed(outcome)).length;
  const failedSkills =
    rows.length - outcomes.filter((outcome) => outcome.kind === "skill" && hasPassed(outcome)).length;
  const shares = [
    ...(failedSkills > 0 ? [`${failedSkills} of ${count(rows.length, "skill")}`] : []),
    ...(failedPlugins > 0 ? [`${failedPlugins} of ${count(plugins.length, "plugin")}`] : []),
  ];
  return sentences(shares.length > 0 && `${listOf(shares)}.`, gone);
}

/** What objects to a skill without failing this run, and is neither accepted nor in the baseline. */
export function standingObjections({ problems }: Outcome): Problem[] {
  return problems.filter(
    ({ answer, fails, accepted, isKnown }) => answer !== "clear" && !fails && !accepted && !isKnown,
  );
}

/** Each thing that a reader should know although the run passed, weightiest first, with the label that it calls for. */
function reservationsOf({ outcomes, oversight }: RunResult): { label: string; text: string }[] {
  const objections = outcomes.flatMap(standingObjections);
  const toRead = objections.filter(({ answer }) => answer === "review").length;
  const errors = objections.length - toRead;
  const disallowed = outcomes.filter(({ breaksPolicy }) => breaksPolicy).length;
  const changes = oversight.drift?.length ?? 0;
  const unchecked = oversight.updates?.filter(({ status }) => status === "failed").length ?? 0;
  const updates = oversight.updates?.filter(({ status }) => status === "changed").length ?? 0;
  const all: [amount: number, label: string, text: string][] = [
    [
      disallowed,
      "Not allowed",
      `${count(disallowed, "skill needs", "skills need")} what --policy rules out. To fail on that, set allow.needs in skillbento.json.`,
    ],
    [
      toRead,
      "Passed, but read this first",
      `${count(toRead, "finding")} to read. To fail on that, add --fail-on review.`,
    ],
    [
      errors,
      "Passed, but has faults",
      `${count(errors, "error")} that an agent will hit. To fail on that, add --fail-on faulty.`,
    ],
    [changes, "Passed, with changes", `${count(changes, "change")} since the baseline.`],
    [updates, "Passed, with updates", `${count(updates, "update")} to read before updating.`],
    [unchecked, "Passed in part", `${count(unchecked, "source")} could not be checked for updates.`],
  ];
  return all.filter(([amount]) => amount > 0).map(([, label, text]) => ({ label, text }));
}

function excuses({ outcomes, oversight }: RunResult): string {
  const known = outcomes
    .flatMap(({ problems }) => problems)
    .filter(({ answer, isKnown, accepted }) => answer !== "clear" && isKnown && !accepted).length;
  const accepted = oversight.rules?.accepted.length ?? 0;
  const leftOut = outcomes.reduce((sum, outcome) => sum + outcome.leftOut, 0);
  return sentences(
    known > 0 && `The baseline excuses ${count(known, "finding")}.`,
    accepted > 0 && `The rules accept ${count(accepted, "finding")}.`,
    leftOut > 0 && `The rules leave out ${count(leftOut, "finding")}.`,
  );
}

/** "Passed" over nothing at all, or over a low score, needs a word of explanation. */
function remarkOn({ changedSince, minScore, minGrade }: GateFlags, { rows, outcomes }: RunResult): string {
  if (outcomes.length === 0 && changedSince !== undefined) return `No skill has changed since ${changedSince}.`;
  const hasLowScore = rows.some(({ digest }) => digest?.verdict === "reject" || digest?.verdict === "poor");
  const hasFloor = minScore !== undefined || minGrade !== undefined;
  return sentences(
    hasLowScore && !hasFloor && "A low score alone does not fail. Set a floor with --min-score or --min-grade.",
  );
}

export function closingLine(flags: GateFlags, result: RunResult): ClosingLine {
  if (result.exitCode !== EXIT.passed) return { tone: "bad", label: "Failed", text: whyFailed(result) };
  const reservations = reservationsOf(result);
  const [first] = reservations;
  if (first === undefined) return { tone: "good", label: "Passed", text: excuses(result) || remarkOn(flags, result) };
  const text = sentences(...reservations.map(({ text }) => text), excuses(result));
  return { tone: "caution", label: first.label, text };
}
