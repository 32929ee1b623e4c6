import { expect, it } from "vitest";
import { EMPTY_TRIGGER_DRAFT, problemWith, triggerOptionsOf } from "./trigger-draft";

it("adds nothing for blank fields", () => {
  expect(triggerOptionsOf({ ...EMPTY_TRIGGER_DRAFT, wanted: " \n\n" })).toEqual({});
});

it("reads one prompt or skill from each line", () => {
  const draft = {
    wanted: "Sort my shelf\r\n\r\n List my books ",
    unwanted: "Book a table",
    otherSkills: "office:pdf: Reads PDFs. Use when: asked.\n翻译：翻译文本\nPlans trips",
  };
  expect(triggerOptionsOf(draft)).toEqual({
    prompts: [
      { text: "Sort my shelf", type: "indirect" },
      { text: "List my books", type: "indirect" },
      { text: "Book a table", type: "negative" },
    ],
    otherSkills: [
      { name: "office:pdf", description: "Reads PDFs. Use when: asked." },
      { name: "翻译", description: "翻译文本" },
      { name: "Plans trips", description: "Plans trips" },
    ],
  });
});

it("reads pasted frontmatter as one skill a block", () => {
  const otherSkills =
    '---\r\ndescription: >-\r\n  Reads PDFs.\r\n  Fills forms.\r\nname: pdf\r\n---\r\n# PDF\r\n---\r\nname: "xlsx"\r\ndescription: Edits sheets.\r\n---';
  expect(triggerOptionsOf({ ...EMPTY_TRIGGER_DRAFT, otherSkills }).otherSkills).toEqual([
    { name: "pdf", description: "Reads PDFs. Fills forms." },
    { name: "xlsx", description: "Edits sheets." },
  ]);
});

it.each([
  [{ wanted: "Sort my shelf" }, null],
  [{ wanted: "Sort\n".repeat(51) }, "The number of prompts is 51, and the limit is 50."],
  [{ unwanted: "long ".repeat(500) }, expect.stringContaining("is 2,499, and the limit is 2,000.")],
  [{ otherSkills: "---\nname: pdf\n---" }, expect.stringContaining("a name and a description")],
])("says in plain words what cannot be sent (%#)", (fields, problem) => {
  expect(problemWith({ ...EMPTY_TRIGGER_DRAFT, ...fields })).toEqual(problem);
});
