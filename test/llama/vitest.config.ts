import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

export default defineConfig({
  ...usual,
  test: { ...usual.test, include: ["test/llama/*.llama.ts"], testTimeout: 600_000 },
});
