import { printable } from "@/lib/export/printable";
import type { Screen } from "@/lib/export/terminal/screen";
import type { EvaluationFlags } from "../flags";
import { note, print } from "../output";
import { openScreen } from "../terminal";
import { closingLine, type ClosingLine } from "./closing-line";
import { reportToGithub } from "./github";
import { otherFailuresOf } from "./outcome";
import type { RunResult } from "./result";

export function closingLines(screen: Screen, { tone, label, text }: ClosingLine): string[] {
  return ["", ...screen.wrap(`${screen.mark(tone)} ${screen.bold(label)}  `, text)];
}

/** The end of `check`, `compare` and `audit`: says whether the run passed. */
export async function conclude(flags: EvaluationFlags, result: RunResult): Promise<void> {
  const closing = closingLine(flags, result);
  if (flags.format === "text") await print(closingLines(openScreen(), closing));
  else if (flags.format !== "json") {
    // Findings show in every format, but these reasons in JSON only.
    note(
      ...result.outcomes.flatMap((outcome) =>
        otherFailuresOf(outcome).map((text) => `skillbento: ${printable(`${outcome.name}: ${text}`)}`),
      ),
    );
  }
  if (flags.github) await reportToGithub(flags, result, closing);
}
