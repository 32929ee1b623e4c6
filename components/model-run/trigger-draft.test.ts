import { expect, it } from "vitest";
import { EMPTY_TRIGGER_DRAFT, triggerOptionsOf } from "./trigger-draft";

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
