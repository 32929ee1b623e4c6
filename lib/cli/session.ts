import { count, formatNumber } from "@/lib/model/words";
import { createEngine, type Engine, type EngineDeps } from "@/lib/engine/engine";
import { printable } from "@/lib/export/printable";
import type { Llm } from "@/lib/llm/llm";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { Options } from "@/lib/model/options";
import { createHttpClient } from "@/lib/net/http-client";
import type { Settings } from "@/lib/server/settings";
import { note } from "./output";
import { chooseOne, findSkills } from "./targets";
import { startProgress, type ProgressLine } from "./terminal";
import { usageError } from "./user-files";
import { SHORT_RUN_FLAGS } from "./v8-flags";

/** Which one of a source's skills is meant. */
export interface SkillChoice {
  /** Its name or its folder. */
  skill?: string;
  isLeftOut?(folder: string): boolean;
}

/** What a command that evaluates skills works with. */
export interface Session {
  engine: Engine;
  progress: ProgressLine;
  evaluate(target: string, options: Options, choice?: SkillChoice): Promise<EvaluatedSkill>;
  /** Adds the model's reading, where one was asked for. */
  withModel(evaluated: EvaluatedSkill): Promise<EvaluatedSkill>;
}

export interface SessionOptions extends Pick<EngineDeps, "workers" | "omitsFiles"> {
  wantsModel?: boolean;
  /** For a program that calls the library: nothing is written to stderr, and no V8 flag is set. */
  isSilent?: boolean;
}

const NO_PROGRESS: ProgressLine = { onProgress() {}, erase() {}, stop() {} };

async function loadLlm({ model, mirror, offline }: Settings): Promise<Llm> {
  if (model === undefined) {
    throw usageError(
      "--judge needs a model. Set SKILLBENTO_MODEL to anthropic/<id> or openai-compatible/<id>, and SKILLBENTO_MODEL_KEY.",
    );
  }
  const { createLlm } = await import("@/lib/llm/llm");
  return createLlm({ ...model, mirror, offline });
}

export async function withSession<Result>(
  settings: Settings,
  { wantsModel, isSilent, ...engineOptions }: SessionOptions,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const model = wantsModel ? await loadLlm(settings) : null;
  const engine = createEngine({
    http: createHttpClient(settings),
    nodeFlags: isSilent ? [] : SHORT_RUN_FLAGS,
    hasModel: settings.model !== undefined,
    ...engineOptions,
  });
  const progress = isSilent ? NO_PROGRESS : startProgress();
  const control = { onProgress: progress.onProgress };
  const withModel: Session["withModel"] = async (evaluated) => {
    if (model === null) return evaluated;
    const { tokens, budget } = model.estimate(evaluated);
    const cost = `about ${count(tokens, "token")}, and at most ${formatNumber(budget)}`;
    progress.erase();
    if (!isSilent) note(printable(`Reading ${evaluated.evaluation.skill.name} with ${model.modelName}: ${cost}.`));
    return { ...evaluated, evaluation: await model.run(evaluated, control) };
  };
  const evaluate: Session["evaluate"] = async (target, options, { skill, isLeftOut } = {}) => {
    const found = chooseOne(await findSkills(engine, target, "installer", control), skill, isLeftOut);
    return withModel(await engine.evaluateFound(found, options, control));
  };
  try {
    return await work({ engine, progress, evaluate, withModel });
  } finally {
    progress.stop();
    await engine.close();
  }
}
