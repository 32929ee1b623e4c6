import { describe, expect, it } from "vitest";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { offerOf } from "./match";
import { asRequest } from "./requests";
import { createRouter } from "./router";
import { testTriggers } from "./test-triggers";

const TIDES = {
  name: "tide-tables",
  description:
    "Looks up tide times and tidal currents for a harbour. Use when planning a crossing, anchoring overnight or timing a beach launch. Do not use for river tide gauges.",
};

function triggersOf(body: string, files: Record<string, string> = {}) {
  const skill = parsedSkillOf({ "SKILL.md": skillText(body, TIDES), ...files });
  return testTriggers(skill, { prompts: [], otherSkills: [] });
}

describe("the router", () => {
  it.each([
    ["What are the tide times for Falmouth harbour tomorrow?", "tide-tables"],
    ["We are anchoring overnight off the point, will we ground?", "tide-tables"],
    ["/sea:tide-tables Dover", "tide-tables"],
    ["Suggest a novel to read on the beach", null],
    ["Look up tide times from the river tide gauges at the harbour", null],
    ["Rebase my branch and sort out the merge conflicts in the tide module", "panel:git"],
  ])("sends “%s” to %s", (prompt, winner) => {
    expect(createRouter(offerOf(TIDES), [])(prompt).winner?.name ?? null).toBe(winner);
  });
});

describe("a line about a skill's uses", () => {
  it.each([
    ["Planning a night crossing", "I need help planning a night crossing."],
    ["The user wants to anchor near a reef", "I want to anchor near a reef."],
    ["User asks about spring tides", "I have a question about spring tides."],
    ["Merge Tide Tables", "Merge tide tables."],
    ["Build failures", "I need help with build failures."],
    ["Falmouth moorings", "I need help with Falmouth moorings."],
    ["Before you leave the harbour", null],
    ["Tides", null],
    ["The user mentions a chart", null],
  ])("“%s” becomes %j", (line, request) => {
    expect(asRequest(line, "Moor at Falmouth first.")).toBe(request);
  });

  it("is no request when it is listed as an exception, and mere prose gives none", () => {
    const { cases } = triggersOf(
      "Tides follow the moon closely.\n\n## When to use\n\n- Planning a night crossing\n\nExceptions (ask first):\n\n- Crossing inland lakes\n\n## When stuck\n\n- Reading the almanac again\n",
    );
    const drawn = cases.filter(({ from, expected }) => from && expected === "trigger");
    expect(drawn.map(({ prompt }) => prompt)).toEqual(["I need help planning a night crossing."]);
  });
});

describe("a request set in the skill's folder", () => {
  const body = "## When to use\n\n- Planning a night crossing\n";
  const set = [
    { query: "Tide times for Dover harbour", should_trigger: true },
    { query: "Will my keel clear the bar?", should_trigger: true },
    { query: "多佛港今天什么时候涨潮？我们想出海", should_trigger: true },
    { query: "Bake a cake", should_trigger: false },
  ];

  it.each(["evals/trigger-evals.json", "evals/evals.json"])("is routed from %s, apart from the score", (file) => {
    const { cases, tally, requestSet, score, reason } = triggersOf(body, { [file]: JSON.stringify(set, null, 2) });
    expect(requestSet).toBe(file);
    expect(cases.slice(1).map(({ from, passed }) => [from?.line, passed])).toEqual([
      [3, true],
      [7, false],
      [11, null],
      [15, true],
    ]);
    expect(tally).toEqual({ shouldLoad: { right: 2, of: 3 }, shouldNotLoad: { right: 1, of: 1 } });
    expect(score).toBe(triggersOf(body).score);
    expect(reason).toMatch(/estimated from the description.*2 of 3 prompts/);
  });

  it("is named with its fault when it cannot be read", () => {
    const { reason, requestSet } = triggersOf(body, { "evals/trigger-evals.json": "[{" });
    expect(requestSet).toBeUndefined();
    expect(reason).toContain("evals/trigger-evals.json was not used. It is not valid JSON");
  });

  it("is not taken from task tests, which label no request", () => {
    expect(
      triggersOf(body, { "evals/evals.json": '{"evals": [{"prompt": "Chart the bay"}]}' }).requestSet,
    ).toBeUndefined();
  });
});
