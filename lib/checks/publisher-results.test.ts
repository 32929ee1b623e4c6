import { expect, test } from "vitest";
import { publisherResultsSchema } from "@/lib/model/publisher-results";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { readPublisherResults } from "./publisher-results";

const read = (files: Record<string, string>) =>
  readPublisherResults(parsedSkillOf({ "SKILL.md": skillText(), ...files }));
const rate = (mean: unknown) => ({ pass_rate: { mean } });
const summary = { with_skill: rate(0.875), without_skill: rate(0.5) };
const benchmark = (fields: object = {}) => JSON.stringify({ run_summary: summary, ...fields }, null, 2);

test("skill-creator's pass rates are read, with the model, day and number of tasks", () => {
  const metadata = {
    skill_name: "sample-skill",
    executor_model: "m-1",
    timestamp: "2026-03-02T09:00Z",
    evals_run: [1, 2],
  };
  const found = read({ "evals/benchmark.json": `\uFEFF${benchmark({ metadata }).replaceAll("\n", "\r\n")}` });
  expect(publisherResultsSchema.parse(found)).toEqual({
    format: "skill-creator",
    file: "evals/benchmark.json",
    date: "2026-03-02",
    tasks: 2,
    results: [{ measure: "Pass rate", agent: "m-1", withSkill: 87.5, withoutSkill: 50, gain: 37.5, line: 2 }],
  });
});

test("the last iteration is shown, without the script's placeholders", () => {
  const text = benchmark({ metadata: { skill_name: "<skill-name>", executor_model: "<model-name>" } });
  const found = read({ "runs/iteration-9/benchmark.json": text, "runs/iteration-10/benchmark.json": text });
  expect(found?.file).toBe("runs/iteration-10/benchmark.json");
  expect(found?.results[0]).not.toHaveProperty("agent");
});

test.each([
  ["broken JSON", "{"],
  ["null", "null"],
  ["two versions of the skill", benchmark({ run_summary: { with_skill: rate(1), old_skill: rate(0.5) } })],
  ["another skill's results", benchmark({ metadata: { skill_name: "tides" } })],
  ["a rate that is no share", benchmark({ run_summary: { ...summary, with_skill: rate(87) } })],
  [
    "a baseline that never ran",
    benchmark({ runs: [{ configuration: "with_skill" }], run_summary: { ...summary, without_skill: rate(0) } }),
  ],
])("no claim is made of %s", (_, text) => {
  expect(read({ "benchmark.json": text })).toBeUndefined();
});

test("NVIDIA's table of scores and uplifts gives each agent's baseline", () => {
  const text = `- Evaluation date: 2026-06-01\n- Dataset: 4 evaluation tasks\n
| Dimension | Num | \`first\` | Second (\`model-2\`) |\n|---|---|---|---|
| Discoverability | 4 | 90% (+80%) | 90% (+80%) |\n| Effectiveness | 4 | 60% (+25%) | 70% (-5%) |`;
  expect(read({ "BENCHMARK.md": text })).toMatchObject({
    format: "nvidia",
    date: "2026-06-01",
    tasks: 4,
    results: [
      { agent: "first", withSkill: 60, withoutSkill: 35, gain: 25, line: 7 },
      { agent: "Second", withSkill: 70, withoutSkill: 75, gain: -5, line: 7 },
    ],
  });
});

test("its table of baselines and scores leaves out an agent that has none", () => {
  const table = (cell: string) => `| Measure | A | B |\n|---|---|---|\n| Effectiveness | Not available | ${cell} |`;
  expect(read({ "BENCHMARK.md": table("40% → 40% (±0 points)") })?.results).toEqual([
    { measure: "Effectiveness", agent: "B", withSkill: 40, withoutSkill: 40, gain: 0, line: 3 },
  ]);
  expect(read({ "BENCHMARK.md": table("N/A") })).toBeUndefined();
});
