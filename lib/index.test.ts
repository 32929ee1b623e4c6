import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { skillText } from "@/test/support/skills";
import { audit, check, compare, isSkillbentoError } from ".";

vi.stubEnv("SKILLBENTO_WORKERS", "0");
const folder = mkdtempSync(join(tmpdir(), "skillbento-library-"));
afterAll(() => rmSync(folder, { recursive: true }));
const [sound, broken] = [
  ["sound", skillText(undefined, { name: "sound" })],
  ["broken", skillText(undefined, { name: "broken", description: "" })],
].map(([name, text]) => {
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, "SKILL.md"), text);
  return join(folder, name);
});

it("gives a failing skill as a result", async () => {
  const { evaluation, bento, gate } = await check(broken);
  expect([evaluation.answer.level, bento.meta.skillName, gate.passed]).toEqual(["faulty", "broken", false]);
});

it("takes the command's flags as options, with what they imply", async () => {
  const options = { skill: "sound", policy: ["shell"], prompt: "Sort my shelf", lookup: false, minScore: 500 };
  const { evaluation, gate } = await check(folder, { ...options, strictGates: false, mode: undefined });
  expect(evaluation.options).toMatchObject({
    mode: "full",
    environment: "enterprise",
    policy: { shell: true, network: false },
    prompts: [{ text: "Sort my shelf" }],
    lookup: false,
    strictGates: false,
  });
  expect(gate.passed).toBe(false);
});

it("audits and compares", async () => {
  const { skills, passed } = await audit(folder);
  expect([skills.map(({ name, gate }) => [name, gate.passed]), passed]).toEqual([
    [
      ["broken", false],
      ["sound", true],
    ],
    false,
  ]);
  expect((await compare([sound, broken])).comparison.labels).toEqual(["sound", "broken"]);
});

it.each([
  [() => check(sound, { mode: "quick" }), /--mode.*static, semi-static, full/],
  [() => check(sound, { minscore: 1 }), /no option "minscore"/],
  [() => check(sound, { format: "text" }), /no option "format"/],
  [() => check(sound, { offline: "no" }), /true or false/],
  [() => check(undefined), /target as text/],
  [() => check(folder), /skills/],
  [() => compare(sound), /Give 2 to 4/],
  [() => audit(folder, { installed: true }), /not both/],
])("rejects a mistake with its cause, and prints nothing (%#)", async (call, cause) => {
  const printed = vi.spyOn(process.stderr, "write");
  const error = await call().catch((thrown) => thrown);
  expect([isSkillbentoError(error), error.message]).toEqual([true, expect.stringMatching(cause)]);
  expect(printed).not.toHaveBeenCalled();
});
