import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { dumpOf, openTestStore } from "../server/support/databases";
import { startServer } from "../support/built-server";
import { MODEL_KEY, SHELF_SKILL } from "../support/llm";
import { hasSandbox } from "../support/sandbox";
import { startModel } from "../support/stand-ins/model";

const PATIENTLY = { timeout: 90_000, interval: 100 };
const FILES = Object.entries(SHELF_SKILL).map(([path, text]) => ({ path, text }));

async function call(url: string, method = "GET", body?: object) {
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    headers: { "content-type": "application/json" },
  });
  return response.json();
}

function procFile(pid: string, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

function descendantsOf(pid: string): string[] {
  const children = procFile(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

const isSleeping = (pid: string) => procFile(pid, "cmdline").startsWith("sleep");

describe.skipIf(!hasSandbox).each(["anthropic/stand-in", "openai-compatible/stand-in"])("a job on %s", (modelName) => {
  /** A real server whose job has got as far as a slow command in the sandbox. */
  async function serverMidJob() {
    const model = await startModel(({ part }) => (part === "agent" ? { command: "sleep 600" } : undefined));
    onTestFinished(model.close);
    const env = {
      SKILLBENTO_MODEL: modelName,
      SKILLBENTO_MODEL_URL: model.url,
      SKILLBENTO_MODEL_KEY: MODEL_KEY,
      SKILLBENTO_LOG_LEVEL: "debug",
    };
    const server = await startServer(env);
    onTestFinished(async () => {
      await server.stop("SIGKILL");
      rmSync(server.dataDir, { recursive: true, force: true });
    });
    const { job } = await call(`${server.url}/api/reports`, "POST", { files: FILES, mode: "full", judge: true });

    const commands = () => descendantsOf(String(server.pid)).filter(isSleeping);
    await expect.poll(() => commands().length, PATIENTLY).toBe(2);
    return { model, env, server, job, commands: commands() };
  }

  it("shows its progress, and ends its commands when cancelled", async () => {
    const { model, job, commands } = await serverMidJob();
    await expect
      .poll(() => call(job.url), PATIENTLY)
      .toMatchObject({
        status: "running",
        progress: { step: "judge", message: "Running functional task 1 of 4" },
      });

    expect(await call(job.url, "DELETE")).toMatchObject({ status: "cancelled" });
    const requests = model.requests.length;
    await expect.poll(() => commands.filter(isSleeping), PATIENTLY).toEqual([]);
    expect(await call(job.url)).not.toHaveProperty("result");
    expect(model.requests).toHaveLength(requests);
  });

  it.each(["SIGTERM", "SIGKILL"])(
    "ends in a report out of 130 after %s and a restart, with the key nowhere",
    async (signal) => {
      const { model, env, server, job, commands } = await serverMidJob();
      await server.stop(signal);
      await expect.poll(() => commands.filter(isSleeping), PATIENTLY).toEqual([]);

      model.script = undefined;
      const restarted = await startServer({ ...env, SKILLBENTO_DATA_DIR: server.dataDir });
      onTestFinished(() => restarted.stop());
      const jobUrl = `${restarted.url}/api/jobs/${job.id}`;
      await expect.poll(async () => (await call(jobUrl)).status, PATIENTLY).toBe("completed");

      const { result } = await call(jobUrl);
      expect(result.evaluation.score).toMatchObject({ max: 130, attainable: 130 });
      expect(JSON.stringify(result.evaluation.functional.tasks)).toContain("shelf order: apple pear");

      const page = await (await fetch(result.url)).text();
      expect(page).toContain(modelName);
      const stored = readdirSync(server.dataDir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), "latin1"));
      stored.push(await dumpOf(await openTestStore({ dataDir: server.dataDir })));
      for (const text of [JSON.stringify(result), page, server.output(), restarted.output(), ...stored]) {
        expect(text.includes(MODEL_KEY)).toBe(false);
      }
    },
  );
});
