import { printable } from "@/lib/export/printable";
import type { CollectionRow } from "@/lib/model/collection";
import { EXIT, type ExitCode } from "../exit-codes";
import type { EvaluationFlags } from "../flags";
import { note, print } from "../output";
import { openScreen } from "../terminal";
import { reportToGithub } from "./github";
import { reasonsOf, type Outcome } from "./outcome";

function lastLines(total: number, outcomes: Outcome[]): string[] {
  const screen = openScreen();
  const failed = total - outcomes.filter((outcome) => outcome.passed).length;
  const excused = outcomes
    .flatMap((outcome) => outcome.problems)
    .filter((problem) => problem.level === "error" && problem.isKnown);
  if (failed === 0) {
    const remark = excused.length > 0 ? `Nothing is new; the baseline excuses ${excused.length}.` : "";
    return screen.wrap(`${screen.mark("good")} ${screen.bold("Passed")}  `, remark);
  }
  const why = total === 1 ? outcomes.flatMap(reasonsOf).join(" ") : `${failed} of ${total} skills.`;
  return screen.wrap(`${screen.mark("bad")} ${screen.bold("Failed")}  `, why);
}

/** The end of `check`, `compare` and `audit`: says whether the run passed, and gives its exit code. */
export async function conclude(flags: EvaluationFlags, rows: CollectionRow[], outcomes: Outcome[]): Promise<ExitCode> {
  if (flags.format === "text") await print(["", ...lastLines(rows.length, outcomes)]);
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
