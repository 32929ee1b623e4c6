import { describe, expect, it } from "vitest";
import { evaluationOf } from "@/test/support/evaluations";
import { skillText } from "@/test/support/skills";
import { assessFit } from "./fit";
import { rescore, withFitChoice } from "./verdict";

const base = await evaluationOf(skillText());
const audience = { level: "intermediate", reason: "", evidence: [] };
const demands = (needs = []) => ({ needs, requirements: [], audience });

/** With no needs, fit adds 38 points. */
function scored(total, { mode = "static", needs = [], choice = {}, ...parts } = {}) {
  const evaluation = {
    ...base,
    quality: { ...base.quality, total },
    fit: { ...base.fit, ...demands(needs) },
    ...parts,
  };
  return withFitChoice(evaluation, { mode, ...choice });
}
const finding = (kind, severity) => ({
  rule: "sample",
  kind,
  severity,
  title: "Sample",
  message: "Found.",
  file: "SKILL.md",
  line: 7,
});
const security = (passed, ...findings) => ({ security: { ...base.security, passed, findings } });
const triggers = { ...base.triggers, status: "estimated", score: 8 };

describe("the verdict", () => {
  it.each([
    [50, "excellent"],
    [49, "good"],
    [40, "good"],
    [30, "acceptable"],
    [20, "poor"],
    [19, "reject"],
  ])("calls %i of 60 %s", (total, verdict) => expect(scored(total).verdict).toBe(verdict));

  it("suggests the fit check above 60%", () => {
    expect([36, 37].map((total) => scored(total).score.suggestsFitCheck)).toEqual([false, true]);
  });

  it("lets fit lift a skill by one band at most", () => {
    expect(scored(44, { mode: "semi-static" })).toMatchObject({
      verdict: "excellent",
      score: { total: 82, limitedBy: null },
    });
    expect(scored(15, { mode: "semi-static" })).toMatchObject({
      verdict: "poor",
      score: { total: 53, limitedBy: "static-verdict" },
      fit: { recommendation: "skip" },
    });
  });

  it.each(["static", "semi-static", "full"])("rejects on a high finding in %s mode, and says so first", (mode) => {
    const { verdict, score } = scored(58, { mode, ...security(false, finding("unsafe", "high")) });
    expect([verdict, score.limitedBy]).toEqual(["reject", "security"]);
    expect(score.reasons[0].text).toContain("line 7");
  });

  it("never rejects for a capability", () => {
    expect(scored(58, security(true, finding("capability", "high"))).verdict).toBe("excellent");
  });

  it("caps an incomplete scan at acceptable", () => {
    expect(scored(58, security(false))).toMatchObject({
      verdict: "acceptable",
      score: { limitedBy: "incomplete-scan" },
    });
    expect(scored(25, security(false))).toMatchObject({ verdict: "poor", score: { limitedBy: null } });
  });

  it("gives no score after a failed gate", async () => {
    const evaluation = await evaluationOf(skillText(undefined, { name: "Bad Name" }), { mode: "full" });
    expect(evaluation).toMatchObject({ verdict: "reject", quality: null, score: { total: null, limitedBy: "gate" } });
    expect([evaluation.fit.total, evaluation.triggers.status]).toEqual([null, "not-run"]);
  });

  it("leaves unrun parts out, and takes the verdict from the last complete mode", () => {
    expect(scored(38, { mode: "full", triggers })).toMatchObject({
      verdict: "good",
      score: {
        total: 84,
        attainable: 110,
        max: 130,
        verdictMode: "semi-static",
        summary: "84 of 110 measured; functional tests not run",
      },
    });
  });

  it("uses the bands out of 130 once everything has run", () => {
    const functional = { ...base.functional, status: "model-judged", score: 2, attainable: 20 };
    expect(rescore({ ...scored(38, { mode: "full", triggers }), functional })).toMatchObject({
      verdict: "acceptable",
      score: { total: 86, attainable: 130, verdictMode: "full" },
    });
  });
});

describe("fit", () => {
  const supportFor = (needs, policy) =>
    assessFit(demands(needs), 40, { environment: "web", userLevel: "novice", policy }).environments.map(
      ({ support }) => support,
    );

  it.each([
    [[], ["works", "works", "works", "works", "works"]],
    [["files"], ["degraded", "limited", "works", "works", "unknown"]],
    [
      ["shell", "scripts"],
      ["blocked", "degraded", "works", "works", "unknown"],
    ],
    [["network"], ["blocked", "blocked", "works", "limited", "unknown"]],
  ])("rates the five environments for %j", (needs, support) => expect(supportFor(needs)).toEqual(support));

  it("follows an enterprise's policy", () => {
    expect(supportFor(["shell"], { shell: true }).at(-1)).toBe("works");
    expect(supportFor(["shell", "network"], { shell: true, network: false }).at(-1)).toBe("blocked");
  });

  it("leaves an unknown policy out of the total instead of guessing", () => {
    const { score, fit } = scored(45, { mode: "semi-static", needs: ["shell"], choice: { environment: "enterprise" } });
    expect([score.attainable, score.verdictMode, fit.total, fit.recommendation]).toEqual([80, "static", null, null]);
  });

  it("advises against a skill that cannot run in the chosen environment", () => {
    const { fit, score } = scored(55, { mode: "semi-static", needs: ["shell"], choice: { environment: "web" } });
    expect(fit.recommendation).toBe("skip");
    expect(score.reasons[0].text).toContain("Web chat");
  });
});
