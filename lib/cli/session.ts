import { count, formatNumber } from "@/lib/model/words";
import { createEngine, type Engine, type EngineDeps } from "@/lib/engine/engine";
import { printable } from "@/lib/export/printable";
import type { Judge } from "@/lib/llm/judge";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { Options } from "@/lib/model/options";
import { createHttpClient } from "@/lib/net/http-client";
import type { Settings } from "@/lib/server/settings";
import { note } from "./output";
import { chooseOne, findSkills } from "./targets";
import { startProgress, type ProgressLine } from "./terminal";
import { usageError } from "./user-files";

/** What a command that evaluates skills works with. */
export interface Session {
  engine: Engine;
  progress: ProgressLine;
  evaluate(target: string, options: Options, skill?: string): Promise<EvaluatedSkill>;
  /** Adds the model's reading, where one was asked for. */
  judge(evaluated: EvaluatedSkill): Promise<EvaluatedSkill>;
}

async function loadJudge({ model, mirror, offline }: Settings): Promise<Judge> {
  if (model === undefined) {
    throw usageError(
      "--judge needs a model. Set SKILLBENTO_MODEL to anthropic/<id> or openai-compatible/<id>, and SKILLBENTO_MODEL_KEY.",
    );
  }
  const { createJudge } = await import("@/lib/llm/judge");
  return createJudge({ ...model, mirror, offline });
}

export async function withSession<Result>(
  settings: Settings,
  { wantsJudge, ...engineOptions }: Pick<EngineDeps, "workers" | "omitsFiles"> & { wantsJudge?: boolean },
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const model = wantsJudge ? await loadJudge(settings) : null;
  const engine = createEngine({ http: createHttpClient(settings), ...engineOptions });
  const progress = startProgress();
  const control = { onProgress: progress.onProgress };
  const judge: Session["judge"] = async (evaluated) => {
    if (model === null) return evaluated;
    const { tokens, budget } = model.estimate(evaluated);
    const cost = `about ${count(tokens, "token")}, and at most ${formatNumber(budget)}`;
    progress.erase();
    note(printable(`Judging ${evaluated.evaluation.skill.name} with ${model.modelName}: ${cost}.`));
    return { ...evaluated, evaluation: await model.run(evaluated, control) };
  };
  const evaluate: Session["evaluate"] = async (target, options, skill) => {
    const found = chooseOne(await findSkills(engine, target, "installer", control), skill);
    return judge(await engine.evaluatePackage(await found.load(), options, control));
  };
  try {
    return await work({ engine, progress, evaluate, judge });
  } finally {
    progress.stop();
    await engine.close();
  }
}
