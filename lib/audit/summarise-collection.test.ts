import { describe, expect, it } from "vitest";
import { rowOf, unreadableRowOf } from "@/test/support/collection-rows";
import { summariseCollection } from "./summarise-collection";
import { summaryBlocks } from "./summary-blocks";
import { summaryFacts, summaryHeadline } from "./summary-words";

const FAULTY = { level: "faulty", reasons: [] };
const INVALID = rowOf("invalid", {
  answer: FAULTY,
  gatesPassed: false,
  score: null,
  verdict: "reject",
  problem: "No name",
});
const AVOID = { level: "avoid", reasons: [] };
const HOSTILE = rowOf("hostile", {
  answer: AVOID,
  security: "failed",
  verdict: "reject",
  problem: "Sends keys away",
  letter: "F",
});
const namesOf = (rows) => rows.map(({ name }) => name);

describe("summariseCollection", () => {
  it("counts verdicts and grades, and keeps an unreadable skill out of both", () => {
    const summary = summariseCollection([rowOf("fine", { grade: 80 }), INVALID, HOSTILE, unreadableRowOf("huge")]);
    expect(summary).toMatchObject({ total: 4, evaluated: 3, medianGrade: 72 });
    expect(summary.verdicts).toEqual({ excellent: 0, good: 0, acceptable: 1, poor: 0, reject: 2 });
    expect(summary.letters).toMatchObject({ A: 0, "C-": 2, F: 1 });
    expect(namesOf(summary.unreadable)).toEqual(["huge"]);
  });

  it("counts answers, lists objections gravest first, and never takes a missing answer for a clear one", () => {
    const answering = (level) => rowOf(level, { answer: { level, reasons: [] } });
    const stored = rowOf("stored", { answer: undefined });
    const summary = summariseCollection([...["faulty", "clear", "avoid", "review"].map(answering), stored]);
    expect(summary.answers).toEqual({ avoid: 1, review: 1, faulty: 1, clear: 1, unknown: 1 });
    expect(namesOf(summary.objections)).toEqual(["avoid", "review", "faulty"]);
  });

  it("puts security failures before failed gates, and both before the lowest grades", () => {
    const rows = [
      rowOf("small", { gain: 3, grade: 90 }),
      rowOf("done", { gain: 0, firstFix: null }),
      INVALID,
      rowOf("large", { gain: 0, grade: 40 }),
      HOSTILE,
    ];
    const { failures, improveFirst } = summariseCollection(rows);
    expect(namesOf(failures)).toEqual(["hostile", "invalid"]);
    expect(improveFirst.map(({ skill, action }) => [skill.name, action])).toEqual([
      ["hostile", "Sends keys away"],
      ["invalid", "No name"],
      ["large", "Give each warning its reason"],
      ["small", "Give each warning its reason"],
    ]);
  });

  it("charges each name once, and nothing for a skill that only the user can invoke", () => {
    const rows = [
      rowOf("tides", { tokens: { always: 40, onLoad: 1 } }),
      rowOf("tides", { tokens: { always: 40, onLoad: 1 } }, "dist/tides"),
      rowOf("bread", { tokens: { always: 55, onLoad: 1 } }),
      rowOf("deploy", { autoInvoked: false }),
    ];
    const { tokens, skills, heaviest } = summariseCollection(rows).standingCost;
    expect([tokens, skills, namesOf(heaviest)]).toEqual([95, 2, ["bread", "tides"]]);
  });

  it("tells identical copies from shadowed names, whatever the case or separator", () => {
    const rows = [
      rowOf("bread", { contentHash: "same" }),
      rowOf("bread", { contentHash: "same" }, "dist/bread"),
      rowOf("tide-tables"),
      rowOf("Tide Tables", {}, "old/tides"),
      rowOf("alone"),
    ];
    const { duplicates, improveFirst } = summariseCollection(rows);
    expect(duplicates.map(({ kind, skills }) => [kind, ...skills.map(({ path }) => path)])).toEqual([
      ["shadowed", "skills/tide-tables", "old/tides"],
      ["copies", "skills/bread", "dist/bread"],
    ]);
    expect(improveFirst.filter(({ skill }) => skill.name === "bread")).toHaveLength(1);
  });

  it("takes the skill nearest the root for the real one, not its translation", () => {
    const rows = [rowOf("tides", { gain: 30 }, "docs/ja/skills/tides"), rowOf("tides", { gain: 5 })];
    expect(summariseCollection(rows).improveFirst.map(({ skill }) => skill.path)).toEqual(["skills/tides"]);
  });

  it("does not count an outage as a skill that is not tested", () => {
    const rows = [
      rowOf("a", { benchmark: { status: "verified", overall: 70 } }),
      rowOf("b"),
      rowOf("c", { benchmark: { status: "not-tested", reason: "unavailable" } }),
    ];
    expect(summariseCollection(rows).benchmarks).toEqual({ verified: 1, olderVersion: 0, notTested: 1, unknown: 1 });
  });
});

describe("the summary in words", () => {
  it("leads with the answers", () => {
    const summary = summariseCollection([rowOf("fine"), INVALID, HOSTILE]);
    expect(summaryHeadline(summary)).toBe("3 skills: 1 not to install and 1 with faults");
    expect(summaryBlocks(summary, [])[0]).toMatchObject({ id: "failures", importance: { level: "critical" } });
  });

  it("objects to no skill for its score, and vouches for none that was stored without an answer", () => {
    const thin = rowOf("thin", { verdict: "reject", score: 8 });
    expect(summaryHeadline(summariseCollection([thin]))).toBe("1 skill: no objection found");
    const stored = [thin, INVALID].map((row) => ({ ...row, digest: { ...row.digest, answer: undefined } }));
    expect(summaryHeadline(summariseCollection(stored))).toBe("1 of 2 skills fails a check");
    expect(summaryFacts(summariseCollection(stored))[0]).toMatchObject({ label: "Answers", value: "Not recorded" });
  });

  it("links each fact to a block that is there, or to the table", () => {
    const summary = summariseCollection([rowOf("fine"), rowOf("fine", {}, "copy"), HOSTILE, unreadableRowOf("huge")]);
    const targets = ["#skills", ...summaryBlocks(summary, []).map(({ id }) => `#${id}`)];
    const links = summaryFacts(summary).flatMap(({ href }) => href?.replace(/^.*#/, "#") ?? []);
    expect(links).toHaveLength(4);
    expect(targets).toEqual(expect.arrayContaining(links));
  });

  it("claims nothing good of a collection that could not be read", () => {
    const summary = summariseCollection([unreadableRowOf("huge")]);
    expect(summaryHeadline(summary)).toBe("0 of 1 skill could be checked");
    expect(summaryBlocks(summary, []).map(({ id }) => id)).toEqual(["not-fully-checked"]);
    expect(summaryFacts(summary).map(({ tone }) => tone)).toEqual(["warning"]);
  });
});
