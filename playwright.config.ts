import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./e2e/support/chromium";

async function freePort(): Promise<string> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

/** E2E_SERVER chooses one. The last needs no build. */
const SERVERS: Record<string, string> = {
  serve: "node bin/skillbento.mjs serve",
  start: "node node_modules/next/dist/bin/next start --hostname 127.0.0.1",
  dev: "node node_modules/next/dist/bin/next dev --hostname 127.0.0.1",
};

// Kept in the environment, since each of Playwright's workers reads this file again.
const port = (process.env.E2E_PORT ??= await freePort());
const mirror = (process.env.E2E_MIRROR ??= `http://127.0.0.1:${await freePort()}`);
const mirrorPort = Number(new URL(mirror).port);
/** Set E2E_BASE_URL to test a server that is already running, and E2E_MIRROR to the address of its stand-ins. */
const baseURL = process.env.E2E_BASE_URL ?? `http://127.0.0.1:${port}`;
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
          command: SERVERS[process.env.E2E_SERVER ?? "start"] ?? "",
          url: `${baseURL}/api/health`,
          timeout: 180_000,
          env: {
            HOST: "127.0.0.1",
            PORT: port,
            NEXT_TELEMETRY_DISABLED: "1",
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
