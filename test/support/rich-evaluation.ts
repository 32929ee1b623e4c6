import { EXAMPLES, type Example } from "@/lib/examples/examples";
import { OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import type { AgentRun } from "@/lib/model/functional";
import type { Options } from "@/lib/model/options";
import { rescore } from "@/lib/scoring/verdict";
import { evaluationOf } from "./evaluations";

export function exampleEvaluation(id: Example["id"], options: Partial<Options> = {}) {
  const { files } = EXAMPLES.find((example) => example.id === id)!;
  return evaluationOf(Object.fromEntries(files.map(({ path, text }) => [path, text])), options);
}

function run(met: boolean): AgentRun {
  return {
    outcome: "graded",
    expectations: [{ text: "Builds the index concurrently", met, why: met ? "It did." : "It locked the table." }],
    transcript: [
      { role: "user", text: "Index the orders table." },
      { role: "command", text: "cat schema.sql" },
      { role: "output", text: "CREATE TABLE orders ();" },
      { role: "agent", text: "Here is the migration." },
    ],
    tokens: 1200,
    seconds: 4.2,
  };
}

/** The strong example with every part filled in that takes a model or SkillTester. */
export async function richEvaluation(): Promise<Evaluation> {
  const base = await exampleEvaluation("strong", { mode: "full" });
  const judged = <Rubric extends NonNullable<Evaluation["quality"]>>(rubric: Rubric): Rubric => ({
    ...rubric,
    status: "model-judged",
    total: rubric.dimensions.length * 7,
    dimensions: rubric.dimensions.map((dimension) => ({ ...dimension, score: 7, reason: "The model's reason." })),
  });
  return rescore({
    ...base,
    judgement: {
      status: "model-judged",
      model: "anthropic/test-model",
      quality: judged(base.quality!),
      grade: judged(base.grade),
      tokensUsed: 5400,
      notes: ["One trigger run timed out."],
    },
    functional: {
      status: "model-judged",
      score: 8,
      max: 20,
      attainable: 8,
      reason: "One task ran.",
      categories: [
        { id: "happy-path", label: "Happy path", score: 8, max: 8 },
        { id: "edge-cases", label: "Edge cases", score: null, max: 6 },
      ],
      tasks: [
        { category: "happy-path", prompt: "Index the orders table.", withSkill: run(true), withoutSkill: run(false) },
      ],
      taskSource: "generated",
      gain: 100,
    },
    benchmark: {
      status: "older-version",
      message: OLDER_VERSION_MESSAGE,
      overall: 81.5,
      utility: 74,
      security: 96,
      summary: "It helped on most tasks.",
      tested: { source: "acme", name: base.skill.name, description: "Plans old migrations." },
      descriptionDiff: [
        { kind: "same", text: "Plans " },
        { kind: "removed", text: "old" },
        { kind: "added", text: "safe" },
        { kind: "same", text: " migrations." },
      ],
      warnings: ["SkillTester records another source."],
    },
  });
}
