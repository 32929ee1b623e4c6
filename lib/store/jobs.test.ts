import { afterEach, expect, it, vi } from "vitest";
import { dumpOf, onEachDatabase, openTestStore } from "@/test/server/support/databases";

const PROGRESS = { step: "analyse" as const, message: "Half way", done: 1, total: 2 };

function skipAhead(seconds: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + seconds * 1000 });
}
afterEach(() => vi.useRealTimers());

onEachDatabase((locate) => {
  async function claimedJob() {
    const store = await openTestStore(await locate());
    await store.jobs.insert("key", "collection", { upload: "zebra-marker" });
    return { store, jobs: store.jobs, lease: (await store.jobs.claim())!.lease };
  }

  it("goes from running to completed, and then forgets its input", async () => {
    const { store, jobs, lease } = await claimedJob();
    expect(await jobs.input("key")).toEqual({ upload: "zebra-marker" });
    expect(await jobs.renew(lease, PROGRESS)).toBe(true);
    expect(await jobs.get("key")).toMatchObject({ status: "running", progress: PROGRESS, resultId: null });

    expect(await jobs.finish(lease, { resultId: "result" })).toBe(true);
    await jobs.cancel("key");
    expect(await jobs.get("key")).toMatchObject({ status: "completed", resultId: "result" });
    expect(await dumpOf(store)).not.toContain("zebra-marker");
    expect(await jobs.countUnfinished()).toBe(0);
  });

  it("gives each job to one instance", async () => {
    const location = await locate();
    const stores = [await openTestStore(location), await openTestStore(location)];
    const keys = Array.from({ length: 10 }, (_, index) => `key-${index}`);
    for (const key of keys) await stores[0].jobs.insert(key, "judge", {});
    const claimed: string[] = [];
    await Promise.all(
      [...stores, ...stores].map(async ({ jobs }) => {
        for (let job = await jobs.claim(); job; job = await jobs.claim()) claimed.push(job.lease.key);
      }),
    );
    expect(claimed.sort()).toEqual(keys);
  });

  it("moves a job on when its lease runs out, and shuts the old holder out", async () => {
    skipAhead(0);
    const { jobs, lease } = await claimedJob();
    await jobs.requeueOverdue();
    expect(await jobs.claim()).toBeUndefined();

    skipAhead(60);
    await jobs.requeueOverdue();
    expect(await jobs.claim()).toMatchObject({ attempts: 2 });
    expect(await jobs.renew(lease, null)).toBe(false);
    expect(await jobs.finish(lease, { resultId: "late" })).toBe(false);
    expect(await jobs.get("key")).toMatchObject({ status: "running" });
    expect(await jobs.input("key")).toBeDefined();
  });

  it("does not count an attempt that was handed back", async () => {
    const { jobs, lease } = await claimedJob();
    await jobs.release(lease);
    expect(await jobs.claim()).toMatchObject({ attempts: 1 });
  });

  it("lets nothing revive a cancelled job", async () => {
    const { jobs, lease } = await claimedJob();
    await jobs.cancel("key");
    expect(await jobs.finish(lease, { resultId: "late" })).toBe(false);
    await jobs.release(lease);
    expect(await jobs.claim()).toBeUndefined();
    expect(await jobs.get("key")).toMatchObject({ status: "cancelled", resultId: null });
    expect(await jobs.input("key")).toBeUndefined();
  });

  it("sweeps the parts that no unfinished job owns, once they have stopped growing", async () => {
    const { store } = await claimedJob();
    for (const key of ["key", "never-queued"]) await store.jobParts.save(key, [["0", "first"]]);
    await store.jobParts.save("key", [["0", "second"]]);
    await store.jobParts.dropAbandoned("2000");
    expect(await store.jobParts.get("never-queued", "0")).toBe("first");

    await store.jobParts.dropAbandoned("9999");
    expect(await store.jobParts.get("never-queued", "0")).toBeUndefined();
    expect(await store.jobParts.all("key")).toEqual(new Map([["0", "second"]]));
  });

  it("purges only jobs that have ended", async () => {
    const { jobs, lease } = await claimedJob();
    await jobs.finish(lease, { error: { code: "broken", message: "It broke." } });
    await jobs.insert("waiting", "judge", {});
    await jobs.purge("9999");
    await expect(jobs.get("key")).rejects.toMatchObject({ status: 404 });
    expect(await jobs.get("waiting")).toMatchObject({ status: "queued" });
  });
});
