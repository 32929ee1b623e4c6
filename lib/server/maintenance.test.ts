import { describe, expect, it } from "vitest";
import { startApi } from "@/test/server/support/api";
import { manySkills, settingsFor } from "@/test/server/support/client";
import { dumpOf, embeddedLocation, openTestStore, postgresLocation, rowsOf } from "@/test/server/support/databases";
import { newReportOf } from "@/test/server/support/new-report";
import { hasPostgres } from "@/test/support/postgres";
import { daysAgo } from "./housekeeping";
import { copyToPostgres, purgeReports } from "./maintenance";
import { readSettings } from "./settings";

describe("retention", () => {
  async function oldAndNew() {
    const location = await embeddedLocation();
    const reports = [await newReportOf({ createdAt: daysAgo(31) }), await newReportOf({ createdAt: daysAgo(29) })];
    await (await openTestStore(location)).reports.insert(reports);
    return { location, ids: reports.map(({ id }) => id) };
  }

  it("keeps everything unless it is set, and is then applied by the server itself", async () => {
    const { location, ids } = await oldAndNew();
    await (await startApi({}, location)).stop();
    expect(await rowsOf(await openTestStore(location), "reports")).toHaveLength(2);

    const api = await startApi({ SKILLBENTO_RETENTION_DAYS: "30" }, location);
    await expect.poll(async () => (await api.get(`/api/reports/${ids[0]}`)).status, { timeout: 60_000 }).toBe(410);
    expect((await api.get(`/api/reports/${ids[1]}`)).status).toBe(200);
  });

  it("purges on request, but never without an age", async () => {
    const settings = readSettings(settingsFor((await oldAndNew()).location));
    for (const olderThanDays of [undefined, -1, Number.NaN]) {
      await expect(purgeReports(settings, { olderThanDays })).rejects.toThrow(/how many days/);
    }
    expect(await purgeReports(settings, { olderThanDays: 30 })).toEqual({ reports: 1, collections: 0, imports: 0 });
  });
});

describe("copying to PostgreSQL", () => {
  it("names a missing database and a wrong address", async () => {
    const settings = readSettings(settingsFor(await embeddedLocation()));
    await expect(copyToPostgres(settings, "postgres://db.invalid/x")).rejects.toThrow(/no database at/);
    await expect(copyToPostgres(settings, "db.invalid")).rejects.toThrow(/postgres:\/\//);
  });

  it.skipIf(!hasPostgres)("keeps links, tokens and deletions, and can be run again", async () => {
    const source = await startApi();
    const [kept, deleted] = [await source.report(), await source.report()];
    const collection = (await source.post("/api/collections", { files: manySkills(12) })).body;
    const shared = (await source.post("/api/imports", { bento: kept.bento })).body;
    await source.delete(`/api/reports/${deleted.id}`, deleted.deleteToken);
    const addresses = [
      ...[kept.id, deleted.id, collection.skills[11].reportId].flatMap((id) => [
        `/api/reports/${id}`,
        `/api/reports/${id}/files`,
      ]),
      `/api/collections/${collection.id}`,
      `/api/imports/${shared.id}`,
    ];
    const readAll = (api: typeof source) =>
      Promise.all(addresses.map(async (address) => (await api.get(address)).text));
    const before = await readAll(source);

    const location = await postgresLocation();
    const copy = () => copyToPostgres(source.services.settings, location.databaseUrl);
    expect(await copy()).toEqual({ reports: 13, collections: 1, imports: 1 });
    const target = await startApi({}, location);
    expect(await readAll(target)).toEqual(before);

    expect((await target.delete(`/api/collections/${collection.id}`, collection.deleteToken)).status).toBe(204);
    expect(await copy()).toEqual({ reports: 1, collections: 0, imports: 1 });
    expect(await dumpOf(await openTestStore(location))).not.toContain("shelf-11");
  });
});
