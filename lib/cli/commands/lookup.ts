import { printable, printableJson } from "@/lib/export/printable";
import { lookupLines } from "@/lib/export/terminal/lookup";
import type { Benchmark } from "@/lib/model/benchmark";
import { MATCH_BASIS_NOTE, NOT_TESTED_REASONS, notTested } from "@/lib/model/benchmark-messages";
import { isSkillbentoError } from "@/lib/model/errors";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { EXIT, type ExitCode } from "../exit-codes";
import { note, print } from "../output";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { oneTarget } from "../targets";

interface LookupFlags {
  skill?: string;
  offline?: boolean;
  format: "text" | "json";
}

function remarksOn({ reason, warnings = [] }: Benchmark): string[] {
  if (reason === undefined) return [...warnings, MATCH_BASIS_NOTE];
  return warnings.length > 0 ? warnings : [NOT_TESTED_REASONS[reason]];
}

export async function lookup(words: string[], flags: LookupFlags): Promise<ExitCode> {
  const target = oneTarget(words);
  const benchmark = await withSession(settingsWith(flags), { workers: 0 }, async (session): Promise<Benchmark> => {
    try {
      return (await session.evaluate(target, { ...DEFAULT_OPTIONS, lookup: true }, { skill: flags.skill })).evaluation
        .benchmark;
    } catch (error) {
      if (!isSkillbentoError(error)) throw error;
      return { ...notTested("unresolved"), warnings: [error.message] };
    }
  });
  if (flags.format === "json") {
    await print(printableJson({ benchmark }, 2));
  } else {
    await print(lookupLines(benchmark));
    note(...remarksOn(benchmark).map((remark) => `Note: ${printable(remark)}`));
  }
  return benchmark.reason === "unresolved" ? EXIT.couldNotRun : EXIT.passed;
}
