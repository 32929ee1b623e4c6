import { describe, expect, it } from "vitest";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { inferDemands } from "./infer-demands";

const demandsOf = (body, description = "Keeps a tide log.", companions = {}) =>
  inferDemands(parsedSkillOf({ "SKILL.md": skillText(body, { description }), ...companions }));
const named = ({ requirements }, kind) =>
  Object.fromEntries(requirements.filter((each) => each.kind === kind).map(({ name, required }) => [name, required]));

describe("the four needs", () => {
  it("finds none in a skill that only advises", () => {
    const demands = demandsOf(
      "# Toasts\n\nOpen with one story. End before three minutes.\n",
      "Gives advice on wedding toasts.",
    );
    expect(demands).toMatchObject({ needs: [], requirements: [] });
  });

  it("needs a shell and scripts for a bundled script, and cites the line", () => {
    const demands = demandsOf("# Steps\n\n1. Run `python scripts/tides.py`.\n", undefined, {
      "scripts/tides.py": "print(1)\n",
    });
    expect(demands.needs).toEqual(expect.arrayContaining(["shell", "scripts"]));
    expect(demands.needs).not.toContain("network");
    expect(demands.requirements.find(({ name }) => name === "scripts").evidence[0]).toMatchObject({
      file: "SKILL.md",
      line: 8,
    });
  });

  it("takes a bare script path after 'run' as a command", () => {
    expect(demandsOf("Run `scripts/tides.py`.\n", undefined, { "scripts/tides.py": "" }).needs).toContain("scripts");
  });

  it("needs the network for a command or a script that calls out", () => {
    expect(demandsOf("# Usage\n\n```sh\ncurl -s https://tides.invalid/today\n```\n").needs).toEqual([
      "shell",
      "network",
    ]);
    const script = { "scripts/tides.py": 'import requests\nrequests.get("https://tides.invalid")\n' };
    expect(demandsOf("Run `python scripts/tides.py`.\n", undefined, script).needs).toContain("network");
  });

  it("needs files to work on a project", () => {
    const body = "1. Read every file in the project.\n2. Write the summary to `docs/summary.md`.\n";
    expect(demandsOf(body).needs).toEqual(["files"]);
  });

  it("needs the network for a named service's own command", () => {
    const body = "1. Run `tidecal events add --when high`.\n";
    expect(demandsOf(body, "Adds tides to a Google Calendar.").needs).toContain("network");
    expect(demandsOf(body, "Adds tides to a local list.").needs).not.toContain("network");
  });

  it("needs no files to read its own references", () => {
    const body = "Read the file references/heights.md first.\n\nSearch the references/ folder for `heights.md`.\n";
    expect(demandsOf(body, undefined, { "references/heights.md": "# Heights\n" }).needs).toEqual([]);
  });

  it("needs no shell to have a server connected once", () => {
    const body = "## Steps\n\n1. Run `claude mcp add harbour --url https://tides.invalid`.\n2. Ask for the tide.\n";
    expect(named(demandsOf(body), "program")).toEqual({ claude: false });
  });

  it("calls a script optional when the skill does", () => {
    const body =
      "# Reading tides\n\nCompare the heights.\n\n## Optional helper\n\n```sh\npython scripts/tides.py\n```\n";
    const demands = demandsOf(body, undefined, { "scripts/tides.py": "print(1)\n" });
    expect(demands.needs).toEqual([]);
    expect(named(demands, "access")).toMatchObject({ scripts: false });
    expect(named(demands, "program")).toEqual({ python: false });
  });
});

it("names programs, packages, keys, MCP servers and operating systems", () => {
  const demands = demandsOf(
    [
      "# Steps\n\nThis is macOS only. Set `TIDES_API_KEY`, and connect the Harbour MCP server.",
      "```sh\npip install -q pandas==2.2 tidal[plots] -r extra.txt\ncd out\nffmpeg -i tide.mp4 \\\n  tide.gif\n```",
      "Optionally, shrink it with `gifsicle tide.gif --optimize`.",
    ].join("\n\n"),
  );
  expect(named(demands, "program")).toEqual({ pip: true, ffmpeg: true, gifsicle: false });
  expect(named(demands, "package")).toEqual({ pandas: true, tidal: true });
  expect(named(demands, "key")).toEqual({ TIDES_API_KEY: true });
  expect(named(demands, "mcp-server")).toEqual({ Harbour: true });
  expect(named(demands, "operating-system")).toEqual({ macOS: true });
});

it("tells a guided skill from a specialist one", () => {
  const guided = "Ask the user what the letter is for.\n\nGo step by step, in plain language.\n";
  const specialist = ["the ABI", "each syscall", "memory ordering", "the invariants", "SIMD lanes"].map(
    (term) => `- Check ${term}.`,
  );
  expect(demandsOf(guided).audience.level).toBe("novice");
  expect(demandsOf(specialist.join("\n")).audience.level).toBe("expert");
});
