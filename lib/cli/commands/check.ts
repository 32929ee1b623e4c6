import { toBento } from "@/lib/bento/to-bento";
import { HERE_TITLE, hereLines } from "@/lib/export/here";
import { printableJson } from "@/lib/export/printable";
import { reportLines } from "@/lib/export/terminal/report";
import type { RequirementHere } from "@/lib/model/here";
import type { ExitCode } from "../exit-codes";
import type { EvaluationFlags } from "../flags";
import { conclude } from "../gate/conclude";
import { readGate } from "../gate/gate";
import { withShownPaths } from "../gate/outcome";
import type { RunResult } from "../gate/result";
import { print } from "../output";
import { readOptions } from "../read-options";
import { checkSkill, resultOfChecks, type CheckedSkill } from "../runs/check";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { oneTarget } from "../targets";
import { openScreen } from "../terminal";
import { checkJson } from "../writers/check-json";
import { changeLines, sarifOf, stateLines, withOversightBlocks, withOversightMarkdown } from "../writers/oversight";

interface CheckFlags extends EvaluationFlags {
  skill?: string;
  here?: boolean;
}

async function hereMarkdown(here: RequirementHere[] | undefined): Promise<string> {
  if (here === undefined) return "";
  const { list, section, stringify } = await import("@/lib/export/markdown-nodes");
  return `\n${stringify(section(HERE_TITLE, list(hereLines(here).map(({ text }) => [text]))))}`;
}

async function render(checked: CheckedSkill, result: RunResult, flags: CheckFlags): Promise<string> {
  const { format, verbose: isVerbose = false } = flags;
  const { evaluation } = checked.evaluated;
  const { oversight } = result;
  const {
    here,
    outcomes: [outcome],
  } = checked;
  switch (format) {
    case "text": {
      const screen = openScreen();
      const problems = withShownPaths(outcome, outcome.problems).filter(({ group }) => group !== "rules");
      const found = (here ? hereLines(here) : []).flatMap(({ tone, text }) =>
        screen.wrap(`  ${screen.mark(tone)} `, text),
      );
      return [
        ...reportLines(screen, { evaluation, problems, isVerbose }),
        ...screen.section(HERE_TITLE, found),
        ...changeLines(screen, oversight, isVerbose),
        ...stateLines(screen, oversight, isVerbose),
      ].join("\n");
    }
    case "markdown": {
      const { toMarkdown } = await import("@/lib/export/markdown");
      return ((await withOversightMarkdown(toMarkdown(evaluation), oversight)) + (await hereMarkdown(here))).trimEnd();
    }
    case "sarif":
      return printableJson(await sarifOf(result), 2);
    case "bento":
      return printableJson(withOversightBlocks(toBento(evaluation), oversight), 2);
    case "json":
      return printableJson(checkJson(checked, oversight), 2);
  }
}

export async function check(words: string[], flags: CheckFlags): Promise<ExitCode> {
  const target = oneTarget(words);
  const settings = settingsWith(flags);
  const [options, gate] = [await readOptions(flags), await readGate(flags)];
  // Starting a worker would take longer than the analysis of one skill.
  const checked = await withSession(settings, { workers: 0, wantsModel: flags.judge }, (session) =>
    checkSkill(session, { target, skill: flags.skill, here: flags.here, options, gate }),
  );
  const result = resultOfChecks(gate, [checked]);
  await print(await render(checked, result, flags));
  await conclude(flags, result);
  if (flags.open) {
    const { openPage, storeReports } = await import("../open");
    await openPage(settings, await storeReports(settings, [checked.evaluated]), result.exitCode);
  }
  return result.exitCode;
}
