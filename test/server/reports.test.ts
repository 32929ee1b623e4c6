import { zipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { inThreadAnalyser } from "@/lib/engine/analyser";
import { skillText } from "@/test/support/skills";
import { SITE, startApi } from "./support/api";
import { eventsIn, manySkills } from "./support/client";
import { bytesIn, dumpOf, onEachDatabase, openTestStore } from "./support/databases";

const EVENTS = { accept: "text/event-stream" };

onEachDatabase((locate) => {
  it("stores a report, serves it after a restart, and deletes it only for its token", async () => {
    const first = await startApi({}, await locate());
    const { deleteToken, ...report } = await first.report({ input: skillText("zebra-marker") });
    const other = await first.report();
    expect(report).toMatchObject({ url: `${SITE}/r/${report.id}`, visibility: "unlisted" });
    await first.stop();

    const api = await startApi({}, first.location);
    const address = `/api/reports/${report.id}`;
    const store = await openTestStore(api.location);
    expect((await api.get(address)).body).toEqual(report);
    expect(await dumpOf(store)).not.toContain(deleteToken);
    expect((await api.delete(address)).status).toBe(401);
    expect((await api.delete(address, other.deleteToken)).status).toBe(403);
    expect((await api.delete(address, deleteToken)).status).toBe(204);

    for (const tail of ["", "?format=bento", "?format=markdown", "/files", "/judge"]) {
      expect((await api.get(address + tail)).status).toBe(410);
    }
    for (const tail of ["/benchmark", "/judge"]) expect((await api.post(address + tail)).status).toBe(410);
    expect((await api.delete(address, deleteToken)).status).toBe(410);
    await expect(api.services.pageRevision("report", report.id)).rejects.toMatchObject({ status: 410 });
    expect(await dumpOf(store)).not.toContain("zebra-marker");
  });

  it("reuses an analysis across a restart, but never an id, and not once its report is deleted", async () => {
    const analyse = vi.spyOn(inThreadAnalyser, "analyse").mockClear();
    const before = await startApi({}, await locate());
    const first = await before.report();
    await before.stop();
    const api = await startApi({}, before.location);
    const second = await api.report({ input: skillText(), environment: "web" });
    expect(second.id).not.toBe(first.id);
    expect(second.evaluation.grade).toEqual(first.evaluation.grade);
    expect(analyse).toHaveBeenCalledTimes(1);

    await api.delete(`/api/reports/${first.id}`, first.deleteToken);
    expect((await api.get(`/api/reports/${second.id}/files`)).body.files).toMatchObject([{ text: skillText() }]);
    await api.report();
    expect(analyse).toHaveBeenCalledTimes(2);
  });
});

describe("POST /api/reports", () => {
  it("gives one result for text, files and an archive", async () => {
    const api = await startApi();
    const bytes = Buffer.from(skillText());
    const archive = await api.call("/api/reports?mode=semi-static&environment=web&strictGates=1&lookup=false", {
      method: "POST",
      body: zipSync({ "SKILL.md": bytes }),
    });
    const reports = [
      await api.report(),
      await api.report({ files: [{ path: "SKILL.md", base64: bytes.toString("base64") }] }),
      archive.body,
    ];
    expect(new Set(reports.map(({ evaluation }) => evaluation.skill.contentHash)).size).toBe(1);
    expect(archive.body.evaluation.options).toMatchObject({
      mode: "semi-static",
      environment: "web",
      strictGates: true,
      lookup: false,
    });
    expect(archive.headers.get("location")).toBe(archive.body.url);
  });

  it("takes JSON that is labelled as a form, as curl sends it", async () => {
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const body = JSON.stringify({ input: skillText() });
    expect((await (await startApi()).call("/api/reports", { method: "POST", headers, body })).status).toBe(201);
  });

  it("lists several skills, and takes a choice among them", async () => {
    const api = await startApi();
    const { status, body } = await api.post("/api/reports", { files: manySkills(2) });
    expect([status, body.error.code]).toEqual([422, "several-skills"]);
    const { evaluation } = await api.report({ files: manySkills(2), skill: body.error.skills[1].path });
    expect(evaluation.skill.name).toBe("shelf-1");
  });

  it("streams progress and then the result, or the error", async () => {
    const api = await startApi();
    const events = eventsIn((await api.post("/api/reports", { input: skillText() }, EVENTS)).text);
    expect(events.slice(-3).map(({ event, data }) => data.step ?? event)).toEqual(["analyse", "store", "result"]);
    expect((await api.get(`/api/reports/${events.at(-1)!.data.id}`)).status).toBe(200);

    const failed = eventsIn((await api.post("/api/reports", { files: manySkills(2) }, EVENTS)).text);
    expect(failed.at(-1)).toMatchObject({ event: "error", data: { error: { code: "several-skills" } } });
  });

  it("stores no secret, and keeps line numbers", async () => {
    const api = await startApi();
    const secret = "ghp" + "_" + "q7Zk2Lm9Xw4Rt6Yb1Nc8Vd3Hf5Jg0PsAeUoI";
    const script = `import os\ntoken = "${secret}"\nprint(token)\n`;
    const { id } = await api.report({
      files: [
        { path: "SKILL.md", text: skillText() },
        { path: "run.py", text: script },
      ],
    });
    const { files } = (await api.get(`/api/reports/${id}/files`)).body;
    expect(files.find(({ path }) => path === "run.py").text.split("\n")[2]).toBe("print(token)");
    expect(bytesIn(api.location.dataDir).includes(secret)).toBe(false);
    expect(await dumpOf(await openTestStore(api.location))).not.toContain(secret);
  });

  it("builds links on the public URL", async () => {
    const { id, url } = await (await startApi({ SKILLBENTO_PUBLIC_URL: "https://skills.invalid/" })).report();
    expect(url).toBe(`https://skills.invalid/r/${id}`);
  });
});

describe("GET /api/reports/:id", () => {
  it("exports each format, with a harmless file name", async () => {
    const api = await startApi();
    const { id, bento } = await api.report({ input: skillText("Body.", { name: `'技能";\\r\\n x'` }) });
    const as = (format: string) => api.get(`/api/reports/${id}?format=${format}`);
    expect((await as("bento")).body).toEqual(bento);
    expect((await as("sarif")).body.version).toBe("2.1.0");
    const markdown = await as("markdown");
    expect(markdown.text).toMatch(/^#/m);
    expect(markdown.headers.get("content-disposition")).toMatch(/^inline; filename="[\w-]+\.md"$/);
    expect((await as("pdf")).body.error.message).toContain("sarif");
  });

  it("shows another fit without changing what is stored", async () => {
    const api = await startApi();
    const { id, evaluation } = await api.report();
    const { fit } = (await api.get(`/api/reports/${id}?environment=web&userLevel=novice`)).body.evaluation;
    expect([fit.environment.id, fit.user.id]).toEqual(["web", "novice"]);
    expect((await api.get(`/api/reports/${id}`)).body.evaluation).toEqual(evaluation);
  });
});

it("stores nothing for /api/evaluate", async () => {
  const api = await startApi();
  expect((await api.post("/api/evaluate", { input: skillText() })).body.evaluation.skill.name).toBe("sample-skill");
  expect(await dumpOf(await openTestStore(api.location))).toBe("[]");
});

it("lets the operator take any report down", async () => {
  const api = await startApi({ SKILLBENTO_OPERATOR_TOKEN: "operator-token-value" });
  expect((await api.delete(`/api/reports/${(await api.report()).id}`, "operator-token-value")).status).toBe(204);
});

it("shares imported Bento JSON, which never passes for a report", async () => {
  const api = await startApi();
  const report = await api.report();
  const { id, url, deleteToken } = (await api.post("/api/imports", { bento: report.bento })).body;
  expect(url).toBe(`${SITE}/view/${id}`);
  expect((await api.get(`/api/imports/${id}`)).body.bento.summary.verdict).toBe(report.evaluation.verdict);
  expect((await api.get(`/api/reports/${id}`)).status).toBe(404);
  expect((await api.post("/api/imports", { bento: { meta: {} } })).body.error.message).toMatch(/meta|summary|blocks/);
  expect((await api.delete(`/api/imports/${id}`, deleteToken)).status).toBe(204);
  expect((await api.get(`/api/imports/${id}`)).status).toBe(410);
});
