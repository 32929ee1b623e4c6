import { describe, expect, it, vi } from "vitest";
import { OPERATIONS } from "@/lib/server/api/operations";
import { zipOf } from "@/test/support/archives";
import { skillText } from "@/test/support/skills";
import { ROUTES, SITE, startApi } from "./support/api";

const JSON_TYPE = { "content-type": "application/json" };
const addressOf = (path: string) => `/api${path.replace(/\{\w+\}/g, "0".repeat(32))}`;

describe("failures", () => {
  it("answers an unknown route in JSON, whatever the method", async () => {
    const api = await startApi();
    for (const reply of [await api.get("/api"), await api.get("/api/reports/a/b/c"), await api.post("/api/nothing")]) {
      expect(reply).toMatchObject({ status: 404, body: { error: { code: "unknown-route" } } });
    }
  });

  it("names the right methods for a wrong one", async () => {
    const api = await startApi();
    const reply = await api.get("/api/reports");
    expect(reply).toMatchObject({ status: 405, body: { error: { message: expect.stringContaining("POST") } } });
    expect(reply.headers.get("allow")).toBe("POST, OPTIONS");
    expect((await api.call("/api/health", { method: "OPTIONS" })).status).toBe(204);
  });

  it("refuses broken JSON and the wrong shape on every route with a body", async () => {
    const api = await startApi();
    for (const { path } of OPERATIONS.filter(({ body }) => body)) {
      for (const [body, code] of [
        ['{"input": ', "invalid-json"],
        ["[]", "invalid-request"],
        ["null", "invalid-request"],
      ]) {
        const reply = await api.call(addressOf(path), { method: "POST", headers: JSON_TYPE, body });
        expect(reply, `${path} ${body}`).toMatchObject({ status: 400, body: { error: { code } } });
      }
    }
  });

  it.each([
    [{}, '"input" or "files"'],
    [{ input: "a", files: [] }, '"input" or "files"'],
    [{ input: 7 }, '"input"'],
    [{ input: "a", mode: "quick" }, "semi-static"],
    [{ input: "a", strictGates: "yes" }, '"strictGates"'],
    [{ files: [{ path: "SKILL.md" }] }, '"files.0"'],
    [{ files: [{ path: "SKILL.md", base64: "not base64!" }] }, '"files.0.base64"'],
  ])("names the field at fault in %j", async (body, named) => {
    const { status, body: reply } = await (await startApi()).post("/api/reports", body);
    expect([status, reply.error.message]).toEqual([400, expect.stringContaining(named)]);
  });

  it("says how to send an archive when given a form", async () => {
    const body = new FormData();
    body.set("file", "text");
    expect((await (await startApi()).call("/api/reports", { method: "POST", body })).status).toBe(415);
  });

  it("answers 404 for an unknown id on every route that takes one", async () => {
    const api = await startApi();
    for (const { path, method } of OPERATIONS.filter(({ path }) => path.includes("{id}"))) {
      const reply = await api.call(addressOf(path), { method: method.toUpperCase() });
      expect(reply, `${method} ${path}`).toMatchObject({ status: 404, body: { error: { code: "not-found" } } });
    }
  });

  it("logs its own faults and tells the client nothing of them", async () => {
    const api = await startApi();
    const logged = vi.spyOn(api.services.log, "error");
    vi.spyOn(api.services.engine, "evaluate").mockRejectedValue(new Error("in /srv/private/file.ts"));
    const reply = await api.post("/api/reports", { input: skillText() });
    expect(reply).toMatchObject({ status: 500, body: { error: { code: "internal-error" } } });
    expect(reply.text).not.toContain("/srv");
    expect(logged).toHaveBeenCalledOnce();
  });

  it("limits each client's evaluations, but not its reading or its editor", async () => {
    const api = await startApi({ SKILLBENTO_RATE_LIMIT: "2" });
    const body = { input: skillText() };
    const { id } = await api.report();
    await api.report();
    const refused = await api.post("/api/reports", body);
    expect(refused).toMatchObject({ status: 429, body: { error: { code: "rate-limited" } } });
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await api.post("/api/collections", body)).status).toBe(429);
    expect((await api.get(`/api/reports/${id}`)).status).toBe(200);
    expect((await api.post("/api/evaluate", body)).status).toBe(200);
    expect((await api.post("/api/reports", body, { "x-forwarded-for": "192.0.2.7" })).status).toBe(201);
  });
});

describe("the OpenAPI document", () => {
  it("lists exactly the routes and methods that exist", async () => {
    const api = await startApi();
    const { paths, servers } = (await api.get("/api/openapi.json")).body;
    const served: Record<string, string[]> = {};
    for (const path of ROUTES.keys()) {
      const allow = (await api.call(addressOf(path), { method: "OPTIONS" })).headers.get("allow");
      if (allow)
        served[`/api${path}`] = allow
          .toLowerCase()
          .split(", ")
          .filter((method) => !["head", "options"].includes(method));
    }
    expect(Object.fromEntries(Object.entries(paths).map(([path, methods]) => [path, Object.keys(methods)]))).toEqual(
      served,
    );
    expect(servers).toEqual([{ url: SITE }]);
  });

  it("has a schema behind every reference", async () => {
    const { text, body } = await (await startApi()).get("/api/openapi.json");
    const references = new Set([...text.matchAll(/"\$ref":"([^"]+)"/g)].map(([, reference]) => reference));
    const defined = Object.keys(body.components.schemas).map((name) => `#/components/schemas/${name}`);
    expect([...references].filter((reference) => !defined.includes(reference))).toEqual([]);
    expect(body.components.schemas.Evaluation.required).toEqual(expect.arrayContaining(["verdict", "security"]));
  });

  it("comes with the Bento format's JSON Schema", async () => {
    const { body } = await (await startApi()).get("/api/bento.schema.json");
    expect(body).toMatchObject({
      $schema: expect.stringContaining("json-schema"),
      required: ["meta", "summary", "blocks"],
    });
  });
});

describe("a body whose label is wrong", () => {
  const FORM = "application/x-www-form-urlencoded";
  it.each([
    ["application/json", zipOf({ "SKILL.md": skillText() }), undefined],
    [FORM, skillText(), undefined],
    [FORM, '// my request\n{"input": "acme/skills"}', "invalid-json"],
    [FORM, Buffer.from('\ufeff{"input": "acme/skills"}', "utf16le"), "invalid-json"],
    ["application/zip", "Not found", "bad-archive"],
  ])("is read by its content (%#)", async (type, body, code) => {
    const api = await startApi();
    const reply = await api.call("/api/reports", { method: "POST", headers: { "content-type": type }, body });
    expect(reply.body.error?.code).toBe(code);
  });
});

it("does not take a link inside a SKILL.md for its source", async () => {
  const input = skillText("See https://github.com/acme/skills.");
  expect((await (await startApi()).post("/api/parse", { input })).body.error.message).toContain("/api/reports");
});

it("masks secrets in the user's own prompts and skills", async () => {
  const secret = ["ghp", "Zx8Kq2Lm9Vb4Nc7Rt1Yw5Hd3Jf6Gs0Pa8UeQ"].join("_");
  const own = { prompts: [{ text: `Log in with ${secret}` }], otherSkills: [{ name: "rival", description: secret }] };
  const report = JSON.stringify(await (await startApi()).report({ input: skillText(), mode: "full", ...own }));
  expect(report).toContain("Log in with [masked]");
  expect(report).not.toContain(secret);
});
