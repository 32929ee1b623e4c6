import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import type { Analysis } from "@/lib/model/analysis";
import { notTested } from "@/lib/model/benchmark-messages";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { bytesIn, dumpOf, onEachDatabase, openTestStore, rowsOf } from "@/test/server/support/databases";
import { day, HEAD, newReportOf, SOURCE } from "@/test/server/support/new-report";
import { skillText } from "@/test/support/skills";
import { newId } from "./ids";
import { STORAGE_FORMAT } from "./migrations";
import { openStore } from "./store";

const AUDIT = { visibility: "public" as const, origin: HEAD, options: DEFAULT_OPTIONS, skills: [], overlaps: [] };
const BENTO = { meta: { skillName: "shared" }, summary: { verdict: "good" as const, oneLiner: "Fine." }, blocks: [] };
const entryOn = (createdAt: string) => ({ id: newId(), createdAt, tokenHash: "b".repeat(64) });
const version = (text: string) => skillText(`# Steps\n\n1. ${text}\n`);

onEachDatabase((locate) => {
  const open = async () => openTestStore(await locate());

  describe("reports", () => {
    it("gives back what was stored, after a restart too", async () => {
      const location = await locate();
      const report = await newReportOf({ files: { "SKILL.md": skillText(), "a.md": "same", "b.md": "same" } });
      const first = await openStore(location);
      await first.reports.insert([report]);
      await first.close();

      const { reports } = await openTestStore(location);
      const { id, createdAt, evaluation, bento } = report;
      expect(await reports.get(id)).toEqual({
        report: { id, createdAt, visibility: "unlisted", evaluation, bento, newerId: null },
        lookup: null,
      });
      expect(await reports.files(id)).toEqual(report.files);
    });

    it("keeps any text exactly", async () => {
      const { reports } = await open();
      const text = "nul \u0000, half a pair \ud83d, 技能 🍱, '); DROP TABLE reports; -- $1 ?";
      const report = await newReportOf({ origin: { ...HEAD, historyKey: text.repeat(200) } });
      report.files = [{ path: text, hash: "0", text }];
      await reports.insert([report]);
      expect(await reports.files(report.id)).toEqual(report.files);
      expect(await reports.latestId(text.repeat(200))).toBe(report.id);
    });

    it.each(["", "nope", "\u0000", "' OR 1=1 --", "0".repeat(32)])("answers 404 for the id %j", async (id) => {
      await expect((await open()).reports.get(id)).rejects.toMatchObject({ status: 404 });
    });

    it("stores all of a batch or none of it", async () => {
      const store = await open();
      const orphan = await newReportOf({ owner: { collectionId: newId() } });
      await expect(store.reports.insert([await newReportOf(), orphan])).rejects.toThrow(/foreign key/i);
      expect(await dumpOf(store)).toBe("[]");
    });

    it("takes a skill with 2,000 files", async () => {
      const { reports } = await open();
      const files = Array.from({ length: 2_000 }, (_, index) => ({ path: `${index}.md`, hash: "0", text: `${index}` }));
      const report = { ...(await newReportOf()), files };
      await reports.insert([report]);
      expect(await reports.files(report.id)).toEqual(files);
    });

    it("keeps lookups beside the report, by date", async () => {
      const { reports } = await open();
      const report = await newReportOf();
      await reports.insert([report]);
      const before = await reports.revision(report.id);
      await reports.addLookup(report.id, day(3), { status: "verified", overall: 71 });
      await reports.addLookup(report.id, day(2), notTested("no-match"));

      const stored = await reports.get(report.id);
      expect(stored.lookup).toEqual({ status: "verified", overall: 71 });
      expect(stored.report.evaluation).toEqual(report.evaluation);
      expect(await reports.revision(report.id)).not.toBe(before);
    });
  });

  describe("deleting", () => {
    it("stores a file once, and drops it with its last report", async () => {
      const store = await open();
      const first = await newReportOf({ files: { "SKILL.md": version("One."), "shared.md": "shared" } });
      const second = await newReportOf({ files: { "SKILL.md": version("Two."), "renamed.md": "shared" } });
      await store.reports.insert([first]);
      await store.reports.insert([second]);
      expect(await rowsOf(store, "files")).toHaveLength(3);

      await store.removal.delete("report", first.id);
      expect(await rowsOf(store, "files")).toHaveLength(2);
      expect(await store.reports.files(second.id)).toEqual(second.files);
      await store.removal.delete("report", second.id);
      expect(await rowsOf(store, "files")).toHaveLength(0);
    });

    it("leaves only the id, which answers 410", async () => {
      const location = await locate();
      const store = await openTestStore(location);
      const reusable = { key: "key", analysis: { note: "zebra-marker" } as unknown as Analysis };
      const report = await newReportOf({
        files: skillText("zebra-marker ".repeat(2_000), { name: "zebra-marker" }),
        origin: HEAD,
        reusable,
      });
      await store.reports.insert([report]);
      await store.reports.addLookup(report.id, day(2), { status: "verified", summary: "zebra-marker" });
      expect(await store.reports.analysis("key")).toEqual({ analysis: reusable.analysis, files: report.files });

      const stored = [...(await rowsOf(store, "reports")), ...(await rowsOf(store, "files"))];
      const traces = stored.map(({ packed }) => packed.toString("latin1", packed.length - 32));
      const tracesOnDisk = () => traces.filter((trace) => bytesIn(location.dataDir).includes(trace));
      if (!location.databaseUrl) expect(tracesOnDisk()).not.toEqual([]);

      await store.removal.delete("report", report.id);
      expect(await dumpOf(store)).toBe("[]");
      expect(tracesOnDisk()).toEqual([]);
      expect(bytesIn(location.dataDir).includes("zebra-marker")).toBe(false);
      for (const read of [store.reports.get, store.reports.files, store.reports.revision]) {
        await expect(read(report.id)).rejects.toMatchObject({ status: 410 });
      }
      await expect(store.collections.get(report.id)).rejects.toMatchObject({ status: 404 });
    });

    it("neither loses nor strands a file that two instances add and drop at once", async () => {
      const location = await locate();
      const stores = [await openTestStore(location), await openTestStore(location)];
      const sample = await newReportOf({ files: { "SKILL.md": skillText(), "a.md": "a", "b.md": "b" } });
      await Promise.all(
        [...stores, ...stores].map(async ({ reports, removal }) => {
          for (let round = 0; round < 15; round++) {
            const id = newId();
            await reports.insert([{ ...sample, id }]);
            expect(await reports.files(id)).toEqual(sample.files);
            await removal.delete("report", id);
          }
        }),
      );
      expect(await dumpOf(stores[0])).toBe("[]");
    });

    it("takes a collection's reports with it", async () => {
      const store = await open();
      const entry = entryOn(day(1));
      await store.collections.insert(entry);
      const sample = await newReportOf({ owner: { collectionId: entry.id } });
      const members = Array.from({ length: 130 }, () => ({ ...sample, id: newId() }));
      await store.reports.insert(members);
      await expect(store.collections.get(entry.id)).rejects.toMatchObject({ status: 404 });
      await store.collections.complete(entry.id, AUDIT);
      expect(await store.collections.get(entry.id)).toEqual({ id: entry.id, createdAt: day(1), ...AUDIT });

      await store.removal.delete("collection", entry.id);
      await expect(store.collections.get(entry.id)).rejects.toMatchObject({ status: 410 });
      await expect(store.reports.get(members[129].id)).rejects.toMatchObject({ status: 410 });
      expect(await dumpOf(store)).toBe("[]");
    });

    it("purges by age, and never part of a collection", async () => {
      const store = await open();
      const [oldAudit, newAudit] = [entryOn(day(1)), entryOn(day(5))];
      for (const entry of [oldAudit, newAudit]) await store.collections.insert(entry, AUDIT);
      for (const entry of [entryOn(day(1)), entryOn(day(5))]) await store.imports.insert(entry, { bento: BENTO });
      const kept = [
        await newReportOf({ createdAt: day(5) }),
        await newReportOf({ owner: { collectionId: newAudit.id } }),
      ];
      await store.reports.insert([
        ...kept,
        await newReportOf(),
        await newReportOf({ owner: { collectionId: oldAudit.id } }),
      ]);

      expect(await store.removal.purge(day(3))).toEqual({ reports: 1, collections: 1, imports: 1 });
      expect((await rowsOf(store, "reports")).map(({ id }) => id).sort()).toEqual(kept.map(({ id }) => id).sort());
      expect(await rowsOf(store, "imports")).toHaveLength(1);
    });

    it("sweeps an unfinished collection only once it has stopped growing", async () => {
      const store = await open();
      const [dead, growing, finished] = [entryOn(day(1)), entryOn(day(1)), entryOn(day(1))];
      await store.collections.insert(dead);
      await store.collections.insert(growing);
      await store.collections.insert(finished, AUDIT);
      await store.reports.insert([
        await newReportOf({ owner: { collectionId: dead.id } }),
        await newReportOf({ owner: { collectionId: growing.id }, createdAt: day(4) }),
      ]);
      await store.removal.deleteDrafts(day(3));
      expect((await rowsOf(store, "collections")).map(({ id }) => id).sort()).toEqual([growing.id, finished.id].sort());
    });
  });

  describe("history", () => {
    it("lets no other revision or option become the latest", async () => {
      const { reports } = await open();
      const head = await newReportOf({ origin: HEAD, options: { lookup: true } });
      const judged = await newReportOf({ origin: HEAD, createdAt: day(2) });
      judged.evaluation.judgement = {
        status: "model-judged",
        model: "m",
        quality: null,
        grade: null,
        tokensUsed: 1,
        notes: [],
      };
      const later = { origin: HEAD, createdAt: day(2), files: version("Worse.") };
      const variants = [
        judged,
        await newReportOf({ ...later, origin: { ...HEAD, isDefaultHead: false } }),
        await newReportOf({ ...later, options: { strictGates: true } }),
        await newReportOf({ ...later, options: { mode: "semi-static" } }),
        await newReportOf({ ...later, options: { environment: "web" } }),
        await newReportOf({ ...later, options: { lookup: false } }),
      ];
      const personal = await newReportOf({
        ...later,
        options: { otherSkills: [{ name: "mine", description: "Private." }] },
      });
      await reports.insert([head, ...variants, personal, await newReportOf({ createdAt: day(3) })]);

      expect(await reports.latestId(SOURCE)).toBe(head.id);
      expect((await reports.get(head.id)).report).toMatchObject({ visibility: "public", newerId: null });
      const history = await reports.history(SOURCE);
      expect(history.map(({ id }) => id).sort()).toEqual([head, ...variants].map(({ id }) => id).sort());
      expect(history.filter((entry) => entry.countsAsLatest)).toMatchObject([
        { id: head.id, grade: head.evaluation.grade.total },
      ]);
      expect(await reports.history("github.com/acme/skills")).toEqual([]);
    });

    it("orders by when the source was asked for, however late a report was saved", async () => {
      const { reports } = await open();
      const fresh = await newReportOf({ origin: HEAD, requestedAt: day(2), files: version("New.") });
      const slow = await newReportOf({ origin: HEAD, requestedAt: day(1), createdAt: day(3) });
      await reports.insert([fresh, slow]);
      expect((await reports.history(SOURCE)).map(({ id }) => id)).toEqual([fresh.id, slow.id]);
      expect(await reports.latestId(SOURCE)).toBe(fresh.id);
    });

    it("points to a newer report only while there is one that differs", async () => {
      const { reports, removal } = await open();
      const first = await newReportOf({ origin: HEAD });
      await reports.insert([first, await newReportOf({ origin: HEAD, createdAt: day(2) })]);
      const revision = await reports.revision(first.id);
      expect((await reports.get(first.id)).report.newerId).toBeNull();

      const changed = await newReportOf({ origin: HEAD, createdAt: day(3), files: version("New.") });
      await reports.insert([changed]);
      expect((await reports.get(first.id)).report.newerId).toBe(changed.id);
      expect(await reports.revision(first.id)).not.toBe(revision);
      await removal.delete("report", changed.id);
      expect(await reports.revision(first.id)).toBe(revision);
    });
  });

  describe("migrations", () => {
    it("run once when several instances open an empty database together", async () => {
      const location = await locate();
      const stores = await Promise.all([1, 2, 3, 4].map(() => openTestStore(location)));
      expect(await rowsOf(stores[0], "formats")).toHaveLength(STORAGE_FORMAT);
    });

    it("refuse a newer format and change nothing", async () => {
      const location = await locate();
      const store = await openTestStore(location);
      await store.reports.insert([await newReportOf()]);
      await store.database.write([sql`INSERT INTO formats VALUES (${STORAGE_FORMAT + 1}, ${day(1)})`]);
      const before = await dumpOf(store);
      await expect(openStore(location)).rejects.toMatchObject({
        code: "newer-format",
        message: expect.stringMatching(/Upgrade/),
      });
      expect(await dumpOf(store)).toBe(before);
    });
  });
});
