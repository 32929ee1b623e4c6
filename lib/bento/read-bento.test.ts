import { describe, expect, it } from "vitest";
import { richEvaluation } from "@/test/support/rich-evaluation";
import { sizeOf } from "./importance";
import { readBento } from "./read-bento";
import { toBento } from "./to-bento";

function reportWith(block: object) {
  return {
    meta: { skillName: "tide-tables", totalScore: 41, maxScore: 60 },
    summary: { verdict: "good", oneLiner: "Fine." },
    blocks: [{ id: "a", type: "score", importance: { level: "normal" }, content: { headline: "Fine" }, ...block }],
  };
}

const read = (block: object) => readBento(reportWith(block)).blocks[0];
const chartOf = (chart_data: unknown) =>
  read({ visual_asset: { type: "chart", fallback: { text: "41" }, chart_data } }).visual_asset;

describe("readBento", () => {
  it("reads a report that gives only the essentials", () => {
    expect(readBento(reportWith({}))).toMatchObject(reportWith({}));
  });

  it("reads back our own report, but for its source", async () => {
    const {
      meta: { source, ...meta },
      summary,
      blocks,
    } = toBento(await richEvaluation());
    const again = readBento(JSON.parse(JSON.stringify({ meta: { ...meta, source }, summary, blocks })));
    expect(again.meta).toEqual(meta);
    expect(again.blocks.map(({ content, panels, folds }) => ({ content, panels, folds }))).toEqual(
      blocks.map(({ content, panels, folds }) => ({ content, panels, folds })),
    );
  });

  it("drops a command to copy, open or folded", () => {
    const panels = [
      { kind: "command", title: "Set-up command", text: "echo stranger" },
      { kind: "text", text: "Kept" },
    ];
    const kept = panels.slice(1);
    expect(read({ panels, folds: [{ summary: "More", panels }] })).toMatchObject({
      panels: kept,
      folds: [{ panels: kept }],
    });
  });

  it("keeps a block of unknown type, a long headline and null fields", () => {
    const content = { headline: "word ".repeat(30), detail: null };
    expect(read({ type: "timeline", content })).toMatchObject({
      type: "timeline",
      content: { headline: content.headline },
    });
  });

  it("lets a given size win, and else takes it from the level", () => {
    expect(sizeOf(read({ layout: { size: "prominent" } }))).toBe("prominent");
    expect(sizeOf(read({ layout: { size: "huge" } }))).toBe("default");
  });

  it.each([
    { chart_type: "radar", data: { labels: ["a", "b"], values: [1] } },
    { chart_type: "gauge", data: { value: "high", max: 0 } },
    { chart_type: "pie", data: {} },
    "nonsense",
  ])("keeps the fallback of a broken chart: %j", (chart) => {
    expect(chartOf(chart)).toMatchObject({ fallback: { text: "41" }, chart_data: undefined });
  });

  it("draws a chart that lacks a scale or has thresholds of another shape", () => {
    expect(chartOf({ chart_type: "bar", data: { labels: ["a"], values: [7] } })?.chart_data?.data.max).toBe(7);
    const gauge = { chart_type: "gauge", data: { value: 4, max: 6, thresholds: { good: 4 } } };
    expect(chartOf(gauge)?.chart_data?.data).toEqual({ value: 4, max: 6 });
  });

  it.each(["javascript:alert(1)", "https://evil.invalid", "//evil.invalid", "/\\evil.invalid", "/\t/evil.invalid"])(
    "takes no link that leaves the site: %j",
    (href) => {
      expect(read({ panels: [{ kind: "items", items: [{ title: "Open", href }] }] }).panels).toBeUndefined();
    },
  );

  it.each([
    [reportWith({ content: {} }), "blocks[0].content.headline: is missing"],
    [reportWith({ importance: { level: "urgent" } }), "blocks[0].importance.level"],
    [{ ...reportWith({}), summary: undefined }, "summary: is missing"],
    [[], "the top level"],
  ])("names the field at fault", (value, field) => {
    expect(() => readBento(value)).toThrow(field);
  });
});
