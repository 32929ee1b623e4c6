import type { Analysis } from "@/lib/model/analysis";
import type { Benchmark } from "@/lib/model/benchmark";
import type { Evaluation } from "@/lib/model/evaluation";
import { ENGINE_VERSION, SCHEMA_VERSION } from "@/lib/model/versions";
import { functionalNotRun, MODEL_NOT_ASKED_REASON, NO_MODEL_REASON } from "@/lib/model/functional-scale";
import type { Options } from "@/lib/model/options";
import type { SkillPackage } from "@/lib/model/package";
import { obstacleToTests } from "@/lib/scoring/blockers";
import { assessFit } from "@/lib/scoring/fit";
import { standingOf } from "@/lib/scoring/standing";
import { rescore } from "@/lib/scoring/verdict";

/** Joins what follows from the content to what depends on this one request. */
export function assemble(
  analysis: Analysis,
  { origin, path }: Pick<SkillPackage, "origin" | "path">,
  options: Options,
  benchmark: Benchmark,
  hasModel = false,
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
    standing: standingOf(analysis),
    fit: assessFit(demands, analysis.quality?.total ?? null, options),
    functional: functionalNotRun(obstacleToTests(analysis) ?? (hasModel ? MODEL_NOT_ASKED_REASON : NO_MODEL_REASON)),
    benchmark,
  });
}
