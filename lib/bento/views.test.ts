import { describe, expect, it } from "vitest";
import { MODES } from "@/lib/model/labels";
import { exampleEvaluation, richEvaluation } from "@/test/support/rich-evaluation";
import type { ReadBlock } from "./schema";
import { toBento } from "./to-bento";
import { blocksOutside, tilesOf, VIEWS } from "./views";

const block = (id: string, fields: Partial<ReadBlock> = {}): ReadBlock => ({
  id,
  type: "insight",
  importance: { level: "normal", reason: "" },
  content: { headline: id },
  ...fields,
});
const idsIn = (tiles) => tiles.flatMap(({ block, parts }) => [block, ...parts]).map(({ id }) => id);

describe("tilesOf", () => {
  it("shows another tool's blocks in every view", () => {
    expect(idsIn(tilesOf([block("a"), block("b")], "improve"))).toEqual(["a", "b"]);
  });

  it("draws a part inside its host, and alone where the host is in another view", () => {
    const blocks = [block("host", { views: ["install"] }), block("part", { partOf: "host" })];
    expect(tilesOf(blocks, "install")).toMatchObject([{ block: { id: "host" }, parts: [{ id: "part" }] }]);
    expect(tilesOf(blocks, "improve")).toMatchObject([{ block: { id: "part" }, parts: [] }]);
  });

  it("loses no block to parts that name themselves, each other or nothing", () => {
    const parts = Object.entries({ a: "a", b: "c", c: "b", d: "gone" }).map(([id, partOf]) => block(id, { partOf }));
    expect(idsIn(tilesOf(parts))).toEqual(["a", "b", "c", "d"]);
  });
});

describe("a report's two views", () => {
  it.each(MODES)("give a sound skill ten tiles to install by in %s mode, with one radar", async (mode) => {
    const tiles = tilesOf(toBento(await exampleEvaluation("strong", { mode })).blocks, "install");
    expect(tiles.map(({ block }) => block.id).sort()).toEqual([
      "benchmark",
      "clients",
      "context-cost",
      "environments",
      "header",
      "integrity",
      "not-checked",
      "quality-overview",
      "requirements",
      "security-assessment",
    ]);
    expect(tiles.filter(({ block }) => block.visual_asset?.chart_data?.chart_type === "radar")).toHaveLength(1);
  });

  it("give the author both rubrics, the knowledge mix, triggers and fixes", async () => {
    expect(idsIn(tilesOf(toBento(await richEvaluation()).blocks, "improve"))).toEqual(
      expect.arrayContaining(["expert-knowledge", "craft-grade", "knowledge-ratio", "trigger-prompts", "fixes"]),
    );
  });

  it.each(VIEWS)("print every block once from the %s view", async (view) => {
    const { blocks } = toBento(await richEvaluation());
    const printed = [...idsIn(tilesOf(blocks, view)), ...idsIn(tilesOf(blocksOutside(blocks, view)))];
    const drawn = blocks.filter(({ views }) => views!.length > 0);
    expect(printed.sort()).toEqual(drawn.map(({ id }) => id).sort());
  });
});
