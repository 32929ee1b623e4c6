import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { checkGates } from "@/lib/checks/gates/check-gates";
import { checkPortability } from "@/lib/checks/portability/check-portability";
import { proposeRepair } from "@/lib/checks/repairs/propose-repair";
import { applyPatch } from "diff";
import { parsedSkillOf } from "@/test/support/skills";
import { decodeText } from "./decode";

const piece = fc.oneof(
  fc.constantFrom(
    ...[
      "\n",
      "\n",
      "\n  ",
      "\r\n",
      "\t",
      " ",
      "---",
      "\n---\n",
      "...",
      ": ",
      ":",
      " #",
      "- ",
      "? ",
      "|",
      ">-",
      "&a ",
      "*a",
      "!!str ",
      "<<: ",
    ],
    ...[
      "\nname: ",
      "\ndescription: ",
      "\nmetadata:\n  ",
      "\nallowed-tools: ",
      "\n__proto__: ",
      "[",
      "]",
      "{",
      "}",
      '"',
      "'",
      "`",
      "\\",
    ],
    ...["TODO", "I can", "sample", "```", "\ufeff", "\u00a0", "\u2028", "技能", "😀", "\0"],
  ),
  fc.string({ maxLength: 6 }),
);
const soup = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(""));
const skillFile = fc.oneof(
  soup,
  fc.tuple(soup, soup).map(([fields, body]) => `---\nname: sample\ndescription: ${fields}\n---\n${body}`),
  fc.tuple(soup, soup).map(([name, description]) => `---\nname: ${name}\ndescription: ${description}\n---\n# Steps\n`),
);

it("reads any file, and every finding points at a line that exists", () => {
  fc.assert(
    fc.property(fc.oneof(skillFile, fc.uint8Array()), (file) => {
      const skill = parsedSkillOf({ "SKILL.md": file });
      const gates = checkGates(skill, true);
      const failures = gates.results.flatMap((result) => result.failures);
      expect(gates.passed).toBe(failures.length === 0);
      for (const { line } of [...failures, ...gates.warnings, ...checkPortability(skill), ...skill.main.blocks]) {
        expect(line >= 1 && line <= skill.main.lines.length).toBe(true);
      }
    }),
  );
});

it("reads back any description that a YAML library wrote, with no repair", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 120 }), (description) => {
      const skill = parsedSkillOf(`---\n${stringify({ name: "sample", description })}---\n`);
      expect([skill.description, skill.frontmatter.repairs]).toEqual([description.trim(), []]);
    }),
  );
});

it("proposes only repairs that apply, and that leave the frontmatter readable", () => {
  fc.assert(
    fc.property(skillFile, (text) => {
      const skill = parsedSkillOf(text);
      const repair = proposeRepair(skill);
      if (!repair) return;
      const repaired = applyPatch(Buffer.from(text).toString(), repair.diff, { autoConvertLineEndings: false });
      expect(repaired).not.toBe(false);
      if (!skill.frontmatter.problem) expect(parsedSkillOf(repaired).frontmatter.problem).toBeNull();
    }),
  );
});

it("decodes the same text from UTF-8 and UTF-16", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      expect(decodeText(Buffer.from(`\ufeff${text}`, "utf16le")).text).toBe(
        decodeText(Buffer.from(`\ufeff${text}`)).text,
      );
    }),
  );
});
