import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { readBento } from "@/lib/bento/read-bento";
import { evaluationSchema } from "@/lib/model/evaluation";
import { upgradeEvaluation } from "@/lib/scoring/upgrade-evaluation";
import { embeddedFile } from "@/lib/store/embedded";
import { STORAGE_FORMAT } from "@/lib/store/migrations";
import type { StoreLocation } from "@/lib/store/store";
import { startApi } from "./support/api";
import { embeddedLocation, openTestStore } from "./support/databases";
import { SOURCE } from "./support/new-report";

describe.each(Array.from({ length: STORAGE_FORMAT }, (_, index) => index + 1))("a database of format %i", (format) => {
  const folder = fileURLToPath(new URL(`../fixtures/format-${format}`, import.meta.url));
  const [report, { ids, files, collection }] = ["report.json", "contents.json"].map((name) =>
    JSON.parse(readFileSync(join(folder, name), "utf8")),
  );

  async function thaw() {
    const location = await embeddedLocation();
    copyFileSync(embeddedFile(folder), embeddedFile(location.dataDir));
    return location;
  }

  it("ends up with the tables of a new one, so no released migration was edited", async () => {
    const tablesOf = async (location: StoreLocation) =>
      (await openTestStore(location)).database.query(sql`SELECT sql FROM sqlite_master ORDER BY name`);
    expect(await tablesOf(await thaw())).toEqual(await tablesOf(await embeddedLocation()));
  });

  it("serves its reports with the scores they had, in every format", async () => {
    const api = await startApi({}, await thaw());
    expect((await api.get(`/api/reports/${report.id}`)).body).toMatchObject(report);
    const stored = (await api.get(`/api/reports/${report.id}/files`)).body.files;
    expect(Object.fromEntries(stored.map(({ path, text }) => [path, text]))).toEqual(files);
    for (const id of [report.id, ids.rejected, ids.latest]) {
      for (const query of ["format=json", "format=bento", "format=markdown", "format=sarif", "environment=web"]) {
        expect((await api.get(`/api/reports/${id}?${query}`)).status).toBe(200);
      }
    }
    expect(evaluationSchema.parse(upgradeEvaluation(report.evaluation))).toMatchObject(report.evaluation);
    expect(readBento(report.bento).blocks).toHaveLength(report.bento.blocks.length);
  });

  it("gives each report an answer, and shows an integrity that it lacks as not checked", async () => {
    const { reports } = (await startApi({}, await thaw())).services;
    const [sound, rejected] = await Promise.all([report.id, ids.rejected].map((id) => reports.get(id)));
    expect(sound.evaluation).toMatchObject({
      answer: { level: "clear" },
      integrity: { status: format < 3 ? "not-run" : "measured" },
    });
    expect(rejected.evaluation.answer.level).not.toBe("clear");
  });

  it("keeps its history, lookups, collections, imports, jobs, tokens and deletions", async () => {
    const api = await startApi({}, await thaw());
    const { deleteToken, ...audit } = collection;
    expect(await api.services.reports.latest(SOURCE)).toMatchObject({
      id: ids.latest,
      evaluation: { benchmark: { overall: 71 } },
    });
    expect((await api.get(`/api/collections/${audit.id}`)).body).toMatchObject(audit);
    expect((await api.get(`/api/imports/${ids.import}`)).status).toBe(200);
    expect((await api.get(`/api/reports/${ids.deleted}`)).status).toBe(410);
    expect(await api.outcomeOf({ id: ids.job })).toMatchObject({ status: "completed" });
    expect((await api.delete(`/api/collections/${audit.id}`, deleteToken)).status).toBe(204);
  });
});
