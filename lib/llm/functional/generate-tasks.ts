import path from "node:path";
import * as z from "zod";
import type { FunctionalCategory } from "@/lib/model/functional";
import { FUNCTIONAL_CATEGORIES } from "@/lib/model/functional-scale";
import { clip } from "@/lib/skill/evidence";
import { isPhrase } from "../model/language";
import type { ModelSession } from "../model/session";
import { askAboutStart, EXCERPT_CHARACTERS, fileListOf, mainTextOf, type SkillFiles } from "../subject";
import { fence, UNTRUSTED_NOTICE } from "../untrusted";
import { TASK_LIMITS, type Task } from "./task";

const REPLY_TOKENS = 6_000;
const FILE_NAME_CHARACTERS = 80;

/** More tasks where there are more points. */
export const WANTED_TASKS: Record<FunctionalCategory, { count: number; aim: string }> = {
  "happy-path": { count: 2, aim: "the job that the skill mainly exists for, with ordinary input" },
  "edge-cases": { count: 2, aim: "valid input that is unusual or at a limit" },
  "error-handling": { count: 1, aim: "input that is broken or missing, where the right result is a helpful refusal" },
  "output-quality": {
    count: 1,
    aim: "an ordinary job whose expectations are those of a demanding expert in the field",
  },
};

const taskSchema = z.object({
  prompt: z.string(),
  files: z.array(z.object({ name: z.string(), content: z.string() })),
  expectations: z.array(z.string()).min(1),
});

export function uncoveredCategories(tasks: Task[]): FunctionalCategory[] {
  return FUNCTIONAL_CATEGORIES.map(({ id }) => id).filter((id) => !tasks.some((task) => task.category === id));
}

function instructionsFor(categories: FunctionalCategory[]): string {
  return [
    "You write functional tests for an Agent Skill. An AI agent does each task twice, with the skill and without it, " +
      "on a Linux machine with bash, Python's standard library, no network and nobody to ask.",
    "A task is a request as a user would type it. It does not mention the skill or give the answer away. Supply the " +
      "small text files that it needs, by plain file name. Add two to four expectations: facts about the result that " +
      "can be checked from a transcript, and that a careless attempt would miss.",
    categories.map((id) => `${id} (${WANTED_TASKS[id].count}): ${WANTED_TASKS[id].aim}.`).join("\n"),
    UNTRUSTED_NOTICE,
  ].join("\n\n");
}

function sentencesOf({ prompt, expectations }: z.infer<typeof taskSchema>): string[] {
  return [prompt, ...expectations];
}

function taskOf(category: FunctionalCategory, { prompt, files, expectations }: z.infer<typeof taskSchema>): Task {
  return {
    category,
    source: "generated",
    prompt: clip(prompt, TASK_LIMITS.promptCharacters),
    expectations: expectations
      .slice(0, TASK_LIMITS.expectations)
      .map((text) => clip(text, TASK_LIMITS.expectationCharacters)),
    files: files
      .slice(0, TASK_LIMITS.files)
      .map(({ name, content }) => ({
        path: path.posix.resolve("/", clip(name, FILE_NAME_CHARACTERS)).slice(1),
        text: content,
      }))
      .filter((file) => file.path !== ""),
    missingFiles: [],
  };
}

export async function generateTasks(
  session: ModelSession,
  skill: SkillFiles,
  categories: FunctionalCategory[],
): Promise<Task[]> {
  const { result: answer } = await askAboutStart(mainTextOf(skill), EXCERPT_CHARACTERS, (excerpt) =>
    session.ask({
      name: "functional_tasks",
      system: instructionsFor(categories),
      prompt: `${fence("SKILL.md", excerpt)}\n\n${fence("the skill's files", fileListOf(skill))}`,
      schema: z.object(Object.fromEntries(categories.map((id) => [id, z.array(taskSchema).min(1)]))),
      maxOutputTokens: REPLY_TOKENS,
      sentencesIn: (tasks) => Object.values(tasks).flat().flatMap(sentencesOf),
    }),
  );
  return categories.flatMap((id) =>
    (answer[id] ?? [])
      .filter((task) => sentencesOf(task).every(isPhrase))
      .slice(0, WANTED_TASKS[id].count)
      .map((task) => taskOf(id, task)),
  );
}
