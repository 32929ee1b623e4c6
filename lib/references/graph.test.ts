import { describe, expect, it } from "vitest";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { referenceGraph } from "./graph";

const FILES = {
  "scripts/count.py": "print(1)",
  "references/pots.md": "Half a litre.",
  "references/seed trays.md": "Forty cells.",
};

function graphOf(body: string, files: Record<string, string> = FILES) {
  return referenceGraph(parsedSkillOf({ "SKILL.md": skillText(body), ...files }, "sample-skill"));
}

describe("what a path points to", () => {
  it.each([
    ["Read [it](./references/pots.md#sizes).", "references/pots.md"],
    ["Read [it](references/seed%20trays.md).", "references/seed trays.md"],
    ["Read [it](<references/seed trays.md>).", "references/seed trays.md"],
    ["Read [it][pots].\n\n[pots]: references/pots.md", "references/pots.md"],
    ["Read **references/pots.md**.", "references/pots.md"],
    ["Read @references/pots.md.", "references/pots.md"],
    ["请先阅读references/pots.md再判断。", "references/pots.md"],
    ['Run `python3 "${CLAUDE_SKILL_DIR}/scripts/count.py"`.', "scripts/count.py"],
    ["Run `uv run --with rich {baseDir}/scripts/count.py`.", "scripts/count.py"],
    ["Run `python <skill-dir>/scripts/count.py`.", "scripts/count.py"],
    ["Run `python scripts\\count.py`.", "scripts/count.py"],
    ["Run `python -m scripts.count`.", "scripts/count.py"],
  ])("resolves %j", (body, path) => {
    expect(graphOf(body).references.map(({ target }) => target)).toEqual([
      { kind: "bundled", paths: [path], isExact: true },
    ]);
  });

  it.each([
    ["Use a name such as `references/roses.md`.", "example"],
    ["Write the totals to `references/totals.md`.", "output"],
    ["```bash\nsort stock.csv > references/sorted.md\n```", "output"],
    ["Read `references/your-topic.md`.", "placeholder"],
    ["Read `references/local.md` if it exists.", "optional"],
    ["Read `src/prices.ts`.", "project"],
    ["To create a chart, see `references/charts.md`.", "missing"],
    ["Read `references/prices.md` in the till-prices skill.", "outside"],
  ])("takes %j as %s", (body, kind) => {
    expect(graphOf(body).references.at(-1)?.target.kind).toBe(kind);
  });

  it("names the sibling skill, and not the folder that groups it", () => {
    const { references } = graphOf("Run `sh skills/garden/seed-check/scripts/count.sh`.");
    expect(references[0]?.target).toEqual({ kind: "outside", sibling: "seed-check" });
  });

  it("reads a command's interpreter and arguments across lines", () => {
    const { references } = graphOf(
      "```bash\nLANG=C python3 -u scripts/count.py \\\n  --format json <file> | sort\n```",
    );
    expect(references[0]?.invocation).toEqual({
      interpreter: "python3",
      asModule: false,
      args: ["--format", "json", "<file>"],
    });
  });
});

describe("which files are reached", () => {
  const reachedBy = (body: string, files: Record<string, string>) => [...graphOf(body, files).reached].sort();

  it("follows scripts that import, source and start others", () => {
    const files = {
      "run.sh": 'HERE="$(cd "$(dirname "$0")" && pwd)"\nsource "$HERE/lib/log.sh"\npython3 "$HERE/count.py"',
      "lib/log.sh": "echo start",
      "count.py": 'from rows import read\nsubprocess.run(["node", Path(__file__).parent / "draw.mjs"])',
      "rows.py": "read = 1",
      "draw.mjs": 'import "./colours.mjs";',
      "colours.mjs": "export {};",
    };
    expect(reachedBy("Run `bash run.sh`.", { ...files, "stray.py": "print(1)" })).toEqual(
      ["SKILL.md", ...Object.keys(files)].sort(),
    );
  });

  it("takes a name without its extension, but not an everyday word", () => {
    const files = { "scripts/rotate_stock.py": "", "scripts/tidy.py": "", "scripts/count.py": "" };
    expect(reachedBy("Use rotate_stock and `tidy`, then count the rows.", files)).toEqual([
      "SKILL.md",
      "scripts/rotate_stock.py",
      "scripts/tidy.py",
    ]);
  });

  it("reaches the files of a folder or pattern without following them", () => {
    const graph = graphOf("Read `references/<topic>.md`.");
    expect(graph.reached).toContain("references/pots.md");
    expect([...graph.followed]).toEqual(["SKILL.md"]);
  });
});
