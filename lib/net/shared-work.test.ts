import { expect, it, vi } from "vitest";
import { createSharedWork } from "./shared-work";

function pendingWork() {
  const state = { control: undefined, finish: undefined };
  const work = vi.fn((control) => new Promise((finish) => Object.assign(state, { control, finish })));
  return { state, work };
}

it("runs once for simultaneous callers, tells them all of its progress, and runs afresh later", async () => {
  const [share, { state, work }, onProgress] = [createSharedWork(), pendingWork(), vi.fn()];
  const results = Promise.all([share("key", { onProgress }, work), share("key", { onProgress }, work)]);
  state.control.onProgress({ step: "fetch", message: "Half way" });
  state.finish("done");
  expect(await results).toEqual(["done", "done"]);
  expect([work.mock.calls.length, onProgress.mock.calls.length]).toEqual([1, 2]);
  expect(await share("key", {}, async () => "again")).toBe("again");
});

it("goes on when one caller leaves, and stops when the last does", async () => {
  const [share, { state, work }] = [createSharedWork(), pendingWork()];
  const callers = [new AbortController(), new AbortController()];
  const results = callers.map(({ signal }) => share("key", { signal }, work));
  for (const [index, caller] of callers.entries()) {
    expect(state.control.signal.aborted).toBe(false);
    caller.abort(new Error("Left"));
    await expect(results[index]).rejects.toThrow("Left");
  }
  expect(state.control.signal.aborted).toBe(true);
});

it("does not remember a failure", async () => {
  const share = createSharedWork();
  await expect(share("key", {}, () => Promise.reject(new Error("Down")))).rejects.toThrow("Down");
  expect(await share("key", {}, async () => "up")).toBe("up");
});
