import { zipSync } from "fflate";
import { expect, it, vi } from "vitest";
import { inThreadAnalyser } from "@/lib/engine/analyser";
import { LIMITS } from "@/lib/model/limits";
import { skillText } from "@/test/support/skills";
import { SITE, startApi } from "./support/api";
import { eventsIn, manySkills } from "./support/client";
import { bytesIn, dumpOf, onEachDatabase, openTestStore, rowsOf } from "./support/databases";

const ASYNC = { prefer: "respond-async" };

/** Holds every analysis after the first few until the test lets go. */
function stallAfter(count: number) {
  const { analyse } = inThreadAnalyser;
  let resume = () => {};
  const resumed = new Promise<void>((resolve) => (resume = resolve));
  const spy = vi.spyOn(inThreadAnalyser, "analyse").mockImplementation(async (task) => {
    if (count-- <= 0) await resumed;
    return analyse(task);
  });
  return () => (spy.mockRestore(), resume());
}

onEachDatabase((locate) => {
  it("audits every skill in order, past a bad one, and deletes them together", async () => {
    const api = await startApi({}, await locate());
    const huge = { path: "skills/huge/SKILL.md", text: "a".repeat(LIMITS.mainFileBytes + 1) };
    const { status, body } = await api.post("/api/collections", { files: [...manySkills(30), huge] });
    const { deleteToken, ...collection } = body;
    expect([status, body.url]).toEqual([201, `${SITE}/c/${body.id}`]);
    expect(body.skills.filter(({ reportId }) => reportId === null)).toMatchObject([{ path: "skills/huge", error: {} }]);
    expect(body.skills).toHaveLength(31);
    expect(body.overlaps.length).toBeGreaterThan(0);

    const address = `/api/collections/${body.id}`;
    const { name, reportId } = body.skills.findLast((skill) => skill.reportId);
    expect((await api.get(address)).body).toEqual(collection);
    expect((await api.get(`${address}?format=csv`)).text).toContain(`${SITE}/r/${reportId}`);
    expect((await api.get(`/api/reports/${reportId}`)).body.evaluation.skill.name).toBe(name);
    expect((await api.delete(`/api/reports/${reportId}`, deleteToken)).body.error.code).toBe("part-of-collection");

    expect((await api.delete(address, deleteToken)).status).toBe(204);
    expect([(await api.get(address)).status, (await api.get(`/api/reports/${reportId}`)).status]).toEqual([410, 410]);
    expect(await dumpOf(await openTestStore(api.location))).toBe("[]");
  });

  it("runs as a job, whose result goes when the collection does", async () => {
    const api = await startApi({}, await locate());
    const archive = zipSync(Object.fromEntries(manySkills(3).map(({ path, text }) => [path, Buffer.from(text)])));
    const { status, headers, body } = await api.call("/api/collections", {
      method: "POST",
      headers: ASYNC,
      body: archive,
    });
    expect([status, headers.get("location")]).toEqual([202, `${SITE}/api/jobs/${body.job.id}`]);
    const { result } = await api.outcomeOf(body.job);
    expect(result.skills).toHaveLength(3);

    const store = await openTestStore(api.location);
    expect(await dumpOf(store)).not.toMatch(new RegExp(`${body.job.id}|${result.deleteToken}`));
    expect((await api.delete(`/api/collections/${result.id}`, result.deleteToken)).status).toBe(204);
    expect((await api.get(`/api/jobs/${body.job.id}`)).status).toBe(410);
    expect(await dumpOf(store)).not.toContain("shelf");
  });

  it("stores no secret of an upload that waits as a job, and gives the reports that it would give at once", async () => {
    const secret = ["ghp", "Zx8Kq2Lm9Vb4Nc7Rt1Yw5Hd3Jf6Gs0Pa8UeQ"].join("_");
    const files = [
      ...manySkills(3),
      { path: "skills/shelf-1/scripts/sync.py", text: `TOKEN = "${secret}"\n` },
      { path: "skills/shelf-2/notes.md", text: "\ufeffSaved on Windows.\r\n" },
      { path: "skills/wide/SKILL.md", base64: Buffer.from(`\ufeff${skillText(secret)}`, "utf16le").toString("base64") },
      { path: ".env", text: "OUTSIDE=zebra-marker\n" },
    ];
    const first = await startApi({}, await locate());
    await first.services.jobs.close();
    const { job } = (await first.post("/api/collections", { files }, ASYNC)).body;
    const store = await openTestStore(first.location);
    const stored = (await dumpOf(store)) + bytesIn(first.location.dataDir);
    expect(stored).toContain("Sort shelf 0");
    expect(stored.replaceAll(/\\+u0000/g, "")).not.toMatch(new RegExp(`${secret}|zebra-marker|base64`));
    await first.stop();

    const api = await startApi({}, first.location);
    const { result } = await api.outcomeOf(job);
    expect(await rowsOf(store, "job_parts")).toEqual([]);
    const findingsOf = ({ skills }) =>
      Promise.all(
        skills.map(async ({ reportId }) => {
          const { skill, security, portability } = (await api.get(`/api/reports/${reportId}`)).body.evaluation;
          return { skill, security, portability };
        }),
      );
    const findings = await findingsOf(result);
    expect(findings[1].security.findings).toContainEqual(expect.objectContaining({ rule: "embedded-secret" }));
    const fresh = await startApi();
    expect(findings).toEqual(await findingsOf((await fresh.post("/api/collections", { files })).body));
  });

  it("shows a job's progress, and keeps nothing of a cancelled one", async () => {
    const api = await startApi({}, await locate());
    const store = await openTestStore(api.location);
    const resume = stallAfter(30);
    const { job } = (await api.post("/api/collections", { files: manySkills(60) }, ASYNC)).body;
    await expect
      .poll(async () => (await api.get(`/api/jobs/${job.id}`)).body.progress, { timeout: 60_000 })
      .toMatchObject({ done: 30, total: 60 });
    expect(await rowsOf(store, "reports")).toHaveLength(25);

    expect((await api.delete(`/api/jobs/${job.id}`)).body.status).toBe("cancelled");
    resume();
    await api.stop();
    expect(await dumpOf(store)).not.toContain("shelf");
    expect(await rowsOf(store, "collections")).toEqual([]);
  });
});

it("fails a job with its cause", async () => {
  const api = await startApi();
  const { job } = (await api.post("/api/collections", { input: "acme/skills" }, ASYNC)).body;
  expect(await api.outcomeOf(job)).toMatchObject({ status: "failed", error: { code: "offline" } });
});

it.each([
  ["an upload with no skill", { files: [{ path: "notes.txt", text: "No skill." }] }, "no-skill"],
  ["a signed link that cannot be fetched", { input: "https://files.invalid/a.zip?signature=zebra" }, "offline"],
])("refuses %s before it becomes a job", async (_, submission, code) => {
  const api = await startApi();
  expect((await api.post("/api/collections", submission, ASYNC)).body.error.code).toBe(code);
  expect(await dumpOf(await openTestStore(api.location))).toBe("[]");
});

it("counts the skills as it streams", async () => {
  const api = await startApi();
  const events = eventsIn(
    (await api.post("/api/collections", { files: manySkills(3) }, { accept: "text/event-stream" })).text,
  );
  expect(events.filter(({ data }) => data.total === 3).map(({ data }) => data.done)).toEqual(
    expect.arrayContaining([1, 2, 3]),
  );
  expect(events.at(-1)).toMatchObject({ event: "result", data: { deleteToken: expect.any(String) } });
});

it("stops and cleans up when a streaming client leaves", async () => {
  const api = await startApi();
  const store = await openTestStore(api.location);
  const resume = stallAfter(30);
  const init = {
    method: "POST",
    headers: { accept: "text/event-stream" },
    body: JSON.stringify({ files: manySkills(60) }),
  };
  const response = await api.send("/api/collections", init);
  await expect.poll(() => rowsOf(store, "reports"), { timeout: 60_000 }).toHaveLength(25);
  await response.body!.cancel();
  resume();
  await expect.poll(() => dumpOf(store), { timeout: 60_000 }).toBe("[]");
});
