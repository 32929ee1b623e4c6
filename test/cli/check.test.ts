import { describe, expect, it, onTestFinished } from "vitest";
import { bentoSchema } from "@/lib/bento/schema";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import { evaluationSchema } from "@/lib/model/evaluation";
import { zipOf } from "../support/archives";
import { createWorkspace, UNSAFE_SCRIPT } from "../support/cli";
import { exampleFiles } from "../support/example-files";
import { skillText } from "../support/skills";
import { startModel } from "../support/stand-ins/model";

const PLAIN = { "plain/SKILL.md": skillText() };
const JSON_FORMAT = ["--format", "json"];

describe("exit codes", () => {
  it("passes a low score unless a floor is asked for", async () => {
    const { run } = createWorkspace(PLAIN);
    const plain = await run(["check", "plain"]);
    expect(plain).toMatchObject({ code: 0, stderr: "" });
    expect(plain.stdout).toContain("A low score alone does not fail");
    expect(await run(["check", "plain", "--min-score", "55"])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("under --min-score 55"),
    });
    expect((await run(["check", "plain", "--min-grade", "b-"])).code).toBe(1);
  });

  it("takes a floor as met at the score itself, in the chosen mode", async () => {
    const { run } = createWorkspace(PLAIN);
    const words = ["check", "plain", "--mode", "semi-static"];
    const { score, grade } = (await run([...words, ...JSON_FORMAT])).json().evaluation;
    expect(score.max).toBe(100);
    expect((await run([...words, "--min-score", String(score.total), "--min-grade", grade.letter])).code).toBe(0);
    expect((await run([...words, "--min-score", String(score.total + 1)])).code).toBe(1);
  });

  it.each([
    ["a failed gate", { "s/SKILL.md": "No frontmatter here.\n" }, "at s/SKILL.md:1"],
    ["a high finding", { "s/SKILL.md": skillText(), "s/run.py": UNSAFE_SCRIPT }, "at s/run.py:3"],
    [
      "an incomplete scan",
      { "s/SKILL.md": skillText(), "s/tool": Buffer.from(`\x7fELF${"\0".repeat(200)}`) },
      "scan is incomplete",
    ],
  ])("gives 1 for %s", async (_cause, files, shown) => {
    expect(await createWorkspace(files).run(["check", "s"])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(shown),
    });
  });

  it.each([
    [["check", "./nowhere"], "no file or folder"],
    [["check", "empty"], "SKILL.md"],
    [["check", "."], "--skill"],
    [["check", "plain", "other"], "one target"],
    [["check", "-"], "empty"],
    [["check", "acme/skills", "--offline"], "offline"],
    [["check", "plain", "--mode", "fast"], "static"],
    [["check", "plain", "--min-score", "high"], "number"],
    [["check", "plain", "--min-grade", "Z"], "letter"],
    [["check", "plain", "--policy", "root"], "shell"],
    [["check", "plain", "--judge"], "SKILLBENTO_MODEL"],
    [["check", "plain", "--mode", "static", "--prompt", "sort my books"], "full mode"],
    [["check", "plain", "--baseline", "empty/notes.txt"], "not valid JSON"],
    [["compare", "plain"], "2 to 4"],
    [["audit"], "--installed"],
    [["audit", "empty"], "SKILL.md"],
    [["chekc", "plain"], "unknown command 'chekc'"],
  ])("gives 2 and names the cause for %j", async (words, cause) => {
    const { run } = createWorkspace({ ...PLAIN, "other/SKILL.md": skillText(), "empty/notes.txt": "text" });
    const { code, stdout, stderr } = await run(words);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr.toLowerCase()).toContain(cause.toLowerCase());
    expect(stderr).not.toMatch(/\n\s+at |Unexpected failure/);
  });
});

describe("input", () => {
  it("reads a folder, its SKILL.md, an archive and standard input alike", async () => {
    const { run } = createWorkspace({ ...PLAIN, "plain.zip": zipOf(PLAIN) });
    const results = [
      await run(["check", "plain", ...JSON_FORMAT]),
      await run(["check", "SKILL.md", ...JSON_FORMAT], { cwd: "plain" }),
      await run(["check", "plain.zip", ...JSON_FORMAT]),
      await run(["check", "-", ...JSON_FORMAT], { input: skillText() }),
      await run(["check", "-", ...JSON_FORMAT], { input: zipOf(PLAIN) }),
    ];
    expect(new Set(results.map(({ json }) => json().evaluation.skill.contentHash)).size).toBe(1);
  });

  it("reads UTF-16 from standard input, and fails a piped file that has no frontmatter", async () => {
    const { run } = createWorkspace();
    expect((await run(["check", "-"], { input: Buffer.from(`\ufeff${skillText()}`, "utf16le") })).stdout).toContain(
      "sample-skill",
    );
    expect((await run(["check", "-"], { input: "# Notes\n\nSee https://example.invalid/a.\n" })).code).toBe(1);
  });

  it("takes a folder that is a skill as that skill, and a nested one by --skill", async () => {
    const { run } = createWorkspace({ ...PLAIN, "plain/inner/SKILL.md": skillText(undefined, { name: "inner" }) });
    expect((await run(["check", "plain"])).stdout).toMatch(/^sample-skill\n/);
    expect((await run(["check", "plain", "--skill", "inner"])).stdout).toMatch(/^inner\n/);
  });

  it("passes every evaluation option on, with the mode and environment that they imply", async () => {
    const { run } = createWorkspace({
      ...PLAIN,
      "prompts.txt": "put my novels in order\r\n\r\n! bake a cake\r\n",
      "rivals/a/SKILL.md": skillText(undefined, { name: "rival", description: "Lists books." }),
    });
    const words =
      "--policy shell,files --user-level expert --strict-gates --citation-folder kb --prompts prompts.txt --against rivals";
    const { evaluation } = (
      await run(["check", "plain", ...words.split(" "), "--prompt", "sort a shelf", ...JSON_FORMAT])
    ).json();
    expect(evaluation.options).toEqual({
      mode: "full",
      environment: "enterprise",
      policy: { shell: true, files: true, network: false, scripts: false },
      userLevel: "expert",
      strictGates: true,
      pointers: true,
      citationFolder: "kb",
      prompts: [
        { text: "sort a shelf", type: "indirect" },
        { text: "put my novels in order", type: "indirect" },
        { text: "bake a cake", type: "negative" },
      ],
      otherSkills: [{ name: "rival", description: "Lists books." }],
    });
  });

  it("shows a model's scores beside the estimate with --judge", async () => {
    const model = await startModel();
    onTestFinished(model.close);
    const env = {
      SKILLBENTO_MODEL: "openai-compatible/stand-in",
      SKILLBENTO_MODEL_URL: model.url,
      SKILLBENTO_MIRROR: model.url,
    };
    const { stdout, stderr } = await createWorkspace(PLAIN).run(["check", "plain", "--judge", "--mode", "static"], {
      env,
    });
    expect(stderr).toMatch(/about [\d,]+ tokens, and at most/);
    expect(stdout).toMatch(/^Quality \d+\/60 {2}estimated/m);
    expect(stdout).toContain("Quality by openai-compatible/stand-in 52/60  model-judged");
  });
});

describe("output", () => {
  it("prints the API's shapes, and its error shape", async () => {
    const { run } = createWorkspace(exampleFiles("strong", "s"));
    const { evaluation, bento, gate } = (await run(["check", "s", ...JSON_FORMAT])).json();
    expect(evaluationSchema.parse(evaluation).verdict).toBe(bentoSchema.parse(bento).summary.verdict);
    expect(gate).toEqual({ passed: true, reasons: [], folder: "s" });
    expect(bentoSchema.parse((await run(["check", "s", "--format", "bento"])).json()).meta.skillName).toBe(
      evaluation.skill.name,
    );
    expect((await run(["check", "s", "--format", "markdown"])).stdout).toContain(`# ${evaluation.skill.name}\n`);
    expect((await run(["check", "./gone", ...JSON_FORMAT])).json()).toEqual({
      error: { code: "path-not-found", message: expect.any(String) },
    });
  });

  it("uses no colour in a pipe, colour when forced, and none under NO_COLOR", async () => {
    const { run } = createWorkspace(PLAIN);
    const hasColour = async (env) => (await run(["check", "plain"], { env })).stdout.includes("\x1b[");
    expect([
      await hasColour({ CI: "true" }),
      await hasColour({ FORCE_COLOR: "1" }),
      await hasColour({ FORCE_COLOR: "1", NO_COLOR: "1" }),
    ]).toEqual([false, true, false]);
  });

  it.each(["text", "markdown", "json", "sarif"])("lets no control character of a skill into %s", async (format) => {
    const text =
      '---\nname: "a\\e[2J\\e]0;title\\ab\\x9b\\u202e"\ndescription: "Sorts\\r\\b books.\\e[31m"\n---\n\nNever \x1b[1mdo\x07 it.\n';
    const { run } = createWorkspace({ "s/SKILL.md": text, "s/\x1b[5mrun.py": UNSAFE_SCRIPT });
    for (const command of ["check", "audit"]) {
      const { code, stdout, stderr } = await run([command, "s", "--verbose", "--format", format]);
      expect(code).toBe(1);
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    }
  });

  it("fits a narrow terminal", async () => {
    const { stdout } = await createWorkspace(exampleFiles("unsafe", "s")).run(
      ["check", "s", "--verbose", "--mode", "full"],
      { env: { COLUMNS: "60" } },
    );
    expect(stdout.split("\n").filter((line) => line.length > 60)).toEqual([]);
  });

  it("compares skills in aligned columns, and fails when one of them does", async () => {
    const { run } = createWorkspace({
      ...exampleFiles("strong", "a"),
      ...exampleFiles("weak", "b"),
      ...exampleFiles("broken", "c"),
    });
    const { comparison, skills } = (await run(["compare", "a", "b", ...JSON_FORMAT])).json();
    expect(comparison.recommendation).toMatchObject({ outcome: "winner", picks: [0] });
    const { code, stdout } = await run(["compare", "a", "b"]);
    const lines = stdout.split("\n");
    const names = lines.find((line) => line.trim().split(/\s+/).join() === comparison.labels.join());
    expect(
      lines.find((line) => /^ +Answer /.test(line)).lastIndexOf(ANSWER_WORDS[skills[1].evaluation.answer.level]),
    ).toBe(names.indexOf(comparison.labels[1]));
    expect(code).toBe(0);
    expect(await run(["compare", "a", "c", "--format", "markdown"])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("| Verdict |"),
    });
  });
});

it("refuses an empty file of prompts, which would silently test nothing", async () => {
  const { run } = createWorkspace({ "SKILL.md": skillText(), "prompts.txt": "\n" });
  expect(await run(["check", ".", "--prompts", "prompts.txt"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is empty"),
  });
});
