import { describe, expect, it } from "vitest";
import { folderOf, integrityOf } from "@/test/support/integrity";
import { contentOf, skillText } from "@/test/support/skills";

const findingsOf = async (files: Record<string, string>) => (await integrityOf(folderOf(files))).findings;

describe("checkIntegrity", () => {
  it("gives an error when the only script is deleted", async () => {
    expect(await findingsOf({ "SKILL.md": "Run `python3 scripts/count.py stock.csv`." })).toMatchObject([
      {
        rule: "missing-file",
        severity: "error",
        file: "SKILL.md",
        line: 6,
        quote: "Run `python3 scripts/count.py stock.csv`.",
      },
    ]);
  });

  it("only warns where the script may be the project's own", async () => {
    const findings = await findingsOf({ "SKILL.md": "Work from the repo root.\n\nRun `python3 scripts/count.py`." });
    expect(findings).toMatchObject([{ rule: "missing-file", severity: "warning" }]);
  });

  it.each([
    [
      "a wrapper that is handed a script",
      { "SKILL.md": 'Run `bash "$PYTHON_WRAPPER" count.py`.', "count.py": "print(1)" },
    ],
    ["a file that is still to come", { "SKILL.md": "- `references/trays.md` - Tray sizes (future)" }],
    ["a quoted sentence", { "SKILL.md": "Shorten this: `Load references/steps.md before you begin.`" }],
    ["another skill's file", { "SKILL.md": "Load the `/till` skill (`references/prices.md`)." }],
    ["a library's own script", { "SKILL.md": "See https://github.com/acme/till. Run `python scripts/export.py`." }],
    ["a see-also link out of the folder", { "SKILL.md": "For the reasons, see [the notes](../notes/history.md)." }],
    [
      "another skill's script of the same name",
      {
        "SKILL.md": "Run `python /mnt/skills/public/till/count.py --all`.",
        "count.py": 'p.add_argument("--one")\np.parse_args()',
      },
    ],
  ])("gives no error for %s", async (_, files) => {
    expect((await findingsOf(files)).filter(({ severity }) => severity === "error")).toEqual([]);
  });

  it("quotes the part of a long line that holds the path", async () => {
    const [finding] = await findingsOf({ "SKILL.md": `${"Count every row. ".repeat(20)}Read references/pots.md.` });
    expect(finding?.quote).toMatch(/^….*references\/pots\.md\.$/);
  });

  it("suggests the file that was meant", async () => {
    const [finding] = await findingsOf({
      "SKILL.md": "Read references/pot-size.md.",
      "references/pot_sizes.md": "Small.",
    });
    expect(finding?.fix).toContain("Did you mean `references/pot_sizes.md`?");
  });

  it("says that a lone SKILL.md could not be checked in full", async () => {
    const integrity = await integrityOf(contentOf(skillText("Read references/pots.md. A pot costs $2.50.")));
    expect(integrity).toMatchObject({ status: "incomplete", findings: [{ rule: "argument-substitution" }] });
  });

  it("says nothing of run bits where the source records none", async () => {
    const files = { "SKILL.md": skillText("Run `./count.sh`."), "count.sh": "#!/bin/sh\nwc -l" };
    expect((await integrityOf(contentOf(files, "sample-skill"))).findings).toEqual([]);
  });

  it("counts a file that was not downloaded as present, and a broken link as missing", async () => {
    const content = folderOf({ "SKILL.md": "Read references/pots.md, then read references/trays.md." });
    content.absent = [
      { path: "references/pots.md", reason: "not-downloaded" },
      { path: "references/trays.md", reason: "symlink-broken" },
    ];
    expect((await integrityOf(content)).findings).toMatchObject([{ message: expect.stringContaining("trays.md") }]);
  });

  it("gives the same findings for a file with a byte order mark and CRLF", async () => {
    const text = skillText("Read POTS.md.\n\n```bash\npython3 scripts/pack.py\n```\n");
    const saved = (main: string) => integrityOf(contentOf({ "SKILL.md": main, "pots.md": "Small." }, "sample-skill"));
    expect((await saved(text)).findings).toHaveLength(2);
    expect(await saved(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(await saved(text));
  });
});
