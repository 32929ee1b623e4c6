import fc from "fast-check";
import { expect, it } from "vitest";
import type { SkillContent } from "@/lib/model/package";
import { parseSkill } from "@/lib/skill/parse-skill";
import { integrityOf } from "@/test/support/integrity";
import { repaired } from "@/test/support/repairs";
import { checkGates } from "../gates/check-gates";
import { checkPortability } from "../portability/check-portability";

const name = fc.constantFrom(
  "stock-check",
  "Stock Check",
  "Größe",
  "stock--check",
  "status",
  "123",
  "claude-stock",
  "库存",
);
const description = fc.constantFrom(
  "Counts stock.",
  "Counts: stock",
  "Counts #1 stock",
  "[stock]",
  "Counts\nstock",
  "yes",
);
const extraField = fc.constantFrom("", "allowed-tools: [Read, Bash]\n", "metadata:\n\tshop: north\n", "license:MIT\n");
const bodyLine = fc.oneof(
  fc.constantFrom(
    "",
    "## Ordering",
    "Read References/POTS.md, and [the trays](trays.md).",
    "Run `python3 scripts/count.py --all` or `./tools/run.sh`.",
    "It costs $2.50, \\$3.10 or \\\\$4.20.",
    "awk '{ print $1, $2 }' stock.txt",
    'echo "$1"',
    "./tools/run.sh",
    "- Read references/missing.md.",
    "```",
    "```bash",
    "```markdown",
    "  ~~~",
  ),
  fc.string({ maxLength: 30 }),
);

const skills = fc
  .record({
    name,
    description,
    extraField,
    body: fc.array(bodyLine, { maxLength: 12 }),
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    mark: fc.constantFrom("", "\ufeff"),
    delimiter: fc.constantFrom("---", "--- "),
    mainFile: fc.constantFrom("SKILL.md", "skill.md"),
    folderName: fc.constantFrom("stock-check", "status", "Stock Check", null),
    executable: fc.constantFrom(true, false, undefined),
  })
  .map(({ mainFile, folderName, executable, ending, ...parts }): SkillContent => {
    const head = `${parts.mark}---\nname: ${parts.name}\ndescription: ${parts.description}\n${parts.extraField}${parts.delimiter}`;
    const texts = {
      [mainFile]: [head, ...parts.body].join("\n"),
      "references/pots.md": "Small. See [the counter](count.py).\n",
      "references/trays.md": "Forty cells.\n",
      "tools/count.py": "print(1)\n",
      "tools/run.sh": "#!/bin/sh\nwc -l\n",
    };
    const files = Object.entries(texts).map(([path, text]) => ({
      path,
      executable,
      bytes: Buffer.from(text.replaceAll("\n", ending)),
    }));
    return { folderName, mainFile, files, absent: [] };
  });

async function rulesOf(content: SkillContent) {
  const skill = parseSkill(content);
  const failures = checkGates(skill, false).results.flatMap((result) => result.failures);
  return [...failures, ...checkPortability(skill), ...(await integrityOf(content)).findings].map(({ rule }) => rule);
}

it("is idempotent, adds no finding, and clears at least one", async () => {
  await fc.assert(
    fc.asyncProperty(skills, async (content) => {
      const once = await repaired(content);
      expect((await repaired(once.content)).plan).toEqual({ repairs: [], files: [] });
      const [before, after] = [await rulesOf(content), await rulesOf(once.content)];
      expect(before).toEqual(expect.arrayContaining(after));
      if (once.plan.repairs.length > 0) expect(after.length).toBeLessThan(before.length);
    }),
  );
});
