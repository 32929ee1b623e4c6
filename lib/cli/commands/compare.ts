import { collectionRow } from "@/lib/audit/collection-row";
import { compareSkills } from "@/lib/audit/compare-skills";
import { toBento } from "@/lib/bento/to-bento";
import { printableJson } from "@/lib/export/printable";
import { sarifLog } from "@/lib/export/sarif";
import { comparisonLines } from "@/lib/export/terminal/comparison";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import { MAX_COMPARED, MIN_COMPARED } from "@/lib/model/comparison";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { ExitCode } from "../exit-codes";
import type { EvaluationFlags, Format } from "../flags";
import { conclude } from "../gate/conclude";
import { gateField, outcomeOf, readGateRules, reasonsOf, type Outcome } from "../gate/outcome";
import { print } from "../output";
import { placeOf } from "../places";
import { readOptions } from "../read-options";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { openScreen } from "../terminal";
import { usageError } from "../user-files";

interface Contender {
  result: EvaluatedSkill;
  outcome: Outcome;
}

async function render(contenders: Contender[], format: Format): Promise<string> {
  const evaluations = contenders.map(({ result }) => result.evaluation);
  const comparison = compareSkills(evaluations);
  switch (format) {
    case "text": {
      const screen = openScreen();
      const failures = contenders.flatMap(({ outcome }, index) =>
        reasonsOf(outcome).flatMap((reason) =>
          screen.wrap(`  ${screen.mark("bad")} `, `${comparison.labels[index]}: ${reason}`),
        ),
      );
      return [...comparisonLines(screen, comparison), ...screen.section("Failures", failures)].join("\n");
    }
    case "json": {
      const skills = contenders.map(({ result: { evaluation }, outcome }) => {
        const { name, path } = evaluation.skill;
        return { name, path, evaluation, bento: toBento(evaluation), gate: gateField(outcome) };
      });
      return printableJson({ comparison, skills }, 2);
    }
    case "bento":
      return printableJson(evaluations.map(toBento), 2);
    case "markdown":
      return (await import("@/lib/export/markdown-collection")).comparisonToMarkdown(comparison).trimEnd();
    case "sarif":
      return printableJson(sarifLog(contenders.map(({ outcome }) => outcome)), 2);
  }
}

/** `--skill` cannot say which target it is for, so the list of choices is left out with its hint. */
function naming(position: number, error: unknown): unknown {
  if (!isSkillbentoError(error)) return error;
  const hint = error.code === "several-skills" ? " Give the skill's own folder or link." : "";
  return new SkillbentoError(error.code, error.status, `Skill ${position}: ${error.message}${hint}`);
}

export async function compare(targets: string[], flags: EvaluationFlags): Promise<ExitCode> {
  if (targets.length < MIN_COMPARED || targets.length > MAX_COMPARED) {
    throw usageError(
      `Give ${MIN_COMPARED} to ${MAX_COMPARED} skills to compare, not ${targets.length}. Put each install command in quotes.`,
    );
  }
  const settings = settingsWith(flags);
  const [options, rules] = [await readOptions(flags), await readGateRules(flags)];
  const contenders = await withSession(settings, { workers: 0, wantsModel: flags.judge }, async (session) => {
    const evaluated: Contender[] = [];
    for (const [index, target] of targets.entries()) {
      const result = await session
        .evaluate(target, options)
        .catch((error: unknown) => Promise.reject(naming(index + 1, error)));
      evaluated.push({ result, outcome: outcomeOf(result.evaluation, placeOf(target), rules) });
    }
    return evaluated;
  });
  await print(await render(contenders, flags.format));
  const rows = contenders.map(({ result, outcome }) =>
    collectionRow({ name: outcome.name, path: outcome.folder, result }),
  );
  const exitCode = await conclude(
    flags,
    rows,
    contenders.map(({ outcome }) => outcome),
  );
  if (flags.open) {
    const { openPage, storeReports } = await import("../open");
    await openPage(
      settings,
      await storeReports(
        settings,
        contenders.map(({ result }) => result),
      ),
      exitCode,
    );
  }
  return exitCode;
}
