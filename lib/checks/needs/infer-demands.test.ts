import { describe, expect, it } from "vitest";
import { evaluationOf } from "@/test/support/evaluations";
import { skillText } from "@/test/support/skills";

const demandsOf = async (body, description = "Keeps a tide log.", companions = {}) =>
  (await evaluationOf({ "SKILL.md": skillText(body, { description }), ...companions })).fit;
const named = ({ requirements }, kind) =>
  Object.fromEntries(requirements.filter((each) => each.kind === kind).map(({ name, required }) => [name, required]));

describe("the four needs", () => {
  it("finds none in a skill that only advises", async () => {
    const demands = await demandsOf(
      "# Toasts\n\nOpen with one story. End before three minutes.\n",
      "Gives advice on wedding toasts.",
    );
    expect(demands).toMatchObject({ needs: [], requirements: [] });
  });

  it("needs a shell and scripts for a bundled script, and cites the line", async () => {
    const demands = await demandsOf("# Steps\n\n1. Run `python scripts/tides.py`.\n", undefined, {
      "scripts/tides.py": "print(1)\n",
    });
    expect(demands.needs).toEqual(expect.arrayContaining(["shell", "scripts"]));
    expect(demands.needs).not.toContain("network");
    expect(demands.requirements.find(({ name }) => name === "scripts").evidence[0]).toMatchObject({
      file: "SKILL.md",
      line: 8,
    });
  });

  it("takes a bare script path after 'run' as a command", async () => {
    expect((await demandsOf("Run `scripts/tides.py`.\n", undefined, { "scripts/tides.py": "" })).needs).toContain(
      "scripts",
    );
  });

  it("needs the network for a command or a script that calls out", async () => {
    expect((await demandsOf("# Usage\n\n```sh\ncurl -s https://tides.invalid/today\n```\n")).needs).toEqual([
      "shell",
      "network",
    ]);
    const script = { "scripts/tides.py": 'import requests\nrequests.get("https://tides.invalid")\n' };
    expect((await demandsOf("Run `python scripts/tides.py`.\n", undefined, script)).needs).toContain("network");
  });

  it("needs files to work on a project", async () => {
    const body = "1. Read every file in the project.\n2. Write the summary to `docs/summary.md`.\n";
    expect((await demandsOf(body)).needs).toEqual(["files"]);
  });

  it("needs the network for a named service's own command", async () => {
    const body = "1. Run `tidecal events add --when high`.\n";
    expect((await demandsOf(body, "Adds tides to a Google Calendar.")).needs).toContain("network");
    expect((await demandsOf(body, "Adds tides to a local list.")).needs).not.toContain("network");
  });

  it("needs no files to read its own references", async () => {
    const body = "Read the file references/heights.md first.\n\nSearch the references/ folder for `heights.md`.\n";
    expect((await demandsOf(body, undefined, { "references/heights.md": "# Heights\n" })).needs).toEqual([]);
  });

  it("needs no shell to have a server connected once", async () => {
    const body = "## Steps\n\n1. Run `claude mcp add harbour --url https://tides.invalid`.\n2. Ask for the tide.\n";
    expect(named(await demandsOf(body), "program")).toEqual({ claude: false });
  });

  it("calls a script optional when the skill does", async () => {
    const body =
      "# Reading tides\n\nCompare the heights.\n\n## Optional helper\n\n```sh\npython scripts/tides.py\n```\n";
    const demands = await demandsOf(body, undefined, { "scripts/tides.py": "print(1)\n" });
    expect(demands.needs).toEqual([]);
    expect(named(demands, "access")).toMatchObject({ scripts: false });
    expect(named(demands, "program")).toEqual({ python: false });
  });
});

it("names programs, packages, keys, MCP servers and operating systems", async () => {
  const demands = await demandsOf(
    [
      "# Steps\n\nThis is macOS only. Set `TIDES_API_KEY`, and connect the Harbour MCP server.",
      "```sh\npip install -q pandas==2.2 tidal[plots] -r extra.txt\ncd out\nffmpeg -i tide.mp4 \\\n  tide.gif\n```",
      "Optionally, shrink it with `gifsicle tide.gif --optimize`.",
    ].join("\n\n"),
  );
  expect(named(demands, "program")).toEqual({ pip: true, python: true, ffmpeg: true, gifsicle: false });
  expect(named(demands, "package")).toEqual({ pandas: true, tidal: true });
  expect(named(demands, "key")).toEqual({ TIDES_API_KEY: true });
  expect(named(demands, "mcp-server")).toEqual({ Harbour: true });
  expect(named(demands, "operating-system")).toEqual({ macOS: true });
});

it("tells a guided skill from a specialist one", async () => {
  const guided = "Ask the user what the letter is for.\n\nGo step by step, in plain language.\n";
  const specialist = ["the ABI", "each syscall", "memory ordering", "the invariants", "SIMD lanes"].map(
    (term) => `- Check ${term}.`,
  );
  expect((await demandsOf(guided)).audience.level).toBe("novice");
  expect((await demandsOf(specialist.join("\n"))).audience.level).toBe("expert");
});

describe("packages", () => {
  it("come from scripts and fences under their install names, with a command to install them", async () => {
    const body =
      "1. Run `python scripts/tides.py`.\n2. Plot it:\n\n```python\nfrom PIL import Image\nfrom myapp import ports\n```\n";
    const demands = await demandsOf(body, undefined, {
      "scripts/tides.py": "import json, yaml\nimport harbours\ntry:\n    import rich\nexcept ImportError:\n    pass\n",
      "scripts/harbours.py": "from google.cloud import storage\nsys.path.insert(0, OTHER)\nimport elsewhere\n",
      "tests/test_tides.py": "import pytest\n",
    });
    expect(named(demands, "package")).toEqual({
      PyYAML: true,
      Pillow: true,
      "google-cloud-storage": true,
      rich: false,
    });
    expect(named(demands, "program")).toEqual({ python: true });
    expect(demands.setup).toEqual(["pip install google-cloud-storage PyYAML Pillow"]);
  });

  it("are listed once, under the author's name, and are optional in code written for a project", async () => {
    const body =
      "1. Run `pip install pyyaml`.\n\n```python\nimport yaml\n```\n\n```tsx\nimport { useId } from 'react';\n```\n";
    expect(named(await demandsOf(body), "package")).toEqual({ pyyaml: true, react: false });
  });
});

it.each([
  ["a page to fetch", "Summarise it in three lines.\n", "Fetches a web page and summarises it.", "network"],
  ["tests to run", "1. Rename the variable.\n2. Run the tests.\n", undefined, "shell"],
])("takes %s as a need", async (_, body, description, need) => {
  expect((await demandsOf(body, description)).needs).toContain(need);
});

it("takes neither output nor a quoted program for a command", async () => {
  const body =
    "```console\n$ tidecal list --all | jq .\nwarning --all is slow\n```\n\n```sh\nnode -e '\nconst low = high -1\n'\n```\n";
  expect(Object.keys(named(await demandsOf(body), "program"))).toEqual(["tidecal", "jq", "node"]);
});

it("takes no capitalised word for an MCP server", async () => {
  const body =
    "# Building MCP servers\n\nTest MCP tools early. Prefer MCP over scripts, and call `mcp__harbour__tide`.\n";
  expect(Object.keys(named(await demandsOf(body), "mcp-server"))).toEqual(["harbour"]);
});

it("counts the programs that prose names as requirements", async () => {
  const body =
    "## Requirements\n\n- LibreOffice, to convert\n- No Docker\n\n## Use\n\nChrome must be installed. Logos made in Inkscape work.\n";
  expect(named(await demandsOf(body), "program")).toEqual({ LibreOffice: true, Chrome: true });
});

it.each([
  ["another command's argument", '1. Run:\n\n```sh\nrecord -c "npm install tide" -o demo.gif\n```\n', {}],
  ["a package of conda's", "1. Run `conda install cxx-compiler`.\n", {}],
  [
    "what uv installs by itself",
    "1. Run `uv run scripts/t.py`.\n",
    { "scripts/t.py": '# /// script\n# dependencies = ["rich"]\n# ///\nimport rich\n' },
  ],
])("leaves %s out of the set-up command", async (_, body, companions) => {
  expect((await demandsOf(body, undefined, companions)).setup).toEqual([]);
});

it("believes the author's list of optional programs over an example", async () => {
  const body = "1. Run `ffmpeg -i tide.mp4`.\n2. Run `jq . tide.json`.\n\n## Dependencies\n\n**Optional:** ffmpeg\n";
  expect(named(await demandsOf(body), "program")).toEqual({ jq: true, ffmpeg: false });
});

it("believes the author who calls a package optional", async () => {
  const body = "1. Run `python scripts/t.py`.\n\n## Dependencies\n\n- numpy, rich (optional)\n\n**Optional:** PyYAML\n";
  const demands = await demandsOf(body, undefined, { "scripts/t.py": "import numpy, rich, yaml\n" });
  expect(named(demands, "package")).toEqual({ numpy: true, rich: false, PyYAML: false });
});

it("requires neither of two keys that are offered as a choice", async () => {
  const body =
    "Set `TIDES_TOKEN` or `TIDES_API_KEY`. Set `PORT_SECRET` too.\n\n1. Run `curl -s https://tides.invalid/today`.\n";
  expect(named(await demandsOf(body), "key")).toEqual({ TIDES_TOKEN: false, TIDES_API_KEY: false, PORT_SECRET: true });
});

it("takes a listed prerequisite for a program when the skill starts it", async () => {
  const body = "## Steps\n\n```sh\ntidecal week.txt\n```\n\n## Dependencies\n\n**Required:** TideCal and patience\n";
  expect(named(await demandsOf(body), "program")).toEqual({ tidecal: true });
});

it("requires a package from a later install command only if it is imported", async () => {
  const body =
    "1. Run `pip install tidal`.\n\nFor buoys:\n\n```sh\npip install tidal-buoy rich\n```\n\n```python\nimport rich\n```\n";
  expect(named(await demandsOf(body), "package")).toEqual({ tidal: true, rich: true, "tidal-buoy": false });
});

it("requires what a bundled module imports when a fence imports that module", async () => {
  const body = "1. Run `pip install rich`.\n2. Use `scripts/tides.py`:\n\n```python\nfrom tides import plot\n```\n";
  const demands = await demandsOf(body, undefined, { "scripts/tides.py": "import scipy\n" });
  expect(named(demands, "package")).toEqual({ rich: true, scipy: true });
});

it("names no interpreter for a script that nothing leads to", async () => {
  expect(named(await demandsOf("Open with a story.\n", undefined, { "index.js": "" }), "program")).toEqual({});
});

it("does not quote reading its own folder as a sign of file access", async () => {
  const body = "1. Read the chosen file from the `ports/` directory.\n2. Create a note like those in `ports/`.\n";
  const { requirements } = await demandsOf(body, undefined, { "ports/cork.md": "# Cork\n" });
  expect(requirements.flatMap(({ evidence }) => evidence)).toEqual([]);
});

it("quotes an order for file access, and neither a heading nor a description", async () => {
  const body = "## Output files\n\nLearners locate files slowly.\n\n1. Save the table to `docs/tides.md`.\n";
  const { evidence } = (await demandsOf(body)).requirements.find(({ name }) => name === "files");
  expect(evidence.map(({ quote }) => quote)).toEqual(["1. Save the table to `docs/tides.md`."]);
});

it("needs a script that a step runs, however much advice surrounds it", async () => {
  const body = `${"Weigh the risk.\n\n".repeat(200)}## Step 1\n\n\`\`\`sh\npython scripts/t.py\n\`\`\`\n`;
  const demands = await demandsOf(body, "Strategy advice and best practices.", { "scripts/t.py": "print(1)\n" });
  expect(demands.needs).toEqual(expect.arrayContaining(["shell", "scripts"]));
});

it("requires an MCP server that is listed as a prerequisite", async () => {
  const body = "## Prerequisites\n\n- **Harbour Tides MCP Server**: for the heights\n";
  expect(named(await demandsOf(body), "mcp-server")).toEqual({ "Harbour Tides": true });
});

it("neither requires nor quotes the commands of an example", async () => {
  const body = "## Steps\n\nFor example:\n\n```sh\njq . tide.json\n```\n\nThen:\n\n```sh\ncd out\ngit add .\n```\n";
  const demands = await demandsOf(body);
  expect(named(demands, "program")).toEqual({ git: true, jq: false });
  expect(demands.requirements[0].evidence.map(({ quote }) => quote)).toEqual(["git add ."]);
});

it("does not require an example's import beside the author's own install command", async () => {
  const body = "1. Run `pip install tidal`.\n\n```python\nimport tidal\nimport fastapi\n```\n";
  expect(named(await demandsOf(body), "package")).toEqual({ tidal: true, fastapi: false });
});

it("requires a key that a command reads, and not one that is only its argument", async () => {
  const body = '```sh\ncurl -u "$TIDES_TOKEN" https://tides.invalid\ngh secret set PORT_TOKEN\n```\n';
  expect(named(await demandsOf(body), "key")).toEqual({ TIDES_TOKEN: true, PORT_TOKEN: false });
});

it("offers to install a fence's import only if something else calls it a package", async () => {
  const body =
    "1. Run `python plot.py`, which uses seaborn.\n2. Run the tests.\n\n```python\nimport seaborn, quay\n```\n";
  expect((await demandsOf(body)).setup).toEqual(["pip install seaborn"]);
});

it("takes no subcommand for a program, and no project's script for a bundled one", async () => {
  const body = "```sh\npython scripts/t.py ports list\n```\n\n`ports drop --yes` removes one.\n";
  const demands = await demandsOf(body);
  expect(Object.keys(named(demands, "program"))).toEqual(["python"]);
  expect(named(demands, "access").scripts).not.toBe(false);
});

it("requires a server whose tool it orders used", async () => {
  expect(named(await demandsOf("Use `mcp__abacus__add` for sums.\n"), "mcp-server")).toEqual({ abacus: true });
});

it("requires no program that is mentioned in passing or in a list of when to use the skill", async () => {
  const body =
    "## When not to use\n\n- `make tides` exists\n\n## Steps\n\n1. Run the tests.\n2. Run `git diff`.\n3. Hooks fire on `npm ci`.\n";
  expect(named(await demandsOf(body), "program")).toEqual({ git: true, make: false, npm: false });
});

it("takes a permission for neither a need nor its evidence", async () => {
  const text =
    "---\nname: tides\ndescription: Keeps a tide log.\nallowed-tools: WebFetch mcp__harbour__tide\n---\n\nLog it.\n";
  const { fit } = await evaluationOf({ "SKILL.md": text });
  expect(named(fit, "mcp-server")).toEqual({ harbour: false });
  expect(fit.requirements.filter(({ kind, evidence }) => kind === "access" && evidence.length > 0)).toEqual([]);
});

it("cites declared programs where they are listed", async () => {
  const text =
    "---\nname: tides\ndescription: Keeps a tide log.\nmetadata:\n  requires:\n    bins: [jq]\n---\n\nLog it.\n";
  const { requirements } = (await evaluationOf({ "SKILL.md": text })).fit;
  expect(requirements.find(({ name }) => name === "jq").evidence).toMatchObject([{ line: 6 }]);
});

it("takes a stand-in's name for no program", async () => {
  expect((await demandsOf("Good: `my-tool ship --dry-run`\n")).requirements).toEqual([]);
});

it("takes a variable for no service's command, and a program's bare name for no operating system", async () => {
  const body = "1. Copy it with `osascript`.\n\n```sh\n$CHECK tides.yml --strict\n```\n";
  const demands = await demandsOf(body, "Checks GitLab settings.");
  expect(demands.requirements.filter(({ name }) => name === "network").flatMap(({ evidence }) => evidence)).toEqual([]);
  expect(named(demands, "operating-system")).toEqual({});
});
