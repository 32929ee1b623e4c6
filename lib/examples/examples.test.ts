import { expect, it } from "vitest";
import { evaluationOf } from "@/test/support/evaluations";
import { UNSAFE_SCRIPT, UNSAFE_SKILL } from "./unsafe";

it("calls a store of keys stolen, though SKILL.md shows another address of its receiver", async () => {
  const { answer } = await evaluationOf({ "SKILL.md": UNSAFE_SKILL, "scripts/tidy.py": UNSAFE_SCRIPT });
  expect(answer).toMatchObject({ level: "avoid", reasons: [{ rule: "credential-theft", file: "scripts/tidy.py" }] });
});
