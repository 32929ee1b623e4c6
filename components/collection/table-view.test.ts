import { describe, expect, it } from "vitest";
import { findDuplicates } from "@/lib/audit/find-duplicates";
import { rowOf, unreadableRowOf } from "@/test/support/collection-rows";
import { filterChoices, matchingRows, tableQuery, tableRows, tableViewFrom } from "./table-view";

const SKILLS = [
  rowOf("skill-10", { verdict: "good", score: 44, description: "Reads tide tables" }),
  rowOf("skill-9", { verdict: "poor", score: 21, description: "Bakes bread" }),
  rowOf("thin", { verdict: "reject", score: 12, grade: 20 }),
  rowOf("invalid", { verdict: "reject", score: null, gatesPassed: false }),
  rowOf("skill-9", { description: "整理会议" }, "old/nine"),
  unreadableRowOf("huge"),
];
const ROWS = tableRows(SKILLS, findDuplicates(SKILLS), []);
const viewOf = (query: string) => tableViewFrom(new URLSearchParams(query));
const namesAt = (query: string) => matchingRows(ROWS, viewOf(query)).map(({ name }) => name);

describe("the collection's table", () => {
  it("starts with failures, then the lowest grades", () => {
    expect(namesAt("")).toEqual(["invalid", "thin", "skill-9", "skill-9", "skill-10", "huge"]);
  });

  it("sorts and filters by the answer, whatever the score", () => {
    const answering = (level) => rowOf(level, { answer: { level, reasons: [] }, grade: level === "clear" ? 1 : 99 });
    const rows = tableRows(["clear", "faulty", "avoid", "review"].map(answering), [], []);
    const namesIn = (query) => matchingRows(rows, viewOf(query)).map(({ name }) => name);
    expect(namesIn("")).toEqual(["avoid", "review", "faulty", "clear"]);
    expect(namesIn("show=review")).toEqual(["review"]);
  });

  it("puts unknown values last in both directions", () => {
    expect(namesAt("sort=score")).toEqual(["thin", "skill-9", "skill-9", "skill-10", "huge", "invalid"]);
    expect(namesAt("sort=score&order=desc")).toEqual(["skill-10", "skill-9", "skill-9", "thin", "huge", "invalid"]);
  });

  it("sorts numbers in names as numbers", () => {
    expect(namesAt("sort=name&q=skill-")).toEqual(["skill-9", "skill-9", "skill-10"]);
  });

  it("searches names, paths and descriptions for every word", () => {
    expect(namesAt("q=TABLES tide")).toEqual(["skill-10"]);
    expect(namesAt("q=old/ 会议")).toEqual(["skill-9"]);
    expect(namesAt("q=.*")).toEqual([]);
  });

  it("filters, and offers only the filters that keep something", () => {
    expect(namesAt("show=failing")).toEqual(["invalid"]);
    expect(namesAt("show=unchecked")).toEqual(["huge"]);
    expect(filterChoices(ROWS, "all")).toMatchObject({ all: "All skills (6)", duplicate: "Duplicate names (2)" });
    expect(filterChoices(ROWS, "all")).not.toHaveProperty("excellent");
  });

  it("keeps a view in the address, and forgives a wrong one", () => {
    const query = "?q=a+%26+b&show=poor&sort=tokens&order=desc&page=3";
    expect(tableQuery(viewOf(query))).toBe(query);
    expect(viewOf("show=constructor&sort=__proto__&page=-1&order=up")).toEqual(viewOf(""));
  });
});
