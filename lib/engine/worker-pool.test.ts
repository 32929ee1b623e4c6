import { fileURLToPath } from "node:url";
import { afterEach, expect, it, vi } from "vitest";
import { contentOf } from "@/test/support/skills";
import { holdTimeouts } from "@/test/support/timeouts";
import { createWorkerPool } from "./worker-pool";

const workerFile = fileURLToPath(new URL("../../test/support/stalling-worker.mjs", import.meta.url));
const task = (folderName, files = { "SKILL.md": "first", "b.md": "second" }) => ({
  content: contentOf(files, folderName),
});
let pool;
afterEach(() => pool.close());

it("stops a task at its deadline, and goes on working", async () => {
  const runOut = holdTimeouts();
  pool = createWorkerPool({ threads: 1, workerFile, analysisSeconds: 4 });
  await pool.analyse(task("quick"));
  const [stalled, next] = [pool.analyse(task("stall")), pool.analyse(task("quick"))];
  await vi.waitFor(() => expect(AbortSignal.timeout).toHaveBeenNthCalledWith(2, 4_000), 60_000);
  runOut();
  await expect(stalled).rejects.toMatchObject({
    code: "too-complex",
    status: 422,
    message: expect.stringContaining("4 seconds"),
  });
  expect(await next).toEqual(["first", "second"]);
});

it("does not let large skills hold up a usual one", async () => {
  pool = createWorkerPool({ threads: 2, workerFile, analysisSeconds: 3_600 });
  const large = () => pool.analyse(task("stall", { "SKILL.md": "x".repeat(1_000_000) })).catch(() => "stopped");
  expect(await Promise.race([large(), large(), pool.analyse(task("quick"))])).toEqual(["first", "second"]);
});

it("refuses work past its queue, and says when to come back", async () => {
  pool = createWorkerPool({ threads: 1, workerFile, maxWaiting: 2, analysisSeconds: 3_600 });
  const tasks = Array.from({ length: 5 }, () => pool.analyse(task("stall")));
  await expect(Promise.race(tasks)).rejects.toMatchObject({ status: 503, details: { retryAfterSeconds: 5 } });
});
