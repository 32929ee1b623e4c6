import pLimit from "p-limit";
import { whenNotBusy } from "@/lib/capacity/busy";
import { skillMemory } from "@/lib/capacity/memory";
import type { Answer } from "@/lib/model/answer";
import { isSkillbentoError } from "@/lib/model/errors";
import type { Evaluation } from "@/lib/model/evaluation";
import type { FoundSkill, SkillPackage } from "@/lib/model/package";
import type { Plugin } from "@/lib/model/plugin";
import type { FoundPlugin } from "@/lib/model/plugin-package";
import type { RunControl } from "@/lib/model/progress";
import { count } from "@/lib/model/words";
import { unreadPlugin, unreadSkillAnswer, withSkillAnswers } from "@/lib/plugins/plugin-answer";
import { answerOf } from "@/lib/scoring/answer";
import type { Analyser } from "./analyser";

export interface PluginEvaluator {
  /** `shown` is the skill whose report this is for, and whose findings that report has already. */
  evaluate(found: FoundPlugin, signal?: AbortSignal, shown?: FoundSkill): Promise<Plugin>;
  evaluateAll(found: FoundPlugin[], control?: RunControl): Promise<Plugin[]>;
  /** Spares reading a skill again for its plugin. */
  remember(skill: FoundSkill, answer: Answer): void;
}

const AT_ONCE = 4;

/** A part that is over a limit makes the plugin's answer say so. */
function causeOf(error: unknown): string {
  if (!isSkillbentoError(error)) throw error;
  return error.message;
}

export function createPluginEvaluator(
  analyser: Analyser,
  answerFor: (skill: SkillPackage) => Promise<Answer>,
): PluginEvaluator {
  const answers = new WeakMap<FoundSkill, Answer>();

  async function answered(skill: FoundSkill, signal?: AbortSignal): Promise<{ name: string; answer: Answer }> {
    signal?.throwIfAborted();
    const read = (): Promise<Answer> =>
      whenNotBusy(() => skillMemory.during(async () => answerFor(await skill.load())), signal).catch((error: unknown) =>
        unreadSkillAnswer(causeOf(error)),
      );
    const answer = answers.get(skill) ?? (await read());
    answers.set(skill, answer);
    return { name: skill.name, answer };
  }

  async function evaluate(found: FoundPlugin, signal?: AbortSignal, shown?: FoundSkill): Promise<Plugin> {
    signal?.throwIfAborted();
    const read = async (): Promise<Plugin> => analyser.analysePlugin(await found.load());
    const plugin = await whenNotBusy(() => skillMemory.during(read), signal).catch((error: unknown) =>
      unreadPlugin(found, causeOf(error)),
    );
    const limit = pLimit(AT_ONCE);
    const others = found.skills.filter((skill) => skill !== shown);
    return withSkillAnswers(plugin, await Promise.all(others.map((skill) => limit(answered, skill, signal))));
  }

  return {
    evaluate,
    evaluateAll(found, { signal, onProgress } = {}) {
      if (found.length > 0) onProgress?.({ step: "analyse", message: `Reading ${count(found.length, "plugin")}` });
      const limit = pLimit(AT_ONCE);
      return Promise.all(found.map((plugin) => limit(evaluate, plugin, signal))).finally(limit.clearQueue);
    },
    remember: (skill, answer) => void answers.set(skill, answer),
  };
}

/** The plugin takes the place of the note which says that the report does not cover it. */
export function withPlugin(evaluation: Evaluation, plugin: Plugin): Evaluation {
  const notes = evaluation.origin.notes.filter(({ code }) => code !== "plugin-has-more");
  return {
    ...evaluation,
    origin: { ...evaluation.origin, notes },
    plugin,
    answer: answerOf({ ...evaluation, plugin }),
  };
}
