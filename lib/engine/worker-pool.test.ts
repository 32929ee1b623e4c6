import { fileURLToPath } from "node:url";
import { afterEach, expect, it, vi } from "vitest";
import { onBehalfOf } from "@/lib/capacity/client";
import { isSkillbentoError } from "@/lib/model/errors";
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
  pool = createWorkerPool({ workers: 1, workerFile, analysisSeconds: 4 });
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
  pool = createWorkerPool({ workers: 2, workerFile, analysisSeconds: 3_600 });
  const large = () => pool.analyse(task("stall", { "SKILL.md": "x".repeat(1_000_000) })).catch(() => "stopped");
  expect(await Promise.race([large(), large(), pool.analyse(task("quick"))])).toEqual(["first", "second"]);
});

it("ends the process of a task that is past its deadline, even inside native code", async () => {
  const runOut = holdTimeouts();
  pool = createWorkerPool({ workers: 1, workerFile });
  const pid = await pool.analyse(task("pid"));
  const stuck = pool.analyse(task("native"));
  await vi.waitFor(() => expect(AbortSignal.timeout).toHaveBeenCalledTimes(2), 60_000);
  runOut();
  await expect(stuck).rejects.toMatchObject({ code: "too-complex" });
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 60_000);
});

it("keeps a worker for others, however much one client sends", async () => {
  pool = createWorkerPool({ workers: 2, workerFile, analysisSeconds: 3_600 });
  const flood = Array.from({ length: 6 }, () =>
    onBehalfOf("a", () => pool.analyse(task("stall")).catch(() => "stopped")),
  );
  const other = onBehalfOf("b", () => pool.analyse(task("quick")));
  expect(await Promise.race([...flood, other])).toEqual(["first", "second"]);
});

it("goes on after a worker has died, and passes a refusal on whole", async () => {
  pool = createWorkerPool({ workers: 1, workerFile });
  await expect(pool.analyse(task("die"))).rejects.toMatchObject({ code: "too-complex" });
  expect(isSkillbentoError(await pool.analyse(task("refuse")).catch((error) => error))).toBe(true);
});

it("refuses work past its queue, and says when to come back", async () => {
  pool = createWorkerPool({ workers: 1, workerFile, maxWaiting: 2, analysisSeconds: 3_600 });
  const tasks = Array.from({ length: 5 }, () => pool.analyse(task("stall")));
  await expect(Promise.race(tasks)).rejects.toMatchObject({ status: 503, details: { retryAfterSeconds: 5 } });
});
