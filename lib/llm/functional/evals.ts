import path from "node:path";
import * as z from "zod";
import type { FunctionalCategory } from "@/lib/model/functional";
import { FUNCTIONAL_CATEGORIES } from "@/lib/model/functional-scale";
import { clip } from "@/lib/skill/evidence";
import { readPluginEvals } from "./plugin-evals";
import { textOf, type SkillFiles } from "../subject";
import { TASK_LIMITS, type Task } from "./task";

const EVALS_FILE = "evals/evals.json";
const MAX_EVALS = 8;

/** Skill-creator writes `expectations` as strings. Its earlier versions wrote `assertions`, some as objects. */
const statementSchema = z.union([
  z.string(),
  z.object({ text: z.string() }).transform(({ text }) => text),
  z.object({ description: z.string() }).transform(({ description }) => description),
]);

const evalSchema = z.object({
  prompt: z.string().trim().min(1),
  name: z.string().catch(""),
  category: z.string().catch(""),
  expected_output: z.string().catch(""),
  expectations: z.array(statementSchema).catch([]),
  assertions: z.array(statementSchema).catch([]),
  files: z.array(z.string()).catch([]),
});
export type EvalEntry = z.infer<typeof evalSchema>;

const fileSchema = z.union([
  z.object({ evals: z.array(z.unknown()) }).transform(({ evals }) => evals),
  z.array(z.unknown()),
]);

/** The format has no categories, so they are read from the wording unless an entry adds its own. */
function categoryOf({ category, name, expected_output: outcome }: EvalEntry): FunctionalCategory {
  const stated = FUNCTIONAL_CATEGORIES.find(({ id }) => id === category);
  if (stated) return stated.id;
  const wording = `${category} ${name} ${outcome}`;
  if (/\b(?:error[- _](?:message|handling)|gracefully|refus(?:es?|al)|malformed|corrupt(?:ed)?)\b/i.test(wording))
    return "error-handling";
  return /\b(?:edge[- _]cases?|boundary|empty (?:file|input|list))\b/i.test(wording) ? "edge-cases" : "happy-path";
}

function taskOf(entry: EvalEntry, skill: SkillFiles): Task | null {
  const stated = [...entry.expectations, ...entry.assertions].filter((text) => text.trim());
  const expectations = stated.length > 0 ? stated : [entry.expected_output].filter((text) => text.trim());
  if (expectations.length === 0 || entry.prompt === "") return null;
  const inputs = entry.files.slice(0, TASK_LIMITS.files).map((written) => {
    const file = path.posix.normalize(written.replaceAll("\\", "/"));
    return { path: file, text: textOf(skill, file) ?? textOf(skill, `evals/${file}`) };
  });
  return {
    category: categoryOf(entry),
    source: "evals",
    prompt: clip(entry.prompt, TASK_LIMITS.promptCharacters),
    expectations: expectations
      .slice(0, TASK_LIMITS.expectations)
      .map((text) => clip(text, TASK_LIMITS.expectationCharacters)),
    files: inputs.flatMap(({ path, text }) => (text === undefined ? [] : [{ path, text }])),
    missingFiles: inputs.filter(({ text }) => text === undefined).map(({ path }) => clip(path, 200)),
  };
}

function entriesIn(text: string): unknown[] | null {
  try {
    return fileSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

interface OwnTasks {
  tasks: Task[];
  /** What could not be used, and why. */
  problem: string | null;
}

function tasksFrom(skill: SkillFiles, entries: (EvalEntry | null)[], what: string, need: string): OwnTasks {
  const tasks = entries.flatMap((entry) => (entry && taskOf(entry, skill)) ?? []).slice(0, MAX_EVALS);
  const cause = tasks.length === MAX_EVALS ? `at most ${MAX_EVALS} are run` : `each needs ${need}`;
  const problem = `${tasks.length} of the ${entries.length} ${what} were used: ${cause}.`;
  return { tasks, problem: tasks.length < entries.length ? problem : null };
}

/** The skill's own tasks: skill-creator's, or else the cases of `claude plugin eval`. */
export function readEvals(skill: SkillFiles): OwnTasks {
  const text = textOf(skill, EVALS_FILE);
  if (text === undefined) {
    const need = "a prompt and an llm, regex or file_exists grader, and no scaffold script or history";
    return tasksFrom(skill, readPluginEvals(skill), "cases in evals/", need);
  }
  const entries = entriesIn(text)?.map((entry) => evalSchema.safeParse(entry).data ?? null);
  if (!entries)
    return { tasks: [], problem: `${EVALS_FILE} is not JSON with an "evals" list, so tasks were generated.` };
  return tasksFrom(skill, entries, `entries in ${EVALS_FILE}`, "a prompt and an expectation");
}
