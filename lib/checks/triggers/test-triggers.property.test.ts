import fc from "fast-check";
import { expect, it } from "vitest";
import { triggersSchema } from "@/lib/model/triggers";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { testTriggers } from "./test-triggers";

const fragment = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.constantFrom(
    "Use when ",
    "Not for ",
    "\n## When to use\n",
    "\n- ",
    "User: ",
    '"',
    "当用户",
    ". ",
    "| a | b |\n|-|-|\n",
    "rye dough ",
  ),
);
const text = fc.array(fragment, { maxLength: 20 }).map((parts) => parts.join(""));

it("gives any skill a score from 0 to 10, with prompts that cite real lines", () => {
  fc.assert(
    fc.property(text, text, text, (description, body, other) => {
      const skill = parsedSkillOf(skillText(body, { description: JSON.stringify(description) }));
      const options = {
        prompts: [{ text: other, type: "negative" }],
        otherSkills: [{ name: "other", description: other }],
      };
      const { score, cases } = triggersSchema.parse(testTriggers(skill, options));

      expect(score).toBeGreaterThanOrEqual(0);
      expect(score).toBeLessThanOrEqual(10);
      for (const { from } of cases) if (from) expect(skill.main.lines[from.line - 1].trim()).not.toBe("");
    }),
  );
});
