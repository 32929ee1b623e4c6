// What one client may use of the server. bench/fairness.ts times all of it at once.
import { expect, it, onTestFinished, vi } from "vitest";
import { skillMemory } from "@/lib/capacity/memory";
import { MEGABYTE } from "@/lib/model/sizes";
import { zipOf } from "@/test/support/archives";
import { occupy } from "@/test/support/capacity";
import { skillText } from "@/test/support/skills";
import { startApi } from "./support/api";
import { embeddedLocation } from "./support/databases";
import { startInstance } from "./support/instances";

const from = (address: string) => ({ "x-forwarded-for": address });

it("counts a small zip by what it unpacks to", async () => {
  const api = await startApi();
  const zip = zipOf({ "SKILL.md": skillText(), "zeros.bin": "\0".repeat(20 * MEGABYTE) });
  const send = () => api.call("/api/reports", { method: "POST", body: zip });
  const release = occupy(skillMemory, "another", 70 * MEGABYTE);
  onTestFinished(release);
  expect(await send()).toMatchObject({ status: 503, body: { error: { code: "overloaded" } } });
  expect((await api.call("/api/drafts", { method: "POST", body: zip })).status).toBe(503);
  await api.report();
  // A collection waits for room.
  const collection = api.call("/api/collections", { method: "POST", body: zip });
  await release();
  expect((await collection).body.skills).toMatchObject([{ reportId: expect.any(String) }]);
  expect((await send()).status).toBe(201);
});

it("keeps 5 MB of a skill's text, and says what it left out", async () => {
  const api = await startApi();
  const rows = (name: string, megabytes: number) => ({
    path: name,
    text: `${name},1\n`.repeat((megabytes * MEGABYTE) / 8),
  });
  const files = [rows("a.csv", 4), { path: "SKILL.md", text: skillText() }, rows("b.csv", 1.5)];
  // The second would have the first one's analysis to reuse.
  for (const { id, evaluation } of [await api.report({ files }), await api.report({ files })]) {
    expect(evaluation.origin.notes).toEqual([{ code: "text-not-kept", message: expect.stringContaining("a.csv") }]);
    const { body } = await api.get(`/api/reports/${id}/files`);
    expect([body.files.map(({ path }) => path).sort(), body.omitted]).toEqual([["SKILL.md", "b.csv"], ["a.csv"]]);
    expect((await api.services.reports.files(id, "SKILL.md")).map(({ path }) => path)).toEqual(["SKILL.md"]);
  }
});

it("stops one client at its quota of stored bytes, and not the next", async () => {
  const api = await startApi({ SKILLBENTO_CLIENT_QUOTA_MB: "1" });
  const noise = () =>
    Buffer.from(crypto.getRandomValues(new Uint8Array(60_000)))
      .toString("hex")
      .replace(/.{16}/g, "$&\n");
  const send = (address: string) => {
    const files = Array.from({ length: 10 }, (_, index) => ({ path: `${index}.csv`, text: noise() }));
    return api.post("/api/reports", { files: [{ path: "SKILL.md", text: skillText() }, ...files] }, from(address));
  };
  expect((await send("192.0.2.1")).status).toBe(201);
  expect(await send("192.0.2.1")).toMatchObject({ status: 429, body: { error: { code: "client-quota-reached" } } });
  expect((await send("192.0.2.2")).status).toBe(201);
});

it("lets no client fill the queue of jobs or of audits", async () => {
  const api = await startApi();
  let resume!: () => void;
  const paused = new Promise<never>((_, reject) => (resume = () => reject(new Error("Stopped."))));
  paused.catch(() => undefined);
  vi.spyOn(api.services.engine, "find").mockReturnValue(paused);
  const audit = async (address: string, headers = {}) =>
    (await api.post("/api/collections", { input: "acme/skills" }, { ...from(address), ...headers })).status;

  const jobs = [];
  for (let count = 0; count < 21; count++) jobs.push(await audit("192.0.2.1", { prefer: "respond-async" }));
  expect(jobs.slice(-2)).toEqual([202, 503]);
  expect(await audit("192.0.2.2", { prefer: "respond-async" })).toBe(202);

  const audits = Array.from({ length: 13 }, () => audit("192.0.2.1"));
  expect(await Promise.race(audits)).toBe(503);
  resume();
  await Promise.all(audits);
});

it("answers 304 for a copy that is current, 410 once it is deleted, and 429 past the limit on reads", async () => {
  const server = await startInstance(await embeddedLocation(), { SKILLBENTO_RATE_LIMIT: "2" });
  const { id, deleteToken } = await server.report();
  const paths = [
    `/api/reports/${id}`,
    `/api/reports/${id}/files`,
    `/r/${id}`,
    `/r/${id}/source`,
    `/r/${id}/preview.png`,
    `/r/${id}/badge.svg`,
  ];
  const tags = [];
  for (const path of paths) tags.push((await server.get(path)).headers.get("etag"));
  const revalidate = () =>
    Promise.all(
      paths.map(async (path, at) => (await server.send(path, { headers: { "if-none-match": tags[at] } })).status),
    );
  expect(await revalidate()).toEqual(paths.map(() => 304));
  // The query is no part of the image, so these are not new views, of which two are allowed.
  for (const query of [1, 2, 3]) expect((await server.get(`/r/${id}/preview.png?x=${query}`)).status).toBe(200);
  await server.delete(`/api/reports/${id}`, deleteToken);
  expect(await revalidate()).toEqual(paths.map(() => 410));

  let page = await server.get("/rules");
  while (page.status === 200) page = await server.get("/view");
  expect([page.status, page.headers.has("retry-after")]).toEqual([429, true]);
  expect(page.text).toContain("40 such requests a minute");
  expect((await server.get("/api/health")).status).toBe(200);
});

it("refuses absurd nesting in a worker, and names the line", async () => {
  const server = await startInstance(await embeddedLocation());
  expect(await server.post("/api/reports", { input: skillText(">".repeat(500_000)) })).toMatchObject({
    status: 422,
    body: { error: { code: "too-complex", message: expect.stringMatching(/^Line \d+ of SKILL\.md nests/) } },
  });
});
