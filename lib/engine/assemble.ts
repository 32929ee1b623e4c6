import type { Analysis } from "@/lib/model/analysis";
import type { Benchmark } from "@/lib/model/benchmark";
import { ENGINE_VERSION, SCHEMA_VERSION, type Evaluation } from "@/lib/model/evaluation";
import type { Functional } from "@/lib/model/functional";
import type { Options } from "@/lib/model/options";
import type { SkillPackage } from "@/lib/model/package";
import { failsSkill } from "@/lib/model/security";
import { assessFit } from "@/lib/scoring/fit";
import { rescore } from "@/lib/scoring/verdict";

function functionalNotRun({ gates, security }: Analysis, { mode }: Options): Functional {
  let reason =
    "Functional tests need a model. Set SKILLBENTO_MODEL (with SKILLBENTO_MODEL_KEY or SKILLBENTO_MODEL_URL), then run the full analysis with the model.";
  if (mode !== "full") reason = "Functional tests run in full mode, with a model set in SKILLBENTO_MODEL.";
  else if (!gates.passed) reason = "Full analysis stops at a failed basic check.";
  else if (security.findings.some(failsSkill)) reason = "Full analysis stops at a high security finding.";
  return { status: "not-run", score: null, max: 20, attainable: 0, reason, categories: [], tasks: [] };
}

/** Joins what follows from the content to what depends on this one request. */
export function assemble(
  analysis: Analysis,
  { origin, path }: Pick<SkillPackage, "origin" | "path">,
  options: Options,
  benchmark: Benchmark,
): Evaluation {
  const { demands, skill, ...results } = analysis;
  return rescore({
    schemaVersion: SCHEMA_VERSION,
    engineVersion: ENGINE_VERSION,
    evaluatedAt: new Date().toISOString(),
    mode: options.mode,
    options,
    skill: { ...skill, path, ...(origin.commit && { commit: origin.commit }) },
    origin,
    ...results,
    fit: assessFit(demands, analysis.quality?.total ?? null, options),
    functional: functionalNotRun(analysis, options),
    benchmark,
  });
}
