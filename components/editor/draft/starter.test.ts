import { expect, it } from "vitest";
import { lineNotes } from "@/lib/bento/line-notes";
import { evaluatedSkillOf } from "@/test/support/evaluations";
import { STARTER } from "./starter";

it("has no finding, and leaves the author something to improve", async () => {
  const { evaluation } = await evaluatedSkillOf(STARTER);
  expect(lineNotes(evaluation)).toEqual([]);
  expect(evaluation.advice.fixes).not.toEqual([]);
});
