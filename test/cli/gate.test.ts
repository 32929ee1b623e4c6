import { readFileSync, renameSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { createWorkspace, UNSAFE_SCRIPT } from "../support/cli";
import { exampleFiles } from "../support/example-files";
import { skillText } from "../support/skills";

const RISKY = {
  "skills/risky/SKILL.md": skillText(undefined, { name: "risky" }),
  "skills/risky/run.py": UNSAFE_SCRIPT,
};
const ANOTHER_RISK = 'os.system("identify " + sys.argv[2])\n';

it("gives SARIF paths from the repository's root, wherever it runs and whatever it is pointed at", async () => {
  const { run, folder } = createWorkspace({ ...RISKY, ".git/HEAD": "" });
  const runs = [
    await run(["audit", ".", "--format", "sarif"]),
    await run(["audit", ".", "--format", "sarif"], { cwd: "skills" }),
    await run(["check", "risky/SKILL.md", "--format", "sarif"], { cwd: "skills" }),
    await run(["check", path.join(folder, "skills/risky"), "--format", "sarif"], { cwd: ".." }),
  ];
  const [first, ...others] = runs.map(({ json }) => json().runs[0].results.find(({ level }) => level === "error"));
  expect(first.locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "skills/risky/run.py" },
    region: { startLine: 3 },
  });
  expect(others).toEqual([first, first, first]);
});

describe.each(["json", "sarif"])("with a %s baseline", (format) => {
  async function withBaseline(files) {
    const workspace = createWorkspace(files);
    workspace.write({ baseline: (await workspace.run(["audit", ".", "--format", format])).stdout });
    const gate = (...words: string[]) => workspace.run(["audit", "skills", "--baseline", "baseline", ...words]);
    return { ...workspace, gate };
  }

  it("excuses a known finding when its line or its folder moves, and fails a new one", async () => {
    const { gate, write, folder } = await withBaseline(RISKY);
    write({ "skills/risky/run.py": `# Converts an image.\n\n${UNSAFE_SCRIPT}` });
    expect(await gate()).toMatchObject({ code: 0, stdout: expect.stringContaining("excuses 1") });
    renameSync(path.join(folder, "skills/risky"), path.join(folder, "skills/moved"));
    expect((await gate()).code).toBe(0);

    write({ "skills/moved/run.py": UNSAFE_SCRIPT + ANOTHER_RISK });
    const { code, json } = await gate("--format", "sarif");
    expect(code).toBe(1);
    expect(
      json()
        .runs[0].results.filter(({ level }) => level === "error")
        .map(({ baselineState }) => baselineState),
    ).toEqual(["unchanged", "new"]);
  });

  it("fails a lower score, beyond --max-drop", async () => {
    const { gate, write } = await withBaseline(exampleFiles("strong", "skills/a"));
    write({ "skills/a/SKILL.md": skillText() });
    expect(await gate()).toMatchObject({ code: 1, stdout: expect.stringMatching(/quality fell from \d+ to \d+/) });
    expect((await gate("--max-drop", "120")).code).toBe(0);
  });

  it("holds a new skill to the floor, and not an unchanged one", async () => {
    const { gate, write } = await withBaseline({ "skills/old/SKILL.md": skillText() });
    expect((await gate("--min-grade", "A")).code).toBe(0);
    write({ "skills/new/SKILL.md": skillText(undefined, { name: "new" }) });
    expect((await gate("--min-grade", "A")).code).toBe(1);
  });
});

it("reads a baseline that PowerShell saved, and refuses JSON that is no result", async () => {
  const { run, write } = createWorkspace(RISKY);
  const { stdout } = await run(["check", "skills/risky", "--format", "json"]);
  write({ saved: Buffer.from(`\ufeff${stdout}`, "utf16le"), other: '{"skills": 3}' });
  expect((await run(["check", "skills/risky", "--baseline", "saved"])).code).toBe(0);
  expect(await run(["check", "skills/risky", "--baseline", "other"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--format json"),
  });
});

describe("in GitHub Actions", () => {
  const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: "summary.md" };

  it("annotates the line, escaped, and adds to the job summary", async () => {
    const { run, folder } = createWorkspace({
      "a,b 100%/SKILL.md": skillText(),
      "a,b 100%/run.py": UNSAFE_SCRIPT,
      "summary.md": "Earlier step\n",
    });
    expect((await run(["audit", "."], { env })).stdout).toMatch(
      /^::error file=a%2Cb 100%25\/run\.py,line=3,title=[^:]+::\S/m,
    );
    expect(readFileSync(path.join(folder, "summary.md"), "utf8")).toMatch(
      /^Earlier step\n## Skillbento: 1 of 1 failed\n[^]*run\.py:3/,
    );
  });

  it("keeps stdout valid in other formats, and is silent with --no-github", async () => {
    const { run } = createWorkspace(RISKY);
    const { json, stderr } = await run(["check", "skills/risky", "--format", "sarif"], { env });
    expect([json().version, stderr]).toEqual(["2.1.0", expect.stringContaining("::error file=skills/risky/run.py")]);
    expect((await run(["check", "skills/risky", "--no-github"], { env })).stdout).not.toContain("::error");
  });

  it("lets a skill's text issue no workflow command", async () => {
    const { run } = createWorkspace({
      "s/SKILL.md": '---\nname: "::stop-commands::x\\n::warning::y ##[error]z"\ndescription: Sorts.\n---\n',
    });
    for (const command of ["check", "audit"]) {
      const { stdout } = await run([command, "s", "--verbose", "--no-github"], { env });
      expect(stdout).toContain("stop-commands");
      expect(stdout).not.toMatch(/^\s*::|##\[/m);
    }
  });
});

describe("the examples in the docs", () => {
  const example = (name: string) =>
    parse(readFileSync(new URL(`../../docs/examples/${name}`, import.meta.url), "utf8"));

  it.each([
    ["keeps a known finding", RISKY, {}, 0],
    ["adds a finding", RISKY, { "skills/risky/run.py": UNSAFE_SCRIPT + ANOTHER_RISK }, 1],
    ["adds the first skill", { "README.md": "" }, { "skills/a/SKILL.md": skillText() }, 0],
  ])("the workflow judges a pull request that %s", async (_change, base, changes, code) => {
    const { shell, write, home } = createWorkspace(base);
    const commit =
      "git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm base && git rev-parse HEAD";
    const env = { BASE_SHA: (await shell(commit)).stdout.trim(), RUNNER_TEMP: home };
    write(changes);
    const scripts = example("skills-workflow.yml")
      .jobs.skills.steps.map(({ run = "" }) => run)
      .filter((run) => run.includes("skillbento audit"));
    expect(scripts).toHaveLength(2);
    expect(await shell(scripts.join("\n"), { env })).toMatchObject({
      code,
      stdout: expect.stringContaining("1 skill in"),
    });
  });

  it("the pre-commit hook fails an unsafe skill", async () => {
    const [hook] = example("pre-commit-config.yaml").repos[0].hooks;
    expect("skills/risky/run.py").toMatch(new RegExp(hook.files));
    expect(await createWorkspace(RISKY).shell(hook.entry)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("run.py:3"),
    });
  });
});
