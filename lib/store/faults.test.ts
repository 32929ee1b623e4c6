import { randomBytes } from "node:crypto";
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import Libsql from "libsql";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { embeddedLocation, openTestStore, postgresLocation, rowsOf } from "@/test/server/support/databases";
import { newReportOf } from "@/test/server/support/new-report";
import { hasPostgres, runSql, startCable } from "@/test/support/postgres";
import { skillText } from "@/test/support/skills";
import { embeddedFile } from "./embedded";
import { openStore } from "./store";

const FULL = { code: "storage-full", status: 507 };
const UNAVAILABLE = { code: "storage-unavailable", status: 503 };

afterEach(() => vi.useRealTimers());

describe("the embedded database", () => {
  it("says when it is full, stays readable, and writes again once there is room", async () => {
    const store = await openTestStore(await embeddedLocation());
    const [first, large] = [
      await newReportOf(),
      await newReportOf({ files: skillText(randomBytes(50_000).toString("hex").replace(/.{8}/g, "$& ")) }),
    ];
    await store.reports.insert([first]);
    await store.database.query(sql`PRAGMA max_page_count = 1`);
    await expect(store.reports.insert([large])).rejects.toMatchObject(FULL);
    expect(await store.reports.files(first.id)).toEqual(first.files);
    expect(await rowsOf(store, "reports")).toHaveLength(1);

    await store.database.query(sql`PRAGMA max_page_count = 100000`);
    await store.reports.insert([large]);
    expect(await store.reports.files(large.id)).toEqual(large.files);
  });

  it("refuses work while its folder is away, and carries on when it is back", async () => {
    const { dataDir } = await embeddedLocation();
    const store = await openTestStore({ dataDir });
    await store.reports.insert([await newReportOf()]);
    const second = await newReportOf();
    vi.useFakeTimers({ toFake: ["Date"] });
    await store.ping();
    renameSync(dataDir, `${dataDir}-away`);
    await expect(store.reports.insert([second])).rejects.toMatchObject(UNAVAILABLE);
    renameSync(`${dataDir}-away`, dataDir);
    await store.reports.insert([second]);
    expect(await rowsOf(store, "reports")).toHaveLength(2);
  });

  it.each(["the folder", "the file"])(
    "starts a new file when %s is gone for good, so that new reports last",
    async (lost) => {
      const { dataDir } = await embeddedLocation();
      const store = await openTestStore({ dataDir });
      await store.reports.insert([await newReportOf()]);
      rmSync(lost === "the file" ? embeddedFile(dataDir) : dataDir, { recursive: true });
      vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
      const report = await newReportOf();
      await store.reports.insert([report]);
      expect(existsSync(embeddedFile(dataDir))).toBe(true);
      expect(await rowsOf(await openTestStore({ dataDir }), "reports")).toMatchObject([{ id: report.id }]);
    },
  );

  it("waits for another writer without blocking readers", async () => {
    const location = await embeddedLocation();
    const store = await openTestStore(location);
    const other = new Libsql(embeddedFile(location.dataDir));
    onTestFinished(() => void other.close());
    const report = await newReportOf();
    other.exec("BEGIN IMMEDIATE");
    const insert = store.reports.insert([report]);
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect(await rowsOf(store, "reports")).toHaveLength(0);
    other.exec("COMMIT");
    await insert;
    expect(await rowsOf(await openTestStore(location), "reports")).toHaveLength(1);
  });

  it("names the file that it cannot open", async () => {
    const { dataDir } = await embeddedLocation();
    writeFileSync(embeddedFile(dataDir), "This is no database. ".repeat(100));
    await expect(openStore({ dataDir })).rejects.toThrow(/skillbento\.db.*not a database/);
    await expect(openStore({ dataDir: join(embeddedFile(dataDir), "below") })).rejects.toThrow(/SKILLBENTO_DATA_DIR/);
  });

  it.skipIf(process.platform === "win32")("is readable by its owner alone, in a folder of any name", async () => {
    const dataDir = join((await embeddedLocation()).dataDir, "a b#c?d%20技");
    await (await openTestStore({ dataDir })).removal.purge("9999");
    expect(statSync(embeddedFile(dataDir)).mode & 0o077).toBe(0);
    expect(existsSync(`${embeddedFile(dataDir)}-wal`)).toBe(true);
  });
});

describe.skipIf(!hasPostgres)("PostgreSQL", () => {
  it("says when it is lost, and recovers by itself", async () => {
    const location = await postgresLocation();
    const cable = await startCable(location.databaseUrl);
    onTestFinished(cable.close);
    const store = await openTestStore({ ...location, databaseUrl: cable.url });
    const report = await newReportOf();

    cable.pull();
    for (const work of [store.ping, store.jobs.requeueOverdue, () => store.reports.insert([report])]) {
      await expect(work()).rejects.toMatchObject(UNAVAILABLE);
    }
    await expect(openStore({ ...location, databaseUrl: cable.url })).rejects.toThrow(/Cannot open the PostgreSQL/);
    cable.plug();
    await vi.waitFor(() => store.reports.insert([report]), 30_000);
    expect(await store.reports.files(report.id)).toEqual(report.files);
  });

  it("fails its health check when it is read-only, and names that cause", async () => {
    const location = await postgresLocation();
    const { database, ping } = await openTestStore(location);
    await database.query(sql`SET default_transaction_read_only = on`);
    await expect(ping()).rejects.toMatchObject({ code: "storage-read-only", status: 503 });
  });

  it("says when its disk is full, and keeps no part of the report", async () => {
    const location = await postgresLocation();
    const store = await openTestStore(location);
    await runSql(
      location.databaseUrl,
      `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER no_room BEFORE INSERT ON files EXECUTE FUNCTION no_room()`,
    );
    const report = await newReportOf();
    await expect(store.reports.insert([report])).rejects.toMatchObject(FULL);
    expect(await rowsOf(store, "reports")).toHaveLength(0);
    await runSql(location.databaseUrl, "DROP TRIGGER no_room ON files");
    await store.reports.insert([report]);
    expect(await rowsOf(store, "reports")).toHaveLength(1);
  });
});
