import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scanOf } from "@/test/support/security";
import type { RuleExample } from "./examples";
import { SECURITY_RULES } from "./rules";

async function findingsFor({ file, text, isLink, alongside }: RuleExample) {
  const scan = isLink
    ? scanOf({}, [{ path: file, reason: "symlink-escapes", target: text }])
    : scanOf({ ...alongside, [file]: text });
  return (await scan).findings;
}

it("lists each rule file once, under its own name", () => {
  const files = readdirSync(new URL("rules", import.meta.url));
  expect(SECURITY_RULES.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
});

describe.each(SECURITY_RULES)("$id", ({ id, examples }) => {
  it.each(examples.flags)("flags $text", async (example) => {
    const own = (await findingsFor(example)).filter(({ rule }) => rule === id);
    expect(own.filter(({ message }) => !message.includes("only be an example"))).not.toEqual([]);
  });

  it.each(examples.allows)("allows $text", async (example) => {
    const findings = await findingsFor(example);
    expect(findings.filter(({ rule, severity }) => rule === id || severity === "high")).toEqual([]);
  });
});
