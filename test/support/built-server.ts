import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { PATIENCE } from "./patience";

/** SKILLBENTO_TEST_BIN points the tests at another build, such as an installed package. */
export const BIN =
  process.env.SKILLBENTO_TEST_BIN ?? fileURLToPath(new URL("../../bin/skillbento.mjs", import.meta.url));

/** Starts the built product on a free port, offline unless `env` names a mirror. `wrapper` runs it, as `prlimit` would. */
export async function startServer(env: Record<string, string> = {}, wrapper: string[] = []) {
  const dataDir = env.SKILLBENTO_DATA_DIR ?? mkdtempSync(path.join(tmpdir(), "skillbento-server-"));
  const [program = "", ...parameters] = [...wrapper, process.execPath, BIN, "serve"];
  const child = spawn(program, parameters, {
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "pipe"],
    env: {
      NODE_ENV: "production",
      PATH: process.env.PATH,
      PORT: "0",
      SKILLBENTO_DATA_DIR: dataDir,
      SKILLBENTO_OFFLINE: env.SKILLBENTO_MIRROR ? "0" : "1",
      SKILLBENTO_PATIENCE: String(PATIENCE),
      SKILLBENTO_RATE_LIMIT: "0",
      ...env,
    },
  });
  const exited = once(child, "exit");
  let output = "";
  let stdout = "";
  child.stdout.on("data", (chunk: Buffer) => (stdout += chunk.toString()));
  const url = await new Promise<string>((resolve, reject) => {
    const collect = (chunk: Buffer): void => {
      output += chunk.toString();
      const address = /Skillbento[^\n]*?(http:\/\/[\w.]+:\d+)\s/.exec(output.slice(0, 20_000))?.[1];
      if (address) resolve(address);
    };
    child.stdout.on("data", collect);
    child.stderr.on("data", collect);
    exited.then(() => reject(new Error(`The server ended before it was ready:\n${output}`)), reject);
  });

  return {
    url,
    dataDir,
    pid: child.pid,
    /** Everything that it has printed so far. */
    output: () => output,
    stdout: () => stdout,
    /** Resolves with the exit code, or null when the signal killed it. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0] as number | null;
    },
  };
}
