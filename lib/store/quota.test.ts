import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import { onBehalfOf } from "@/lib/capacity/client";
import { KILOBYTE } from "@/lib/model/sizes";
import { onEachDatabase, openTestStore, rowsOf } from "@/test/server/support/databases";
import { newReportOf } from "@/test/server/support/new-report";
import { newId } from "./ids";

/** A report that takes about 330 kB however it is compressed. */
async function largeReport() {
  const text = randomBytes(300 * KILOBYTE).toString("base64");
  return { ...(await newReportOf()), files: [{ path: "data.txt", hash: "0", text }] };
}

onEachDatabase((locate) => {
  it("stores text compressed", async () => {
    const { reports, database } = await openTestStore(await locate());
    const before = await database.usedBytes();
    const files = [{ path: "notes.md", hash: "0", text: "Sort the shelf by author.\n".repeat(100_000) }];
    const report = { ...(await newReportOf()), files };
    await reports.insert([report]);
    expect((await database.usedBytes()) - before).toBeLessThan(30 * KILOBYTE);
    expect(await reports.files(report.id)).toEqual(files);
  });

  it("refuses what is past the store's quota, and has room again after a deletion", async () => {
    const store = await openTestStore({ ...(await locate()), storeQuotaBytes: 600 * KILOBYTE });
    const [first, second] = [await largeReport(), await largeReport()];
    await store.reports.insert([first]);
    await expect(store.reports.insert([second])).rejects.toMatchObject({ code: "store-quota-reached", status: 507 });
    expect(await rowsOf(store, "reports")).toHaveLength(1);
    await store.removal.delete("report", first.id);
    await store.reports.insert([second]);
  });

  it("holds each client to its own quota, whatever it stores", async () => {
    const store = await openTestStore({ ...(await locate()), clientQuotaBytes: 500 * KILOBYTE });
    const [first, second, small] = [await largeReport(), await largeReport(), await newReportOf()];
    const entry = { id: newId(), createdAt: first.createdAt, tokenHash: "0" };
    await onBehalfOf("a", async () => {
      await store.reports.insert([first]);
      for (const write of [
        () => store.reports.insert([second]),
        () => store.imports.insert(entry, second.files),
        () => store.jobs.insert("key", "collection", second.files),
        () => store.jobParts.save("key", [["0", second.files]]),
      ]) {
        await expect(write()).rejects.toMatchObject({ code: "client-quota-reached", status: 429 });
      }
      // A refusal costs nothing.
      await store.reports.insert([small]);
    });
    await onBehalfOf("b", () => store.reports.insert([second]));
  });
});
