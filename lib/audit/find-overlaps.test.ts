import { describe, expect, it } from "vitest";
import { rowOf, unreadableRowOf } from "@/test/support/collection-rows";
import { findOverlaps, findOverlapsInSteps, MAX_OVERLAPS } from "./find-overlaps";
import { withPauses } from "./steps";

const TIDES = "Reads tide tables for a harbour and finds slack water. Use when planning a passage around the tides.";
const PASSAGE = "Plans a harbour passage from the tide tables. Use when someone asks for slack water or tide times.";
const BREAD = "Scales a sourdough recipe by flour weight. Use when baking a larger batch of loaves.";

const pairsOf = (descriptions: Record<string, string>) =>
  findOverlaps(Object.entries(descriptions).map(([name, description]) => rowOf(name, { description }))).map(
    ({ skills }) => skills.map(({ name }) => name).join(" + "),
  );

describe("findOverlaps", () => {
  it("pairs descriptions that want the same requests, and names the words at fault", () => {
    const rows = [
      rowOf("tide-tables", { description: TIDES }),
      rowOf("sourdough", { description: BREAD }),
      rowOf("passage-planner", { description: PASSAGE }),
      unreadableRowOf("huge"),
    ];
    const [overlap, ...others] = findOverlaps(rows);
    expect(others).toEqual([]);
    expect(overlap.skills.map(({ reportId }) => reportId)).toEqual([rows[0].reportId, rows[2].reportId]);
    expect(overlap.words[0]).toBe("tide");
    expect(overlap.words).toEqual(expect.arrayContaining(["harbour", "slack", "passage"]));
    expect(overlap.words).not.toContain("use");
  });

  it("gives the same pairs when it pauses for other work, which it does at every skill", async () => {
    const rows = [TIDES, BREAD, PASSAGE].map((description, index) => rowOf(`skill-${index}`, { description }));
    let pauses = 0;
    const overlaps = await withPauses(findOverlapsInSteps(rows), async () => void pauses++);
    expect(overlaps).toHaveLength(1);
    expect(overlaps).toEqual(findOverlaps(rows));
    expect(pauses).toBeGreaterThan(rows.length);
  });

  it("finds a pair in a collection of only those two", () => {
    expect(pairsOf({ tides: TIDES, passage: PASSAGE })).toEqual(["tides + passage"]);
  });

  it("finds the same few words under two names", () => {
    expect(pairsOf({ first: "Resizes photos.", second: "Resizes photos." })).toEqual(["first + second"]);
  });

  it("does not count the words that every description uses", () => {
    const wording = (job) => `Use this skill when the user asks for help to create, update or manage ${job}.`;
    expect(pairsOf({ invoices: wording("invoices"), playlists: wording("playlists") })).toEqual([]);
  });

  it("ignores what a description says that it is not for", () => {
    const bread = `${BREAD} Do not use for tide tables, harbour passages, slack water or planning around tides.`;
    expect(pairsOf({ tides: TIDES, sourdough: bread })).toEqual([]);
  });

  it("ignores a sentence that hands requests to the other skill", () => {
    const bread = `${BREAD} For tide tables, slack water, tides and planning a harbour passage, see tides.`;
    expect(pairsOf({ tides: TIDES, sourdough: bread })).toEqual([]);
  });

  it("tells apart siblings of one template that each name their own product", () => {
    const template = (product) =>
      `Writes unit tests for ${product} services, with fixtures, mocks and coverage reports.`;
    expect(pairsOf({ "django-tests": template("Django"), "springboot-tests": template("Spring Boot") })).toEqual([]);
    expect(pairsOf({ "django-tests": template("Django"), "django-qa": template("Django") })).toHaveLength(1);
  });

  it("drops a sentence that a whole collection repeats", () => {
    const footer = "Part of the lighthouse keeper bundle, licensed for coastal stations and maintained weekly.";
    const jobs = ["Trims wicks", "Polishes lenses", "Logs fog", "Counts ships", "Paints railings", "Orders paraffin"];
    expect(pairsOf(Object.fromEntries(jobs.map((job, at) => [`job-${at}`, `${job}. ${footer}`])))).toEqual([]);
  });

  it("does not blame the words of a template that every skill fills in", () => {
    const rowFor = (product) => rowOf(product, { description: `Drives ${product} through the harbour gateway.` });
    const rows = [
      ...Array.from({ length: 300 }, (_, at) => rowFor(`product${at}`)),
      rowFor("winch"),
      rowFor("winch pro"),
    ];
    expect(findOverlaps(rows).map(({ words }) => words)).toEqual([["winch"]]);
  });

  it("leaves skills of one name to the list of duplicates", () => {
    const copies = [rowOf("tides", { description: TIDES }), rowOf("Tides", { description: TIDES }, "dist/tides")];
    expect(findOverlaps(copies)).toEqual([]);
  });

  it("leaves out a skill that only the user can invoke", () => {
    const rows = [
      rowOf("tides", { description: TIDES }),
      rowOf("passage", { description: PASSAGE, autoInvoked: false }),
    ];
    expect(findOverlaps(rows)).toEqual([]);
  });

  it("reads Chinese, which has no spaces", () => {
    const descriptions = {
      minutes: "整理会议录音并生成会议纪要。当用户需要总结会议内容时使用。",
      notes: "根据会议录音总结会议内容，输出会议纪要。",
      recipes: "根据冰箱里的食材推荐晚餐菜谱。当用户需要做饭时使用。",
    };
    expect(pairsOf(descriptions)).toEqual(["minutes + notes"]);
  });

  it("finds the one pair that lies far apart among thousands of skills", () => {
    const fillers = Array.from({ length: 3_000 }, (_, at) =>
      rowOf(`filler-${at}`, { description: `Plans item${at}a and item${at}b for the team.` }),
    );
    const rows = [rowOf("tides", { description: TIDES }), ...fillers, rowOf("passage", { description: PASSAGE })];
    expect(findOverlaps(rows).map(({ skills }) => skills.map(({ name }) => name))).toEqual([["tides", "passage"]]);
  });

  it("stays bounded, with no skill in more than three pairs, when all are alike", () => {
    const overlaps = findOverlaps(Array.from({ length: 1_000 }, (_, at) => rowOf(`s${at}`, { description: TIDES })));
    const names = overlaps.flatMap(({ skills }) => skills.map(({ name }) => name));
    expect(overlaps).toHaveLength(MAX_OVERLAPS);
    expect(Math.max(...names.map((name) => names.filter((other) => other === name).length))).toBeLessThanOrEqual(3);
  });
});
