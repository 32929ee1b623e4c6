import { compareSkills } from "@/lib/audit/compare-skills";
import { toBento } from "@/lib/bento/to-bento";
import { printableJson } from "@/lib/export/printable";
import { comparisonLines } from "@/lib/export/terminal/comparison";
import type { ExitCode } from "../exit-codes";
import type { EvaluationFlags } from "../flags";
import { conclude } from "../gate/conclude";
import { readGate } from "../gate/gate";
import { gateField } from "../gate/outcome";
import type { RunResult } from "../gate/result";
import { print } from "../output";
import { readOptions } from "../read-options";
import { checkContenders, resultOfChecks, type CheckedSkill } from "../runs/check";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { openScreen } from "../terminal";
import { compareJson } from "../writers/check-json";
import { changeLines, sarifOf, stateLines, withOversightBlocks, withOversightMarkdown } from "../writers/oversight";

async function render(contenders: CheckedSkill[], result: RunResult, flags: EvaluationFlags): Promise<string> {
  const { format, verbose = false } = flags;
  const { oversight } = result;
  const evaluations = contenders.map(({ evaluated }) => evaluated.evaluation);
  const comparison = compareSkills(evaluations);
  switch (format) {
    case "text": {
      const screen = openScreen();
      const failures = contenders.flatMap(({ outcomes }, index) =>
        gateField(...outcomes).reasons.flatMap((reason) =>
          screen.wrap(`  ${screen.mark("bad")} `, `${comparison.labels[index]}: ${reason}`),
        ),
      );
      return [
        ...comparisonLines(screen, comparison),
        ...screen.section("Failures", failures),
        ...changeLines(screen, oversight, verbose),
        ...stateLines(screen, oversight, verbose),
      ].join("\n");
    }
    case "json":
      return printableJson(compareJson(contenders, oversight), 2);
    case "bento":
      return printableJson(
        evaluations.map((evaluation) => withOversightBlocks(toBento(evaluation), { rules: oversight.rules })),
        2,
      );
    case "markdown": {
      const { comparisonToMarkdown } = await import("@/lib/export/markdown-collection");
      return (await withOversightMarkdown(comparisonToMarkdown(comparison), oversight)).trimEnd();
    }
    case "sarif":
      return printableJson(await sarifOf(result), 2);
  }
}

export async function compare(targets: string[], flags: EvaluationFlags): Promise<ExitCode> {
  const settings = settingsWith(flags);
  const [options, gate] = [await readOptions(flags), await readGate(flags)];
  const contenders = await withSession(settings, { workers: 0, wantsModel: flags.judge }, (session) =>
    checkContenders(session, targets, { options, gate }),
  );
  const result = resultOfChecks(gate, contenders);
  await print(await render(contenders, result, flags));
  await conclude(flags, result);
  if (flags.open) {
    const { openPage, storeReports } = await import("../open");
    const stored = await storeReports(
      settings,
      contenders.map(({ evaluated }) => evaluated),
    );
    await openPage(settings, stored, result.exitCode);
  }
  return result.exitCode;
}
