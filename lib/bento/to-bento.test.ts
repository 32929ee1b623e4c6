import { describe, expect, it } from "vitest";
import { NOT_TESTED_MESSAGE, notTested, OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import { MODES } from "@/lib/model/labels";
import { rescore, withFitChoice } from "@/lib/scoring/verdict";
import { evaluationOf } from "@/test/support/evaluations";
import { exampleEvaluation, richEvaluation } from "@/test/support/rich-evaluation";
import { SIZE_OF_LEVEL } from "./importance";
import { bentoSchema, levelSchema } from "./schema";
import { toBento } from "./to-bento";

const blockOf = (evaluation: Evaluation, id: string) => toBento(evaluation).blocks.find((block) => block.id === id)!;
const idsOf = (evaluation: Evaluation) => toBento(evaluation).blocks.map(({ id }) => id);
const textOf = (value: unknown) => JSON.stringify(value);
const quoted = (text: string) => JSON.stringify(text).slice(1, -1);

async function withScores(scores: number[]) {
  const evaluation = await exampleEvaluation("strong");
  const dimensions = evaluation.quality!.dimensions.map((dimension, index) => ({ ...dimension, score: scores[index] }));
  const total = scores.reduce((sum, score) => sum + score);
  return rescore({ ...evaluation, quality: { ...evaluation.quality!, dimensions, total } });
}

describe.each(["strong", "weak", "broken", "unsafe"] as const)("the %s example", (example) => {
  it.each(MODES)("meets the format in %s mode", async (mode) => {
    const report = toBento(await exampleEvaluation(example, { mode }));
    expect(bentoSchema.parse(report)).toEqual(report);
    expect(textOf(report)).not.toMatch(/\b[DG][1-8]\b|undefined|NaN/);

    const [header, ...blocks] = report.blocks;
    expect(header).toMatchObject({ id: "header", layout: { size: "prominent" } });
    expect(new Set(blocks.map(({ id }) => id)).size).toBe(blocks.length);
    const ranks = blocks.map(({ importance }) => levelSchema.options.indexOf(importance.level));
    expect(ranks).toEqual(ranks.toSorted());
    for (const {
      importance: { level },
      layout,
      content,
      visual_asset,
    } of blocks) {
      expect(layout?.size).toBe(SIZE_OF_LEVEL[level]);
      if (level === "critical") expect(visual_asset?.generation?.style_preset).toBe("warning");
      if (level === "minor") expect([Object.keys(content), visual_asset]).toEqual([["headline"], undefined]);
    }
  });
});

describe("toBento", () => {
  it("adds each mode's blocks", async () => {
    const fit = ["environment-compatibility", "audience-fit", "combined-score"];
    const tests = ["activation-reliability", "functional-testing"];
    const [plain, semi, full] = await Promise.all(
      MODES.map(async (mode) => idsOf(await exampleEvaluation("strong", { mode }))),
    );
    expect(plain).toEqual(
      expect.arrayContaining([
        "basic-checks",
        "expert-knowledge",
        "quality-overview",
        "verdict",
        "security-assessment",
        "benchmark",
      ]),
    );
    expect(plain.filter((id) => [...fit, ...tests].includes(id))).toEqual([]);
    expect(semi.filter((id) => [...fit, ...tests].includes(id)).sort()).toEqual(fit.toSorted());
    expect(full).toEqual(expect.arrayContaining([...fit, ...tests]));
  });

  it.each([
    [[5, 4, 3, 4], "critical"],
    [[6, 5, 3, 5], "notable"],
    [[12, 9, 6, 9], "normal"],
    [[16, 12, 8, 12], "minor"],
    [[20, 5, 3, 5], "notable"],
  ])("sets the first dimension's level from %j to %s", async (scores, level) => {
    expect(blockOf(await withScores(scores), "expert-knowledge").importance.level).toBe(level);
  });

  it("celebrates an excellent verdict and gives the others a badge", async () => {
    expect(blockOf(await withScores([20, 15, 10, 15]), "verdict").visual_asset?.generation?.style_preset).toBe(
      "celebration",
    );
    expect(blockOf(await withScores([12, 9, 6, 9]), "verdict").visual_asset).toEqual({
      type: "badge",
      fallback: { text: "Acceptable" },
    });
  });

  it("shows no score after a failed gate, but the cause, its line and the fix", async () => {
    const evaluation = await exampleEvaluation("broken", { mode: "full" });
    const { meta, blocks } = toBento(evaluation);
    expect(meta).toMatchObject({ totalScore: 0, scored: false, gatesPassed: false });
    expect(blocks[0].visual_asset).toBeUndefined();
    expect(blocks.filter(({ type }) => type === "score")).toEqual([]);
    expect(idsOf(evaluation)).toEqual(
      expect.arrayContaining(["evaluation-halted", "craft-grade", "security-assessment"]),
    );
    const [failure] = evaluation.gates.results.find(({ id }) => id === "name")!.failures;
    expect(blockOf(evaluation, "gate-name")).toMatchObject({
      content: { detail: failure.message, action: failure.fix },
      citations: [{ file: "SKILL.md", line: failure.line }],
    });
  });

  it("puts high findings first, grouped by rule", async () => {
    const evaluation = await exampleEvaluation("unsafe");
    const high = evaluation.security.findings.find(({ severity }) => severity === "high")!;
    const findings = [high, { ...high, line: 99, authorNote: "On purpose" }];
    const block = toBento({ ...evaluation, security: { ...evaluation.security, findings } }).blocks[1];
    expect(block).toMatchObject({
      id: "security-assessment",
      importance: { level: "critical" },
      panels: [{ items: [{ text: high.message, fix: high.fix, citations: [{ line: high.line }, { line: 99 }] }] }],
    });
    expect(block.content.evidence?.[0]).toContain(`${high.file}:${high.line}`);
    expect(textOf(block)).toContain("On purpose");
  });

  it("says that nothing was found, never that a skill is safe", async () => {
    const block = blockOf(await exampleEvaluation("weak"), "security-assessment");
    expect(block.content.headline).toBe("Nothing found in 1 file");
    expect(textOf(block)).not.toMatch(/\bsafe\b/i);
  });

  it("does not call an incomplete scan clean", async () => {
    const evaluation = await exampleEvaluation("weak");
    const files = [
      ...evaluation.security.coverage.files,
      { path: "bin/tool", scanned: false, reason: "A binary", matters: true },
    ];
    const partial = rescore({
      ...evaluation,
      security: {
        ...evaluation.security,
        status: "incomplete",
        passed: false,
        coverage: { total: 2, scanned: 1, files },
      },
    });
    expect(blockOf(partial, "security-assessment").content.headline).toBe("The scan is incomplete");
    expect(blockOf(partial, "coverage").panels).toMatchObject([{ items: [{ title: "bin/tool", text: "A binary" }] }]);
  });

  it("leaves what was not run out of the gauge, and never shows it as zero", async () => {
    const evaluation = await exampleEvaluation("strong", { mode: "full" });
    expect(blockOf(evaluation, "header").visual_asset?.chart_data?.data.max).toBe(110);
    expect(blockOf(evaluation, "functional-testing")).toMatchObject({
      status: "not-run",
      content: { detail: evaluation.functional.reason },
    });
    expect(blockOf(evaluation, "functional-testing").figure).toBeUndefined();
  });

  it("does not recommend a skill that cannot run in the chosen environment", async () => {
    const evaluation = withFitChoice(await withScores([20, 15, 10, 15]), { mode: "semi-static" });
    const environment = { id: "web", score: 2, support: "blocked", reason: "It needs a shell." } as const;
    const blocked = rescore({ ...evaluation, fit: { ...evaluation.fit, environment } });
    expect(blockOf(blocked, "header").panels?.[0]).toMatchObject({
      items: [{ title: "Not for your setup (Web chat). It needs a shell.", tone: "error" }],
    });
  });

  it("tells an outage from a miss, under SkillTester's own message", async () => {
    const evaluation = await exampleEvaluation("strong");
    const [outage, miss] = (["unavailable", "no-match"] as const).map((reason) =>
      blockOf({ ...evaluation, benchmark: notTested(reason) }, "benchmark"),
    );
    expect([outage.content.detail, miss.content.detail]).toEqual([NOT_TESTED_MESSAGE, NOT_TESTED_MESSAGE]);
    expect(outage.content.headline).not.toBe(miss.content.headline);
    expect(outage.visual_asset?.chart_data).toBeUndefined();
  });

  it("holds every reason, fix, prompt and transcript of a full evaluation", async () => {
    const evaluation = await richEvaluation();
    const { quality, grade, advice, content, fit, triggers, functional, judgement, benchmark } = evaluation;
    const report = toBento(evaluation);
    const dimensions = [...quality!.dimensions, ...grade.dimensions, ...judgement!.grade!.dimensions];
    const expected = [
      ...[
        ...dimensions,
        ...content.sections,
        ...fit.environments,
        ...fit.users,
        content.pattern,
        content.freedom,
        triggers,
      ].map(({ reason }) => reason),
      ...dimensions.flatMap(({ evidence, contributions = [] }) => [
        ...evidence.map(({ quote }) => quote),
        ...contributions.map(({ label }) => label),
      ]),
      ...advice.fixes.map(({ detail }) => detail),
      ...triggers.cases.map(({ prompt }) => prompt),
      ...functional.tasks[0].withSkill.transcript.map(({ text }) => text),
      ...judgement!.notes,
      ...benchmark.warnings!,
      advice.expertAnswer,
      judgement!.model,
      OLDER_VERSION_MESSAGE,
    ];
    expect(bentoSchema.parse(report)).toEqual(report);
    expect(expected.filter((text) => !textOf(report).includes(quoted(text)))).toEqual([]);
    expect(blockOf(evaluation, "craft-grade").visual_asset?.chart_data?.data).toMatchObject({
      others: [{ name: "Model-judged" }],
    });
  });

  it.each(["", "no frontmatter", `---\nname: ${"技能 🎉 ".repeat(60)}\ndescription: <b>x</b>\n---\n`])(
    "gives a valid report for %j",
    async (text) => {
      expect(bentoSchema.safeParse(toBento(await evaluationOf(text))).error).toBeUndefined();
    },
  );
});

it("counts trigger prompts as the score does, without those that may go either way", async () => {
  const evaluation = await exampleEvaluation("strong", { mode: "full" });
  const [first] = evaluation.triggers.cases;
  const cases = [
    { ...first, expected: "trigger", passed: true },
    { ...first, expected: "no-trigger", passed: false },
    { ...first, expected: "maybe", passed: true },
  ];
  const block = blockOf({ ...evaluation, triggers: { ...evaluation.triggers, cases } }, "trigger-prompts");
  expect(block.content.headline).toBe("1 of 2 prompts went as expected");
});
