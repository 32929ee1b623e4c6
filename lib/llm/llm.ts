import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { Evaluation } from "@/lib/model/evaluation";
import { functionalNotRun } from "@/lib/model/functional-scale";
import type { RunControl } from "@/lib/model/progress";
import type { Content } from "@/lib/model/quality";
import { failsSkill } from "@/lib/model/fails-skill";
import { triggersNotRun } from "@/lib/model/trigger-scale";
import { criticalIssues, obstacleToTests } from "@/lib/scoring/blockers";
import { rescore } from "@/lib/scoring/verdict";
import { estimateRun } from "./estimate";
import { runFunctional } from "./functional/run-functional";
import type { Journal } from "./journal";
import { DEFAULT_BUDGET } from "./model/budget";
import { createProviderModel, type ModelSettings } from "./model/provider";
import { openSession } from "./model/session";
import { isBorderline, MAX_SETTLED_POINTERS, settlePointer } from "./pointers";
import { reviewGrade, reviewQuality } from "./review";
import { proposeEdits, type Edit, type RewriteOrder } from "./rewrite";
import { Run } from "./run";
import { runTriggers } from "./run-triggers";
import { reviewSecurity } from "./security/review";
import { skillFilesOf, type SkillFiles } from "./subject";

export interface Llm {
  modelName: string;
  estimate(subject: EvaluatedSkill): { tokens: number; budget: number };
  /** Throws only when cancelled. A part that fails is named in `judgement.notes`, and the rest stands. */
  run(subject: EvaluatedSkill, control?: RunControl, journal?: Journal): Promise<Evaluation>;
  /** Edits that would make one fix. They are unchecked. */
  proposeEdits(subject: EvaluatedSkill, order: RewriteOrder, signal?: AbortSignal): Promise<Edit[]>;
}

async function settlePointers(run: Run, skill: SkillFiles, { content, options }: Evaluation): Promise<Content> {
  const borderline = content.companions.filter(isBorderline);
  if (borderline.length > MAX_SETTLED_POINTERS) {
    run.note(
      `Only the first ${MAX_SETTLED_POINTERS} of ${borderline.length} borderline companion files went to the model.`,
    );
  }
  const chosen = new Set(borderline.slice(0, MAX_SETTLED_POINTERS));
  const companions = content.companions.map(async (companion) => {
    if (!chosen.has(companion)) return companion;
    const settle = (): ReturnType<typeof settlePointer> =>
      settlePointer(run.session, skill, companion, options.citationFolder);
    return (await run.attempt("borderline companion files", settle)) ?? companion;
  });
  return { ...content, companions: await Promise.all(companions) };
}

async function runTests(
  run: Run,
  skill: SkillFiles,
  evaluation: Evaluation,
): Promise<Pick<Evaluation, "triggers" | "functional">> {
  if (evaluation.mode !== "full") return { triggers: evaluation.triggers, functional: evaluation.functional };
  const stop = obstacleToTests(evaluation);
  if (stop) return { triggers: triggersNotRun(stop), functional: functionalNotRun(stop) };
  const triggers = await runTriggers(run, skill, evaluation);
  return { triggers, functional: await runFunctional(run, skill) };
}

async function analyseWithModel(
  settings: ModelSettings,
  subject: EvaluatedSkill,
  control: RunControl,
  journal?: Journal,
): Promise<Evaluation> {
  const run = new Run(openSession(settings, control.signal, journal), control.onProgress);
  const { evaluation } = subject;
  const skill = skillFilesOf(subject);

  run.report("Scoring the skill and reading it for security");
  const [security, quality, grade, content] = await Promise.all([
    reviewSecurity(run, skill, evaluation),
    evaluation.gates.passed ? run.attempt("the score out of 60", () => reviewQuality(run, skill)) : null,
    run.attempt("the grade out of 120", () => reviewGrade(run, skill)),
    settlePointers(run, skill, evaluation),
  ]);
  const added = security.findings.filter((finding) => !evaluation.security.findings.includes(finding));
  const critical = [...criticalIssues(added.filter(failsSkill)), ...evaluation.advice.critical];
  const reviewed = { ...evaluation, security, content, advice: { ...evaluation.advice, critical } };
  const tests = await runTests(run, skill, reviewed);
  control.signal?.throwIfAborted();

  // An empty list of findings is no result by itself: a model that reads nothing gives one too.
  const hasResult =
    quality || grade || added.length > 0 || tests.triggers.status === "measured" || tests.functional.score !== null;
  const status = run.isComplete ? "model-judged" : hasResult ? "incomplete" : "error";
  const judgement = {
    status,
    model: settings.model,
    quality,
    grade,
    tokensUsed: run.session.tokensUsed,
    notes: run.notes,
  } as const;
  return rescore({ ...reviewed, ...tests, evaluatedAt: new Date().toISOString(), judgement });
}

/** Throws at once on a bad setting, so that a server does not start with one. */
export function createLlm(settings: ModelSettings): Llm {
  createProviderModel(settings);
  return {
    modelName: settings.model,
    estimate: (subject) => ({ tokens: estimateRun(subject), budget: settings.budget ?? DEFAULT_BUDGET }),
    run: (subject, control = {}, journal) => analyseWithModel(settings, subject, control, journal),
    proposeEdits: (subject, order, signal) => proposeEdits(openSession(settings, signal), skillFilesOf(subject), order),
  };
}
