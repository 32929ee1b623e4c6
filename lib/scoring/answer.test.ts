import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Security, SecurityFinding } from "@/lib/model/security";
import { answerOf } from "./answer";
import { upgradeEvaluation } from "./upgrade-evaluation";
import { withFitChoice } from "./verdict";

const finding = (changes: Partial<SecurityFinding>): SecurityFinding => ({
  rule: "download-and-run",
  kind: "unsafe",
  severity: "medium",
  title: "Runs code that it downloads",
  message: "Code from setup.invalid is run. Whoever controls that address decides what runs.",
  fix: "Ship the script.",
  file: "SKILL.md",
  line: 7,
  quote: "",
  foundBy: "pattern",
  ...changes,
});

const scan = (findings: SecurityFinding[], changes: Partial<Security> = {}): Security => ({
  status: "measured",
  passed: true,
  findings,
  capabilities: [],
  coverage: { total: 1, scanned: 1, files: [] },
  syntaxErrors: [],
  ...changes,
});

describe("the answer", () => {
  it.each<[Partial<SecurityFinding>, string]>([
    [{ kind: "hostile", severity: "high" }, "avoid"],
    [{ kind: "unsafe", severity: "high" }, "review"],
    [{ review: true }, "review"],
    [{}, "clear"],
    [{ kind: "capability", severity: "high" }, "clear"],
  ])("to a finding with %o is %s", (changes, level) => {
    expect(answerOf({ security: scan([finding(changes)]) }).level).toBe(level);
  });

  it("says what was found on the line, once for each rule", () => {
    const findings = [finding({ review: true, line: 3 }), finding({ severity: "high", review: true })];
    expect(answerOf({ security: scan(findings) }).reasons).toEqual([
      {
        text: "Runs code that it downloads (and 1 more place). Code from setup.invalid is run.",
        rule: "download-and-run",
        file: "SKILL.md",
        line: 7,
      },
    ]);
  });

  it("is faulty for an integrity error, and not for a warning", () => {
    const levelFor = (severity: "error" | "warning") =>
      answerOf({ security: scan([]), integrity: { status: "measured", findings: [{ ...finding({}), severity }] } })
        .level;
    expect([levelFor("error"), levelFor("warning")]).toEqual(["faulty", "clear"]);
  });

  it("is never clear after a scan that did not finish", () => {
    const files = [{ path: "tool.bin", scanned: false, matters: true, reason: "It is a compiled program." }];
    const unread = scan([], { status: "incomplete", coverage: { total: 2, scanned: 1, files } });
    expect(answerOf({ security: unread }).reasons).toMatchObject([
      { text: "The scan could not read tool.bin. It is a compiled program.", file: "tool.bin" },
    ]);
    expect(answerOf({ security: scan([], { status: "error" }) }).level).toBe("review");
  });
});

describe("a report stored without an answer", () => {
  const { evaluation } = JSON.parse(readFileSync("test/fixtures/format-2/report.json", "utf8"));

  it("gets one from its rule ids, which holds in another setup too", () => {
    const upgraded = upgradeEvaluation({ ...evaluation, security: scan([finding({})]) });
    expect(upgraded).toMatchObject({ answer: { level: "review" }, integrity: { status: "not-run" } });
    expect(withFitChoice(upgraded, { environment: "web" }).answer).toEqual(upgraded.answer);
  });

  it("keeps its scores, and is not changed by a second upgrade", () => {
    const upgraded = upgradeEvaluation(evaluation);
    expect(upgraded).toMatchObject(evaluation);
    expect(upgradeEvaluation(upgraded)).toEqual(upgraded);
  });
});
