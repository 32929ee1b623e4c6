import { describe, expect, it, onTestFinished } from "vitest";
import { NOT_TESTED_MESSAGE } from "@/lib/model/benchmark-messages";
import { skillText } from "@/test/support/skills";
import { startStandIns } from "@/test/support/stand-ins/server";
import { startApi } from "./support/api";
import { dumpOf, openTestStore } from "./support/databases";

const COMMAND = "npx skills add acme/skills --skill sample-skill";
const TESTED = {
  name: "sample-skill",
  description: "Sorts a book list by author. Use when cataloguing a shelf.",
  utility: 71,
};
const filesOf = (body: string) => ({
  "skills/sample-skill/SKILL.md": skillText(body),
  "skills/other/SKILL.md": skillText("Other.", { name: "other" }),
});

async function startWithRepository() {
  const outside = await startStandIns();
  onTestFinished(outside.close);
  const repository = outside.github.add("acme/skills", filesOf("First."));
  return { outside, repository, api: await startApi({ SKILLBENTO_MIRROR: outside.url }) };
}

describe("sources", () => {
  it("parses without a fetch, and resolves to a commit", async () => {
    const { api, outside, repository } = await startWithRepository();
    expect((await api.post("/api/parse", { input: COMMAND })).body.source).toEqual({
      host: "github",
      owner: "acme",
      repo: "skills",
      skills: ["sample-skill"],
    });
    for (const input of ["", "pdf"]) expect((await api.post("/api/parse", { input })).status).toBe(422);
    expect(outside.requests).toEqual([]);
    expect((await api.post("/api/resolve", { input: COMMAND })).body).toMatchObject({
      commit: repository.head,
      skills: [{ name: "sample-skill", path: "skills/sample-skill" }],
    });
  });

  it("keeps a direct link's report unlisted, and its query out of the database", async () => {
    const { api, outside } = await startWithRepository();
    outside.file("https://files.example.com/SKILL.md", skillText());
    const { visibility } = await api.report({ input: "https://files.example.com/SKILL.md?signature=zebra-marker" });
    expect(visibility).toBe("unlisted");
    expect(await dumpOf(await openTestStore(api.location))).not.toContain("zebra-marker");
  });

  it("follows the default branch in a source's history, and nothing else", async () => {
    const { api, outside, repository } = await startWithRepository();
    const first = await api.report({ input: COMMAND });
    await api.stop();
    repository.push(filesOf("Second."));
    repository.push(filesOf("Planted."), "planted");

    const later = await startApi({ SKILLBENTO_MIRROR: outside.url }, api.location);
    const { skills } = (await later.post("/api/collections", { input: "acme/skills" })).body;
    const { reportId } = skills.find(({ name }) => name === "sample-skill");
    await later.report({ input: "npx skills add acme/skills#planted@sample-skill" });
    await later.report({ input: COMMAND, strictGates: true });

    const { latestId, reports } = (await later.get(`/api/history?source=${first.evaluation.origin.historyKey}`)).body;
    expect(latestId).toBe(reportId);
    expect((await later.services.reports.latest("github.com/Acme/Skills/skills/sample-skill/"))?.id).toBe(reportId);
    expect(reports.map(({ countsAsLatest }) => countsAsLatest)).toEqual([false, false, true, true]);
    expect((await later.get(`/api/reports/${first.id}`)).body).toMatchObject({
      visibility: "public",
      newerId: reportId,
    });
  });

  it("does not let an audit that waited in the queue replace a newer report as the latest", async () => {
    const { api, outside, repository } = await startWithRepository();
    await api.services.jobs.close();
    const link = { input: "https://github.com/acme/skills?tab=readme" };
    const { job } = (await api.post("/api/collections", link, { prefer: "respond-async" })).body;
    repository.push(filesOf("Second."));
    const newer = await api.report({ input: COMMAND });
    await api.stop();

    const later = await startApi({ SKILLBENTO_MIRROR: outside.url }, api.location);
    expect(await later.outcomeOf(job)).toMatchObject({ status: "completed" });
    expect((await later.get(`/api/history?source=${newer.evaluation.origin.historyKey}`)).body.latestId).toBe(newer.id);
  });
});

describe("SkillTester", () => {
  it("looks a skill up, and calls one that cannot be resolved not tested", async () => {
    const { api, outside } = await startWithRepository();
    outside.skilltester.add(TESTED);
    expect((await api.post("/api/lookup", { input: COMMAND })).body.benchmark).toMatchObject({
      status: "verified",
      utility: 71,
    });
    expect(await api.post("/api/lookup", { input: "acme/missing" })).toMatchObject({
      status: 200,
      body: { benchmark: { status: "not-tested", reason: "unresolved", message: NOT_TESTED_MESSAGE } },
    });
    expect((await api.post("/api/reports", { input: "acme/missing" })).body.error.message).toContain("acme/missing");
  });

  it("proxies the catalogue, and compares descriptions", async () => {
    const { api, outside } = await startWithRepository();
    outside.skilltester.add(TESTED, { ...TESTED, name: "tides", description: "Looks up tide times." });
    const { items } = (await api.get("/api/skilltester/skills?search=tide&unknown=1")).body;
    expect(items).toMatchObject([{ skill_name: "tides" }]);
    expect(outside.skilltester.requests.join()).not.toContain("unknown");
    expect((await api.get(`/api/skilltester/skills/${items[0].source}/tides`)).body.computed_scores.utility).toBe(71);
    expect((await api.post("/api/match", { tested: "Same  words.", current: "Same words." })).body.match).toBe("exact");
  });

  it("replaces an outage by a later lookup, and changes no score", async () => {
    const { api, outside } = await startWithRepository();
    outside.skilltester.add(TESTED);
    outside.skilltester.outage = "html";
    const { id, evaluation } = await api.report({ input: COMMAND });
    expect(evaluation.benchmark.reason).toBe("unavailable");
    const revision = await api.services.pageRevision("report", id);
    expect((await api.post(`/api/reports/${id}/benchmark`)).status).toBe(503);
    expect(await api.services.pageRevision("report", id)).toBe(revision);

    outside.skilltester.outage = null;
    const { benchmark } = (await api.post(`/api/reports/${id}/benchmark`)).body;
    expect(benchmark.status).toBe("verified");
    const refreshed = (await api.get(`/api/reports/${id}`)).body;
    expect(refreshed.evaluation).toEqual({ ...evaluation, benchmark });
    expect(JSON.stringify(refreshed.bento)).not.toContain(NOT_TESTED_MESSAGE);
    expect(await api.services.pageRevision("report", id)).not.toBe(revision);
  });
});
