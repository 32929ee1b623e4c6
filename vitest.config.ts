import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["{app,components,lib,test}/**/*.test.{ts,tsx}"],
    // The default, one less than the cores, would run a two-core machine's tests one file at a time.
    maxWorkers: "100%",
    setupFiles: ["test/support/setup.ts"],
    env: { SKILLBENTO_OFFLINE: "1", NEXT_TELEMETRY_DISABLED: "1" },
    // Only a guard against hangs: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
