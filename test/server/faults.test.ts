import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { hasPostgres, startCable } from "@/test/support/postgres";
import { skillText } from "@/test/support/skills";
import { settingsFor } from "./support/client";
import { embeddedLocation, onEachDatabase, postgresLocation } from "./support/databases";
import { startInstance } from "./support/instances";
import { killUnderLoad } from "./support/kill-under-load";

const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;

onEachDatabase((locate) => {
  // `npm run bench:durability` does this twenty times.
  it("loses no acknowledged report to kill -9", async () => {
    const outcome = await killUnderLoad({ ...settingsFor(await locate()), SKILLBENTO_WORKERS: "1" }, 2);
    expect(outcome).toMatchObject({ lost: 0, refused: 0 });
    expect(outcome.acknowledged).toBeGreaterThanOrEqual(20);
  }, 300_000);
});

it.skipIf(!hasPrlimit)("answers 507 while its files cannot grow, and writes again when they can", async () => {
  const server = await startInstance(await embeddedLocation());
  const limitFilesTo = (bytes: string) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const { id } = await server.report();
  const large = { input: skillText("Sort the shelf by author.\n\n".repeat(4_000)) };

  limitFilesTo("100000");
  const refused = await server.post("/api/reports", large);
  expect(refused).toMatchObject({ status: 507, body: { error: { code: "storage-full" } } });
  expect(refused.headers.has("retry-after")).toBe(true);
  expect((await server.get(`/api/reports/${id}`)).status).toBe(200);

  limitFilesTo("unlimited");
  expect((await server.post("/api/reports", large)).status).toBe(201);
});

it.skipIf(!hasPostgres)("answers 503 while PostgreSQL is away, and recovers by itself", async () => {
  const location = await postgresLocation();
  const cable = await startCable(location.databaseUrl);
  onTestFinished(cable.close);
  const server = await startInstance({ ...location, databaseUrl: cable.url }, { SKILLBENTO_RATE_LIMIT: "100" });
  const { id } = await server.report();

  cable.pull();
  for (const reply of [
    await server.get("/api/health"),
    await server.get(`/api/reports/${id}`),
    await server.post("/api/reports", { input: skillText() }),
  ]) {
    expect(reply).toMatchObject({ status: 503, body: { error: { code: "storage-unavailable" } } });
    expect(reply.headers.has("retry-after")).toBe(true);
  }

  cable.plug();
  await expect.poll(async () => (await server.get("/api/health")).status, { timeout: 60_000 }).toBe(200);
  const { job } = (await server.post("/api/collections", { input: skillText() }, { prefer: "respond-async" })).body;
  expect(await server.outcomeOf(job)).toMatchObject({ status: "completed" });
});

it("refuses an endless upload while it is still arriving, and goes on serving", async () => {
  const server = await startInstance(await embeddedLocation());
  const upload = request(`${server.url}/api/reports`, { method: "POST" });
  const chunk = Buffer.alloc(1024 * 1024, "a");
  const send = () => void upload.write(chunk);
  upload.on("drain", send);
  send();
  const [response] = await once(upload, "response");
  upload.off("drain", send).on("error", () => undefined);
  expect([response.statusCode, await json(response)]).toMatchObject([413, { error: { code: "body-too-large" } }]);
  upload.destroy();

  const declared = await server.post("/api/parse", { input: "a".repeat(9 * 1024 * 1024) });
  expect(declared.body.error.message).toContain("8 MB");
  expect((await server.post("/api/reports", { input: skillText() })).status).toBe(201);
});
