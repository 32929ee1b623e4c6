import { expect, it } from "vitest";
import { zipOf } from "@/test/support/archives";
import { evaluationOf } from "@/test/support/evaluations";
import { sarifErrors } from "@/test/support/sarif-schema";
import { skillText } from "@/test/support/skills";
import { toSarif } from "./sarif";

const UNSAFE_LINE = 'os.system("convert " + sys.argv[1])';
const script = (...lines: string[]) => ["import os, sys", ...lines, ""].join("\n");

async function runOf(files, path = "") {
  const evaluation = await evaluationOf({ "SKILL.md": skillText(), ...files });
  return JSON.parse(JSON.stringify(toSarif([{ ...evaluation, skill: { ...evaluation.skill, path } }]))).runs[0];
}
const errorsOf = (run) => run.results.filter(({ level }) => level === "error");
const printsOf = (run) => errorsOf(run).map(({ partialFingerprints }) => partialFingerprints["skillbento/v1"]);

it("points at the true line, by an encoded path from the source's root, and describes the rule", async () => {
  const run = await runOf({ "my scripts/run#1.py": script("", UNSAFE_LINE) }, "skills/图");
  const [result] = errorsOf(run);
  expect(result.locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "skills/%E5%9B%BE/my%20scripts/run%231.py" },
    region: { startLine: 3 },
  });
  expect(run.tool.driver.rules[result.ruleIndex]).toMatchObject({
    id: result.ruleId,
    properties: { "security-severity": "8.0" },
  });
});

it("keeps a fingerprint when its line moves, and changes it with the line's text or the skill", async () => {
  const [print] = printsOf(await runOf({ "run.py": script(UNSAFE_LINE) }));
  expect(printsOf(await runOf({ "run.py": script("", "x = 1", UNSAFE_LINE) }))).toEqual([print]);
  expect(printsOf(await runOf({ "run.py": script(UNSAFE_LINE.replace("convert", "identify")) }))).not.toContain(print);
  expect(printsOf(await runOf({ "run.py": script(UNSAFE_LINE) }, "other"))).not.toContain(print);
});

it("tells two identical lines apart", async () => {
  expect(new Set(printsOf(await runOf({ "run.py": script(UNSAFE_LINE, UNSAFE_LINE) }))).size).toBe(2);
});

it("points at an archive for a finding inside it, and names the place in the message", async () => {
  const [{ locations, message }] = errorsOf(await runOf({ "tools.zip": zipOf({ "run.py": script(UNSAFE_LINE) }) }));
  expect(locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "tools.zip" },
    region: { startLine: 1 },
  });
  expect(message.text).toContain("In run.py, line 2.");
});

it("reports a program that could not be read as an error", async () => {
  const program = Buffer.concat([Buffer.from("\x7fELF"), Buffer.alloc(200)]);
  expect(errorsOf(await runOf({ "bin/tool": program })).map(({ ruleId }) => ruleId)).toContain("incomplete-scan");
});

it("has an empty list of results for a clean skill, which closes earlier alerts", async () => {
  expect(await runOf({})).toMatchObject({ results: [], invocations: [{ executionSuccessful: true }] });
});

it("escapes what SARIF would read as a link or a placeholder", async () => {
  const evaluation = await evaluationOf(skillText(undefined, { name: "Bad Name" }));
  evaluation.gates.results.flatMap(({ failures }) => failures)[0].message = "[go](https://x.invalid) {0}";
  expect(JSON.stringify(toSarif([evaluation]))).toContain(String.raw`\\[go\\](https://x.invalid) {{0}}`);
});

it("is valid by the SARIF schema, which does object to a wrong log", async () => {
  const files = {
    "SKILL.md": skillText("Run `python gone.py`.\n", { name: "Bad Name" }),
    "a b/图.py": script(UNSAFE_LINE),
  };
  const log = toSarif([await evaluationOf(files), await evaluationOf(skillText())]);
  expect(sarifErrors(log)).toEqual([]);
  expect(sarifErrors({ ...log, runs: [{ ...log.runs[0], results: [{ level: "high" }] }] })).not.toEqual([]);
});

it("gives a rule the severity of its gravest finding, whichever comes first, and a full description", async () => {
  const high = await evaluationOf({ "SKILL.md": skillText(), "run.py": script(UNSAFE_LINE) });
  const findings = high.security.findings.map((finding) => ({ ...finding, severity: "medium" as const }));
  const medium = { ...high, security: { ...high.security, findings } };
  const { rules } = JSON.parse(JSON.stringify(toSarif([medium, high]))).runs[0].tool.driver;
  expect(rules.find(({ id }) => id === "shell-injection")).toMatchObject({
    defaultConfiguration: { level: "error" },
    properties: { "security-severity": "8.0" },
  });
  for (const { fullDescription } of rules) expect(fullDescription.text).toMatch(/\w\.$/);
});

it("ranks no capability as a security alert", async () => {
  const evaluation = await evaluationOf({ "SKILL.md": skillText(), "run.py": script(UNSAFE_LINE) });
  evaluation.security.findings = [{ ...evaluation.security.findings[0], kind: "capability", review: undefined }];
  const { tool, results } = JSON.parse(JSON.stringify(toSarif([evaluation]))).runs[0];
  const result = results.find(({ ruleId }) => ruleId === evaluation.security.findings[0].rule);
  expect([result.level, tool.driver.rules[result.ruleIndex].properties]).toEqual(["note", { tags: ["capability"] }]);
});
