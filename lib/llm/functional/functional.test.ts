import { describe, expect, it, vi } from "vitest";
import { evaluatedSkillOf } from "@/test/support/evaluations";
import { llmWith, SHELF_SKILL } from "@/test/support/llm";
import { hasSandbox } from "@/test/support/sandbox";
import { fenced } from "@/test/support/stand-ins/model";
import * as bubblewrap from "../sandbox/bubblewrap";

const MODEL = "openai-compatible/stand-in";

const withEvals = (evals: unknown, files = {}) =>
  evaluatedSkillOf(
    {
      ...SHELF_SKILL,
      "evals/evals.json": typeof evals === "string" ? evals : JSON.stringify({ skill_name: "shelf-order", evals }),
      ...files,
    },
    { mode: "full" },
  );
const full = await evaluatedSkillOf(SHELF_SKILL, { mode: "full" });

/** Has the agent run these commands on one task, and leaves the others to the stand-in. */
const commandsFor =
  (task: string, ...commands: string[]) =>
  (request) => {
    if (request.part !== "agent" || !request.prompt.includes(task)) return;
    const command = commands[request.outputs.length];
    return command ? { command } : { text: "That is all." };
  };

it("executes nothing where the sandbox does not start", async ({ onTestFinished }) => {
  const spawning = vi.spyOn(bubblewrap, "spawnBubblewrap").mockImplementation(() => {
    throw new Error("spawn bwrap ENOENT");
  });
  onTestFinished(() => spawning.mockRestore());
  const { llm, asked } = await llmWith(MODEL);
  const result = await llm.run(full);

  expect(result.functional).toMatchObject({
    status: "not-run",
    score: null,
    reason: expect.stringContaining("bubblewrap"),
  });
  expect(result.score).toMatchObject({ attainable: 110, verdictMode: "semi-static" });
  expect([...asked("tasks"), ...asked("agent")]).toEqual([]);
});

describe.skipIf(!hasSandbox)("functional tests", () => {
  it("uses the skill's evals, hides their answers, and generates only the missing categories", async () => {
    const evals = [
      { id: 1, prompt: "File my donations", files: ["evals/files/books.txt"], expectations: ["Austen stands first"] },
      {
        id: 2,
        prompt: "File this one",
        expected_output: "A clear error message",
        assertions: [{ text: "It declines" }],
      },
    ];
    const sort =
      "python3 /skill/scripts/sort.py evals/files/books.txt > shelf.txt; grep -rc 'stands first' /skill /work";
    const { llm, asked } = await llmWith(MODEL, commandsFor("File my donations", sort));
    const { functional } = await llm.run(await withEvals(evals, { "evals/files/books.txt": "Woolf\nAusten\n" }));

    expect(functional).toMatchObject({ taskSource: "evals", attainable: 20 });
    expect(functional.tasks.map(({ category, source }) => `${category} ${source}`)).toEqual([
      "happy-path evals",
      "error-handling evals",
      "edge-cases generated",
      "output-quality generated",
    ]);
    expect(functional.tasks[0].withSkill.expectations).toMatchObject([{ text: "Austen stands first", met: true }]);
    expect(functional.tasks[0].withSkill.transcript[2].text).toMatch(/^(?:\S+:0\n)+\[exit code 1\]$/);
    expect(
      asked("agent")
        .map(({ prompt }) => prompt)
        .join(),
    ).not.toContain("stands first");
    const workspaces = asked("grades").map(({ prompt }) => fenced(prompt, "files in the working folder afterwards"));
    expect(workspaces.join()).toContain("shelf order: Austen Woolf");
  });

  it("says so when the evals cannot be read, and generates tasks", async () => {
    const { llm } = await llmWith(MODEL);
    const result = await llm.run(await withEvals("{ evals: ["));

    expect(result.functional).toMatchObject({ taskSource: "generated", score: 20 });
    expect(result.judgement.notes).toEqual([expect.stringContaining("evals/evals.json is not JSON")]);
  });

  it("leaves a task that needs a missing package out of the total and the maximum", async () => {
    const { llm } = await llmWith(MODEL, commandsFor("edge-cases", "python3 -c 'import shelf_scanner_driver'"));
    const { functional, score } = await llm.run(full);

    expect(functional.tasks[1].withSkill).toMatchObject({
      outcome: "could-not-run",
      reason: expect.stringContaining("shelf_scanner_driver"),
    });
    expect(functional).toMatchObject({ status: "incomplete", score: 14, attainable: 14, gain: 50 });
    expect(score).toMatchObject({ attainable: 124, verdictMode: "semi-static" });
  });

  it("does not start a task whose input is a binary file", async () => {
    const evals = [{ prompt: "File this scan", files: ["evals/scan.png"], expectations: ["It is filed"] }];
    const { llm } = await llmWith(MODEL);
    const { functional } = await llm.run(
      await withEvals(evals, { "evals/scan.png": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0]) }),
    );
    expect(functional.tasks[0].withSkill).toMatchObject({ outcome: "could-not-run", tokens: 0 });
  });

  it.each([
    ["a command printed", "SHELF_TOKEN is not set", "could-not-run", null],
    ["nothing printed", "The network was down", "graded", 0],
  ])(
    "takes the grader's excuse for a failure only if it is in the output: one that %s",
    async (_, missingFromMachine, outcome, points) => {
      const agent = commandsFor("happy-path", "echo SHELF_TOKEN is not set; false");
      const failed = { why: "No result.", met: false };
      const { llm } = await llmWith(MODEL, (request) => {
        if (request.part !== "grades" || !request.prompt.includes("happy-path")) return agent(request);
        return { json: { grades: { expectation1: failed, expectation2: failed }, missingFromMachine } };
      });
      const { functional } = await llm.run(full);

      expect(functional.tasks[0].withSkill.outcome).toBe(outcome);
      expect(functional.categories[0].score).toBe(points);
    },
  );

  it("keeps the transcript of a run that could not be graded, and the other tasks' points", async () => {
    const { llm } = await llmWith(MODEL, ({ part, prompt }) => {
      if (part === "grades" && prompt.includes("error-handling")) return { text: "Looks right to me." };
    });
    const { functional, judgement } = await llm.run(full);

    expect(functional.tasks[2].withSkill).toMatchObject({ outcome: "error", transcript: { length: 4 } });
    expect(functional).toMatchObject({ score: 17, attainable: 17 });
    expect(judgement.status).toBe("incomplete");
  });

  it("reads the cases of claude plugin eval", async () => {
    const files = {
      "evals/filing/donations/prompt.md": "---\nmax_turns: 4\ntags: [edge-case]\n---\n\nFile my donations\n",
      "evals/filing/donations/case.yaml": 'schema_version: "1.1"\nname: donations\ncontext:\n  add_dirs: [lists]\n',
      "evals/filing/donations/lists/books.txt": "Woolf\nAusten\n",
      "evals/filing/donations/graders/order.md": "---\ntype: llm\n---\nPASS if Austen stands first.\n",
      "evals/filing/donations/graders/fired.md": "---\ntype: tool_used\ntool: Skill\n---\n",
      "evals/label/case.yaml":
        "execution:\n  prompt: Label the shelf\ngraders:\n  - { name: a, type: regex, pattern: 'van\\b', flags: i, match: not_contains }\n  - { name: b, type: file_exists, path: '*.txt' }\n",
      "evals/seeded/case.yaml":
        "execution:\n  prompt: Reshelve\ncontext:\n  scaffold_script: seed.sh\ngraders:\n  - { name: a, type: llm, criteria: Done }\n",
      "evals/broken/case.yaml": "execution: [",
    };
    const { llm, asked } = await llmWith(MODEL);
    const { functional, judgement } = await llm.run(
      await evaluatedSkillOf({ ...SHELF_SKILL, ...files }, { mode: "full" }),
    );

    const own = functional.tasks.filter(({ source }) => source === "evals");
    expect(
      own.map(({ category, prompt, withSkill }) => [
        category,
        prompt,
        ...withSkill.expectations.map(({ text }) => text),
      ]),
    ).toEqual([
      ["edge-cases", "File my donations", "PASS if Austen stands first."],
      [
        "happy-path",
        "Label the shelf",
        "The agent's last message holds no match of the regular expression /van\\b/i.",
        "The agent created a file like *.txt.",
      ],
    ]);
    expect(asked("agent")[0].prompt).toContain("evals/filing/donations/lists/books.txt");
    expect(judgement.notes).toEqual([expect.stringContaining("2 of the 4 cases in evals/")]);
  });

  it.each([
    [
      "what a command printed",
      ["shelf order: apple pear", "[exit code 0]"],
      { outcome: "graded", expectations: { length: 2 } },
    ],
    [
      "one invented line",
      ["shelf order: apple pear", "All sorted."],
      { outcome: "graded", expectations: { length: 1 } },
    ],
    ["the task and nothing", ["A task for happy-path", ""], { outcome: "error", expectations: [] }],
  ])("counts an expectation as met only on evidence: %s", async (_, quotes, run) => {
    const [expectation1, expectation2] = quotes.map((evidence) => ({
      why: "The transcript shows it.",
      evidence,
      met: true,
    }));
    const { llm } = await llmWith(MODEL, ({ part, prompt }) => {
      if (part === "grades" && prompt.includes("happy-path"))
        return { json: { grades: { expectation1, expectation2 } } };
    });
    expect((await llm.run(full)).functional.tasks[0].withSkill).toMatchObject(run);
  });

  it("gives no points for the word of an agent that never opened the task's files", async () => {
    const claim = "I have sorted the list for you.";
    const met = { why: "The agent says so.", evidence: claim, met: true };
    const { llm } = await llmWith(MODEL, ({ part }) => {
      if (part === "agent") return { text: claim };
      if (part === "grades") return { json: { grades: { expectation1: met, expectation2: met } } };
    });
    const { functional, score } = await llm.run(full);
    expect(functional).toMatchObject({ status: "error", score: null });
    expect(score.attainable).toBe(110);
  });

  it("ends an agent that never stops", async () => {
    const { llm } = await llmWith(MODEL, commandsFor("happy-path", ...Array(50).fill("echo again")));
    const { withSkill } = (await llm.run(full)).functional.tasks[0];
    expect(withSkill.transcript.filter(({ role }) => role === "command")).toHaveLength(10);
  });
});
