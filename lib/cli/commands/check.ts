import { collectionRow } from "@/lib/audit/collection-row";
import { printableJson } from "@/lib/export/printable";
import { sarifLog } from "@/lib/export/sarif";
import { reportLines } from "@/lib/export/terminal/report";
import type { Evaluation } from "@/lib/model/evaluation";
import type { ExitCode } from "../exit-codes";
import type { EvaluationFlags } from "../flags";
import { conclude } from "../gate/conclude";
import { gateField, outcomeOf, readGateRules, withShownPaths, type Outcome } from "../gate/outcome";
import { print } from "../output";
import { placeOf } from "../places";
import { readOptions } from "../read-options";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { oneTarget } from "../targets";
import { openScreen } from "../terminal";

async function render(
  evaluation: Evaluation,
  outcome: Outcome,
  { format, verbose = false }: EvaluationFlags,
): Promise<string> {
  switch (format) {
    case "text": {
      const problems = withShownPaths(outcome, outcome.problems);
      return reportLines(openScreen(), { evaluation, problems, isVerbose: verbose }).join("\n");
    }
    case "markdown":
      return (await import("@/lib/export/markdown")).toMarkdown(evaluation).trimEnd();
    case "sarif":
      return printableJson(sarifLog([outcome]), 2);
    default: {
      const bento = (await import("@/lib/bento/to-bento")).toBento(evaluation);
      return printableJson(format === "bento" ? bento : { evaluation, bento, gate: gateField(outcome) }, 2);
    }
  }
}

export async function check(words: string[], flags: EvaluationFlags & { skill?: string }): Promise<ExitCode> {
  const target = oneTarget(words);
  const settings = settingsWith(flags);
  const [options, rules] = [await readOptions(flags), await readGateRules(flags)];
  // Starting a thread would take longer than the analysis of one skill.
  const result = await withSession(settings, { workers: 0, wantsModel: flags.judge }, (session) =>
    session.evaluate(target, options, flags.skill),
  );
  const outcome = outcomeOf(result.evaluation, placeOf(target), rules);
  await print(await render(result.evaluation, outcome, flags));
  const exitCode = await conclude(
    flags,
    [collectionRow({ name: outcome.name, path: outcome.folder, result })],
    [outcome],
  );
  if (flags.open) {
    const { openPage, storeReports } = await import("../open");
    await openPage(settings, await storeReports(settings, [result]), exitCode);
  }
  return exitCode;
}
