import { applyPatch } from "diff";
import { describe, expect, it } from "vitest";
import { folderOf } from "@/test/support/integrity";
import { repaired } from "@/test/support/repairs";
import { contentOf, skillText } from "@/test/support/skills";

const FILES = { "references/pots.md": "Small.", "tools/count.py": "print(1)" };
const mainText = async (content) => (await repaired(content)).plan.files[0]?.text;

describe("planRepairs", () => {
  it.each([
    ["Read [it](References/Pots.md#small).\n", "Read [it](references/pots.md#small).\n"],
    ["Run `python3 {baseDir}/scripts/count.py`.\n", "Run `python3 {baseDir}/tools/count.py`.\n"],
    ["It costs $2.50, or $1,200 a year.\n", "It costs \\$2.50, or \\$1,200 a year.\n"],
    ["```bash\nawk '{ print $2 }' stock.txt\n```\n", "```bash\nawk '{ print $(2) }' stock.txt\n```\n"],
    ['```bash\nshow() { echo "$1"; }\n```\n', '```bash\nshow() { echo "${1}"; }\n```\n'],
    ["```bash\nwc -l\n\n## Ordering\n\nOrder early.\n", "```bash\nwc -l\n```\n\n## Ordering\n\nOrder early.\n"],
    ["```bash\nwc -l", "```bash\nwc -l\n```\n"],
  ])("repairs %j", async (before, after) => {
    expect(await mainText(folderOf({ "SKILL.md": before, ...FILES }))).toBe(skillText(after));
  });

  it.each([
    ["Größe Prüfer", "groesse-pruefer"],
    ["Проверка склада", "proverka-sklada"],
    ["Œuvre_Łódź", "oeuvre-lodz"],
  ])("spells the name %s as %s", async (name, expected) => {
    expect(await mainText(contentOf(skillText("Count.", { name })))).toBe(skillText("Count.", { name: expected }));
  });

  it.each([
    ["a name with no Latin spelling", contentOf(skillText("Count.", { name: "库存-check" }))],
    [
      "a name that would then differ from its folder",
      contentOf(skillText("Count.", { name: "Stock_Check" }), "Stock_Check"),
    ],
    ["a dollar that only a backslash could keep, in code", folderOf({ "SKILL.md": "```sql\nSELECT $1;\n```" })],
    [
      "a file with bytes that do not decode",
      contentOf({ "SKILL.md": Buffer.from(skillText("Café costs $2.50."), "latin1") }),
    ],
  ])("leaves %s alone", async (_, content) => {
    expect((await repaired(content)).plan).toEqual({ repairs: [], files: [] });
  });

  it("goes on where one repair shows the next, and keeps CRLF", async () => {
    const text = "\r\n---\r\nName: stock-check\r\ndescription: Counts: stock\r\n---\r\nCount.\r\n";
    const { plan } = await repaired(contentOf({ "skill.md": text }, "stock-check"));
    expect(plan.files).toEqual([
      {
        path: "SKILL.md",
        renamedFrom: "skill.md",
        text: '---\r\nname: stock-check\r\ndescription: "Counts: stock"\r\n---\r\nCount.\r\n',
      },
    ]);
  });

  it("closes the frontmatter and takes a missing name from the folder", async () => {
    const text = await mainText(contentOf("---\ndescription: Counts stock.\n\n# Steps\n", "stock-check"));
    expect(text).toBe("---\nname: stock-check\ndescription: Counts stock.\n---\n\n# Steps\n");
  });

  it("mends a script's line endings and run bit", async () => {
    const { plan } = await repaired(
      folderOf({ "SKILL.md": "Run `./count.sh`.", "count.sh": "#!/bin/sh\r\nwc -l\r\n" }),
    );
    expect(plan.files).toEqual([{ path: "count.sh", text: "#!/bin/sh\nwc -l\n", executable: true }]);
  });

  it("gives one repair for a line that makes one mistake twice", async () => {
    const { plan } = await repaired(folderOf({ "SKILL.md": "Read POTS.md, all of POTS.md.", "pots.md": "Small." }));
    expect(plan).toMatchObject({
      repairs: [{ line: 6 }],
      files: [{ text: skillText("Read pots.md, all of pots.md.") }],
    });
  });

  it("makes one repair alone, as its diff shows it", async () => {
    const body = "Read references/POTS.md.\n\nIt costs $2.50.\n";
    const content = folderOf({ "SKILL.md": body, ...FILES });
    const price = (await repaired(content)).plan.repairs.find(({ rule }) => rule === "argument-substitution");
    expect(price).toMatchObject({ file: "SKILL.md", line: 8 });
    const expected = skillText(body.replace("$", "\\$"));
    expect(applyPatch(skillText(body), price.diff)).toBe(expected);
    expect((await repaired(content, [price.id])).plan.files).toEqual([{ path: "SKILL.md", text: expected }]);
  });
});
