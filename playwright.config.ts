import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./e2e/support/chromium";

// Below the range from which the system lends ports to clients, one of which could still hold it.
const port = Number(process.env.E2E_PORT ?? 24_100);
/** Set E2E_BASE_URL to test a server that is already running, with its stand-ins on the next port. */
const baseURL = process.env.E2E_BASE_URL ?? `http://127.0.0.1:${port}`;
const mirrorPort = Number(new URL(baseURL).port) + 1;
const mirror = `http://127.0.0.1:${mirrorPort}`;
process.env.E2E_MIRROR = mirror;
process.env.E2E_DATA_DIR ??= mkdtempSync(path.join(tmpdir(), "skillbento-e2e-"));

export default defineConfig({
  testDir: "e2e",
  // Only guards against hangs: no test asserts on speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: process.env.E2E_BASE_URL ? 1 : 2,
  reporter: "list",
  use: { baseURL, launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } },
  webServer: process.env.E2E_BASE_URL
    ? []
    : [
        {
          command: "node --import tsx test/support/stand-ins/serve.ts",
          port: mirrorPort,
          env: { PORT: String(mirrorPort) },
        },
        {
          command: "node bin/skillbento.mjs serve",
          url: `${baseURL}/api/health`,
          timeout: 180_000,
          env: {
            HOST: "127.0.0.1",
            PORT: String(port),
            DATABASE_URL: "",
            SKILLBENTO_DATA_DIR: process.env.E2E_DATA_DIR,
            SKILLBENTO_PUBLIC_URL: "",
            SKILLBENTO_MIRROR: mirror,
            SKILLBENTO_OFFLINE: "0",
            SKILLBENTO_PATIENCE: "10",
            SKILLBENTO_RATE_LIMIT: "0",
            SKILLBENTO_LOG_LEVEL: "warn",
            SKILLBENTO_GITHUB_TOKEN: "",
            SKILLBENTO_MODEL: "anthropic/stand-in",
            SKILLBENTO_MODEL_URL: "",
            SKILLBENTO_MODEL_KEY: "stand-in-key",
          },
        },
      ],
});
