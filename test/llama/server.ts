import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { tinyModel } from "./tiny-model";

const PROGRAM = process.env.SKILLBENTO_TEST_LLAMA_SERVER ?? "llama-server";
const NOT_INSTALLED =
  "llama.cpp's server did not start. Put llama-server on the PATH, or name it in SKILLBENTO_TEST_LLAMA_SERVER.";

/** llama.cpp's own server for one test: one thread, on loopback. `log` is what it has printed. */
export async function startLlama(contextTokens: number, seed = 1) {
  const folder = mkdtempSync(path.join(tmpdir(), "skillbento-llama-"));
  const model = path.join(folder, "tiny.gguf");
  writeFileSync(model, tinyModel(seed));
  const flags = { model, host: "127.0.0.1", port: 0, threads: 1, parallel: 1, "ctx-size": contextTokens, seed };
  const server = spawn(PROGRAM, [
    "--offline",
    ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]),
  ]);
  onTestFinished(async () => {
    if (server.kill("SIGKILL")) await once(server, "close");
    rmSync(folder, { recursive: true });
  });

  let log = "";
  const origin = await new Promise<string>((resolve, reject) => {
    server.on("error", () => reject(new Error(NOT_INSTALLED))).on("close", () => reject(new Error(log)));
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        const [, address] = /server is listening on (\S+)\s/.exec((log += chunk)) ?? [];
        if (address) resolve(address);
      });
    }
  });
  return { url: `${origin}/v1`, log: () => log };
}
