import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { expect, it } from "vitest";
import { NOT_TESTED_MESSAGE, notTested, OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import { exampleFiles } from "@/test/support/example-files";
import { evaluationOf } from "@/test/support/evaluations";
import { skillText } from "@/test/support/skills";
import { toMarkdown } from "./markdown";

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];

it("gives the answer, both rubrics with every dimension, and SkillTester's status", async () => {
  const evaluation = await evaluationOf(exampleFiles("strong"));
  const markdown = toMarkdown({ ...evaluation, benchmark: notTested("no-match") });
  expect(markdown).toContain(`# ${evaluation.skill.name}\n\n**No objection found.**`);
  expect(markdown).toContain(`(estimated)\n\n**${evaluation.quality.total} of 60**`);
  for (const { label, score, max } of [...evaluation.quality.dimensions, ...evaluation.grade.dimensions]) {
    expect(markdown).toContain(`| ${label} | ${score}/${max} |`);
  }
  expect(markdown).toContain(NOT_TESTED_MESSAGE);
  expect(toMarkdown(evaluation)).not.toMatch(/not (?:been )?tested/i);
});

it("shows no score after a failed gate, and each failure with its line and fix", async () => {
  const evaluation = await evaluationOf(skillText(undefined, { name: "Not Valid" }));
  const markdown = toMarkdown(evaluation);
  expect(markdown).toContain("**Has faults.**");
  expect(markdown).not.toMatch(/\/60|of 60/);
  expect(markdown).toContain("- `SKILL.md:2` `name: Not Valid`");
  expect(markdown).toContain(evaluation.gates.results.flatMap(({ failures }) => failures)[0].fix);
});

it("says what was not run, and never shows a missing benchmark score as a number", async () => {
  const evaluation = await evaluationOf(exampleFiles("strong"), { mode: "full" });
  const benchmark = { status: "older-version", message: OLDER_VERSION_MESSAGE, overall: 60 } as const;
  const markdown = toMarkdown({ ...evaluation, benchmark });
  expect(markdown).toContain("Real tasks: not run");
  expect(markdown).toContain(`${OLDER_VERSION_MESSAGE}\n\nOverall 60, Utility not reported, Security not reported`);
});

it("lets a skill add no HTML, link, image or mention", async () => {
  const hostile = "<img src=x> [a](https://x.invalid) ![b](c) **d** @someone #12 | 中文 🍱";
  const text = skillText(`# ${hostile}\n\nNever ${hostile}.\n`, {
    name: JSON.stringify(hostile),
    description: JSON.stringify(hostile),
  });
  const nodes = nodesIn(
    remark()
      .use(remarkGfm)
      .parse(toMarkdown(await evaluationOf(text))),
  );
  expect(nodes.filter(({ type }) => ["html", "link", "image"].includes(type))).toEqual([]);
  expect(nodes.filter(({ type, value }) => type === "text" && /@someone|#12/.test(value))).toEqual([]);
  expect(nodes.some(({ value }) => value?.includes("中文 🍱"))).toBe(true);
});
