import { expect, it, onTestFinished } from "vitest";
import { createWorkspace } from "../support/cli";
import { SHELF_SKILL } from "../support/llm";
import { startModel } from "../support/stand-ins/model";

it("does not pass a run in which every request to the model failed", async () => {
  const model = await startModel(() => ({ status: 401 }));
  onTestFinished(model.close);
  const env = { SKILLBENTO_MODEL: "openai-compatible/stand-in", SKILLBENTO_MODEL_URL: model.url };
  const { code, stdout } = await createWorkspace(SHELF_SKILL).run(["check", ".", "--judge"], { env });

  expect(code).toBe(2);
  expect(stdout).toContain("shelf-order");
  expect(stdout.replace(/\s+/g, " ")).toMatch(/The model's run failed\..*refused the key/);
  expect(stdout).not.toContain("Passed");
});
