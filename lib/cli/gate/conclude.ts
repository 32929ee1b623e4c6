import { count } from "@/lib/model/words";
import { printable } from "@/lib/export/printable";
import type { CollectionRow } from "@/lib/model/collection";
import { EXIT, type ExitCode } from "../exit-codes";
import type { EvaluationFlags } from "../flags";
import { note, print } from "../output";
import { openScreen } from "../terminal";
import { reportToGithub } from "./github";
import { reasonsOf, type Outcome } from "./outcome";

/** "Reject" above "Passed" needs a word of explanation. */
function passRemark(flags: EvaluationFlags, rows: CollectionRow[], outcomes: Outcome[]): string {
  const known = outcomes
    .flatMap(({ problems }) => problems)
    .filter(({ level, isKnown }) => level === "error" && isKnown);
  if (known.length > 0) return `Nothing is new. The baseline excuses ${count(known.length, "failing finding")}.`;
  const hasLowScore = rows.some(({ digest }) => digest?.verdict === "reject" || digest?.verdict === "poor");
  const hasFloor = flags.minScore !== undefined || flags.minGrade !== undefined;
  return hasLowScore && !hasFloor
    ? "A low score alone does not fail. Set a floor with --min-score or --min-grade."
    : "";
}

function lastLines(flags: EvaluationFlags, rows: CollectionRow[], outcomes: Outcome[]): string[] {
  const screen = openScreen();
  const failed = rows.length - outcomes.filter((outcome) => outcome.passed).length;
  if (failed === 0)
    return screen.wrap(`${screen.mark("good")} ${screen.bold("Passed")}  `, passRemark(flags, rows, outcomes));
  const why = rows.length === 1 ? outcomes.flatMap(reasonsOf).join(" ") : `${failed} of ${rows.length} skills.`;
  return screen.wrap(`${screen.mark("bad")} ${screen.bold("Failed")}  `, why);
}

/** The end of `check`, `compare` and `audit`: says whether the run passed, and gives its exit code. */
export async function conclude(flags: EvaluationFlags, rows: CollectionRow[], outcomes: Outcome[]): Promise<ExitCode> {
  if (flags.format === "text") await print(["", ...lastLines(flags, rows, outcomes)]);
  // Findings show in every format, but these reasons in JSON only.
  else if (flags.format !== "json") {
    note(
      ...outcomes.flatMap(({ name, shortfalls }) =>
        shortfalls.map((text) => `skillbento: ${printable(name)}: ${text}`),
      ),
    );
  }
  await reportToGithub(flags, rows, outcomes);
  if (outcomes.length === 0) return EXIT.couldNotRun;
  return outcomes.length === rows.length && outcomes.every((outcome) => outcome.passed) ? EXIT.passed : EXIT.failed;
}
