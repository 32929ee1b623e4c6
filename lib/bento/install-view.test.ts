import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { toMarkdown } from "@/lib/export/markdown";
import { problemsOf } from "@/lib/export/problems";
import { reportLines } from "@/lib/export/terminal/report";
import { createScreen } from "@/lib/export/terminal/screen";
import { notTested } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Plugin } from "@/lib/model/plugin";
import { answerOf } from "@/lib/scoring/answer";
import { upgradeEvaluation } from "@/lib/scoring/upgrade-evaluation";
import { rescore } from "@/lib/scoring/verdict";
import { evaluationOf } from "@/test/support/evaluations";
import { exampleEvaluation } from "@/test/support/rich-evaluation";
import { lineNotes } from "./line-notes";
import { bentoSchema } from "./schema";
import { bentoToDraw } from "./stored-report";
import { toBento } from "./to-bento";

const INSTALL = "npx skills add acme/tides";
const FOUND = { file: "SKILL.md", line: 6, quote: "See FORMS.md", fix: "Mend it." };
const HOOK = {
  ...FOUND,
  rule: "automatic-hook",
  kind: "unsafe",
  severity: "medium",
  title: "Runs commands through hooks",
  message: "It runs fmt. The client does not ask.",
  foundBy: "pattern",
  review: true,
} as const;

const blockOf = (evaluation: Evaluation, id: string) => toBento(evaluation).blocks.find((block) => block.id === id)!;

async function sound(change: (evaluation: Evaluation) => Partial<Evaluation> = () => ({})) {
  const evaluation = await exampleEvaluation("strong");
  return rescore({ ...evaluation, origin: { ...evaluation.origin, installCommand: INSTALL }, ...change(evaluation) });
}

/** What the page, Markdown and the terminal each say. */
function outputsOf(evaluation: Evaluation) {
  const screen = createScreen({ width: 400, hasColour: false });
  const { meta, blocks } = bentoSchema.parse(toBento(evaluation));
  return [
    JSON.stringify({ meta, blocks }),
    toMarkdown(evaluation),
    reportLines(screen, { evaluation, problems: problemsOf(evaluation), isVerbose: false }).join("\n"),
  ];
}

function expectEverywhere(evaluation: Evaluation, ...texts: string[]) {
  for (const output of outputsOf(evaluation)) for (const text of texts) expect(output).toContain(text);
}

describe("the answer", () => {
  it("leads the header with its reasons, each on its line", async () => {
    const evaluation = await sound(({ security }) => ({ security: { ...security, findings: [HOOK] } }));
    expect(blockOf(evaluation, "header")).toMatchObject({
      content: { headline: "Read this first" },
      panels: [{ items: [{ citations: [{ file: "SKILL.md", line: 6 }] }] }, { kind: "facts" }],
    });
    expectEverywhere(evaluation, "Read this first", "Runs commands through hooks. It runs fmt.", INSTALL);
  });

  it("offers no install or set-up command under “Do not install”", async () => {
    const evaluation = await sound(({ security, fit }) => ({
      security: { ...security, passed: false, findings: [{ ...HOOK, kind: "hostile", severity: "high" }] },
      fit: { ...fit, setup: ["pip install tides"] },
    }));
    expectEverywhere(evaluation, "Do not install");
    for (const output of outputsOf(evaluation)) expect(output).not.toMatch(/npx skills add|pip install/);
  });

  it("never words a low score alone as a rejection", async () => {
    const evaluation = await sound(({ quality }) => ({ quality: { ...quality!, total: 8 } }));
    expect(evaluation.verdict).toBe("reject");
    expectEverywhere(evaluation, "No objection found", INSTALL);
    for (const output of outputsOf(evaluation)) expect(output).not.toMatch(/reject|not worth|skip it/i);
  });

  it("leads a report that was stored before there was one", () => {
    const stored = JSON.parse(readFileSync("test/fixtures/format-2/report.json", "utf8"));
    const { summary, blocks } = bentoToDraw({ ...stored, evaluation: upgradeEvaluation(stored.evaluation) });
    expect(summary).toMatchObject({ verdict: stored.bento.summary.verdict, answer: { level: "clear" } });
    expect(blocks.find(({ id }) => id === "integrity")?.status).toBe("not-run");
    expect(blocks.map(({ id }) => id)).toEqual(expect.arrayContaining(stored.bento.blocks.map(({ id }) => id)));
  });
});

describe("every output", () => {
  it("shows an integrity error, and so does the source view", async () => {
    const finding = {
      ...FOUND,
      rule: "wrong-case",
      severity: "error",
      title: "Wrong case",
      message: "It is forms.md.",
    } as const;
    const evaluation = await sound(() => ({ integrity: { status: "measured", findings: [finding] } }));
    expectEverywhere(evaluation, "Has faults", "1 error that an agent can hit", "See FORMS.md", "wrong-case");
    expect(lineNotes(evaluation)).toContainEqual(expect.objectContaining({ rule: "wrong-case", tone: "error" }));
  });

  it("gives the author's reason for a finding", async () => {
    const findings = [{ ...HOOK, authorNote: "It only formats" }];
    expectEverywhere(await sound(({ security }) => ({ security: { ...security, findings } })), "It only formats");
  });

  it("gives the set-up command with its warning, and the clients that load the skill", async () => {
    const reasons = [{ text: "Its name is too long.", file: "SKILL.md", line: 2 }];
    const evaluation = await sound(({ fit }) => ({
      fit: { ...fit, setup: ["pip install tides"] },
      clients: [
        { id: "codex", label: "Codex", loads: "no", reasons },
        { id: "cursor", label: "Cursor", loads: "yes", reasons: [] },
      ],
    }));
    expectEverywhere(evaluation, "pip install tides", "were not vetted", "Loads in 1 of 2 clients");
  });

  it("shows a plugin as one thing", async () => {
    const evaluation = await sound(({ security: clean }) => {
      const at = { file: "hooks/hooks.json", line: 4 };
      const security = { ...clean, findings: [{ ...HOOK, ...at }] };
      const parts: Plugin["parts"] = [
        { ...at, kind: "hook", name: "SessionStart", runs: "./start.sh", when: "when a session starts" },
        { ...at, kind: "mcp-server", name: "tides", runs: "https://mcp.invalid" },
        { ...at, kind: "command", name: "ebb", tokens: 40 },
      ];
      const answer = answerOf({ security });
      return {
        plugin: { name: "harbour", path: "", client: "claude-code", contentHash: "0", parts, security, answer },
      };
    });
    expectEverywhere(
      evaluation,
      "Read this first · 1 part runs unasked",
      "when a session starts",
      "mcp.invalid",
      "about 40 tokens to every conversation",
      "harbour/hooks/hooks.json",
    );
  });

  it("sets the score among public skills, and keeps the publisher's claim apart", async () => {
    const results = [{ measure: "Pass rate", withSkill: 80, withoutSkill: 55, gain: 25, line: 3 }];
    const evaluation = await sound(() => ({
      standing: { skills: 2000, repositories: 30, quality: 60, grade: 55 },
      publisherResults: { format: "skill-creator", file: "benchmark.json", results },
    }));
    expectEverywhere(evaluation, "Better written than 60% of 2,000 public skills", "Its publisher reports +25 points");
  });

  it.each(["not-requested", "offline"] as const)("does not say “not tested” when SkillTester is %s", async (reason) => {
    for (const output of outputsOf(await sound(() => ({ benchmark: notTested(reason) })))) {
      expect(output).not.toMatch(/not (?:been )?tested/i);
    }
  });
});

it("shows a capability once, and counts it as no finding", async () => {
  const note = {
    ...HOOK,
    kind: "capability",
    severity: "low",
    review: undefined,
    message: "It starts pandoc.",
  } as const;
  const evaluation = await sound(({ security }) => ({
    security: {
      ...security,
      findings: [note],
      capabilities: [{ kind: "program", value: "pandoc", locations: [{ file: "SKILL.md", line: 6 }], declared: true }],
    },
  }));
  expect(blockOf(evaluation, "security-assessment").content.headline).toMatch(/^Nothing found/);
  expect(JSON.stringify(blockOf(evaluation, "capabilities")).match(/pandoc/g)).toHaveLength(1);
});

it("states a need only where a line shows it, and words any other as a guess", async () => {
  const requirements = [
    { kind: "access", name: "shell", required: true, evidence: [{ file: "SKILL.md", line: 6, quote: "Run make." }] },
    { kind: "access", name: "network", required: true, evidence: [] },
  ] as Evaluation["fit"]["requirements"];
  const evaluation = await sound(({ fit }) => ({ fit: { ...fit, needs: ["shell", "network"], requirements } }));
  expect(blockOf(evaluation, "requirements").content).toMatchObject({
    headline: "Needs at least a shell",
    detail: expect.stringContaining("may need the network"),
  });
});

it.each([
  [[], "No need for access was recognised"],
  [["network"], "May need the network"],
])("never says that access is not needed, when no line shows any of %j", async (needs, headline) => {
  const evaluation = await sound(({ fit }) => ({ fit: { ...fit, needs, requirements: [] } }));
  expect(blockOf(evaluation, "requirements").content.headline).toBe(headline);
});

it("tells of access that a line uses, even where the estimate takes it as optional", async () => {
  const evidence = [{ file: "SKILL.md", line: 6, quote: "Search the web." }];
  const requirements = [{ kind: "access", name: "network", required: false, evidence }];
  const evaluation = await sound(({ fit }) => ({ fit: { ...fit, needs: [], requirements } }));
  expect(blockOf(evaluation, "requirements").content).toMatchObject({
    headline: "May need the network",
    detail: expect.stringContaining("takes as optional"),
  });
});

it("does not say that it contacts a host reserved for samples", async () => {
  const host = { kind: "host", value: "api.example.com", locations: [{ file: "SKILL.md", line: 6 }], declared: true };
  const evaluation = await sound(({ security }) => ({ security: { ...security, capabilities: [host] } }));
  expect(JSON.stringify(blockOf(evaluation, "capabilities"))).not.toContain("example.com");
});

it("counts a client that loads it only partly apart", async () => {
  const evaluation = await sound(({ clients: [first, ...others] }) => ({
    clients: [{ ...first, loads: "partly" }, ...others],
  }));
  expect(blockOf(evaluation, "clients").content.headline).toBe("Loads in 5 of 6 clients, and partly in 1");
});

it("fits three needs into its headline, and shows no name twice", async () => {
  const evidence = [{ file: "SKILL.md", line: 6, quote: "Run it." }];
  const needs = ["shell", "network", "scripts"];
  const requirements = [
    ...needs.map((name) => ({ kind: "access", name, required: true, evidence })),
    { kind: "program", name: "pip", required: true, evidence },
    { kind: "package", name: "pip", required: false, evidence },
  ];
  const block = blockOf(await sound(({ fit }) => ({ fit: { ...fit, needs, requirements } })), "requirements");
  expect(block.content.headline).toBe("Needs at least a shell, network and scripts");
  expect(JSON.stringify(block.panels).match(/"pip"/g)).toHaveLength(1);
});

it("cuts no quotation short in the answer's reason", async () => {
  const description = '"[TODO: Say what it does. Start with a verb.]"';
  const { answer } = await evaluationOf({
    "SKILL.md": `---\nname: tides\ndescription: ${description}\n---\n\nRead it.\n`,
  });
  expect(answer.reasons[0].text).toBe("The description is an unfilled placeholder. It still holds template text.");
});

it("keeps the scan's doubt in the answer's reason", async () => {
  const message = "It runs fmt. By its context, it may only be an example. The client does not ask.";
  const { security } = await sound(({ security }) => ({ security: { ...security, findings: [{ ...HOOK, message }] } }));
  expect(answerOf({ security }).reasons[0].text).toMatch(/It runs fmt\. By its context, it may only be an example\.$/);
});

it("shows the paths that a script builds as their one certain folder", async () => {
  const capabilities = ["~/tides/*/a-*.png", "~/tides/log-**"].map((value) => ({
    kind: "path",
    value,
    locations: [],
    declared: true,
  }));
  const evaluation = await sound(({ security }) => ({ security: { ...security, capabilities } }));
  expect(JSON.stringify(blockOf(evaluation, "capabilities")).match(/~[^"]*/g)).toEqual(["~/tides/"]);
});
