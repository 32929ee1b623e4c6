import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { SkillbentoError } from "@/lib/model/errors";
import { readSettings } from "../settings";
import { trustProxies } from "./client-address";
import { createFrontHandler } from "./handle-request";
import { failPage } from "./page-status";
import { serveAssets } from "./static-assets";

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };
const folder = mkdtempSync(join(tmpdir(), "skillbento-front-"));
for (const name of ["script-A1.js", "font.woff2", "notes.txt"])
  writeFileSync(join(folder, name), JSON.stringify({ name }));
afterAll(() => rmSync(folder, { recursive: true }));

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

/** The real front handler, with pages that echo what they were asked. */
async function front(env = {}) {
  const state = { renders: 0, revision: "1", logs: [] };
  const log = { info: (entry) => state.logs.push(entry), debug() {}, error() {} };
  const pageRevision = async (_, id) => {
    if (id === "gone") throw new SkillbentoError("deleted", 410, "Deleted.");
    return state.revision;
  };
  const report = async (asked) => ({
    status: asked.id === "gone" ? 410 : 200,
    html: JSON.stringify({ render: ++state.renders, ...asked }),
  });
  const next = async ({ headers, url }, response) => {
    await new Promise(setImmediate);
    if (url === "/busy") failPage(new SkillbentoError("busy", 429, "Wait.", { retryAfterSeconds: 7 }));
    response.statusCode = 200;
    response.write(JSON.stringify({ render: ++state.renders, headers }));
    response.end();
  };
  const server = createServer(
    createFrontHandler(
      { settings: readSettings(env), log, pageRevision },
      { next, report, asset: serveAssets(folder) },
      false,
    ),
  );
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const send = async (path, headers = {}, method = "GET") => {
    const [response] = await once(
      request(`http://${host}${path}`, { method, headers, agent: false }).end(),
      "response",
    );
    const bytes = Buffer.concat(await response.toArray());
    return {
      status: response.statusCode,
      headers: response.headers,
      body: JSON.parse(String(DECODERS[response.headers["content-encoding"]]?.(bytes) ?? bytes)),
    };
  };
  return { send, state, host };
}

it("gives each page a strict policy with its own nonce, and tells the renderer", async () => {
  const { send } = await front();
  const [first, second] = [await send("/"), await send("/")];
  const policy = first.headers["content-security-policy"];
  expect(policy).toMatch(/script-src 'self' 'nonce-[^']+' 'strict-dynamic';/);
  expect(first.body.headers["content-security-policy"]).toBe(policy);
  expect(second.headers["content-security-policy"]).not.toBe(policy);
  expect(first.headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
});

describe("writes from other sites", () => {
  it.each([
    { origin: "https://elsewhere.invalid" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])("refuses %j", async (headers) => {
    const { send } = await front();
    expect(await send("/api/reports", headers, "POST")).toMatchObject({
      status: 403,
      body: { error: { code: "cross-site-request" } },
    });
    expect((await send("/", headers)).status).toBe(200);
  });

  it("allows the dashboard's own pages and programs", async () => {
    const { send, host } = await front({ SKILLBENTO_PUBLIC_URL: "https://bento.invalid" });
    for (const headers of [
      {},
      { origin: `http://${host}` },
      { origin: "https://bento.invalid" },
      { origin: "null", "sec-fetch-site": "same-origin" },
    ]) {
      expect((await send("/api/reports", headers, "POST")).status).toBe(200);
    }
  });

  it("answers on loopback only to names that it knows", async () => {
    const { send } = await front({ SKILLBENTO_ALLOWED_HOSTS: "known.invalid" });
    const statusFor = async (host) => (await send("/", { host })).status;
    expect(await Promise.all(["rebound.invalid", "known.invalid:80", "localhost:3000"].map(statusFor))).toEqual([
      403, 200, 200,
    ]);
  });
});

describe("the client's address", () => {
  const forged = {
    "x-forwarded-for": "198.51.100.1, 203.0.113.9",
    "x-forwarded-host": "a.invalid",
    "x-skillbento-client": "me",
  };

  it("ignores forwarding headers unless the peer is a configured proxy", async () => {
    const direct = (await (await front()).send("/", forged)).body.headers;
    expect([direct["x-skillbento-client"], direct["x-forwarded-host"]]).toEqual(["127.0.0.1", undefined]);
    const proxied = (await (await front({ SKILLBENTO_TRUSTED_PROXIES: "127.0.0.1" })).send("/", forged)).body.headers;
    expect(proxied["x-skillbento-client"]).toBe("203.0.113.9");
  });

  it("skips a chain of proxies, and counts an IPv6 network as one client", () => {
    const peers = trustProxies(["10.0.0.0/8"]);
    expect(peers.clientOf("::ffff:10.0.0.1", "203.0.113.9:4000, 10.2.0.1")).toBe("203.0.113.9");
    expect(peers.clientOf("10.0.0.1", "nonsense")).toBe("10.0.0.1");
    expect(peers.clientOf("2001:db8::1", undefined)).toBe(peers.clientOf("2001:db8::2", undefined));
  });
});

describe("stored pages", () => {
  it("renders once for each address and revision", async () => {
    const { send, state } = await front();
    const renderOf = async (...parameters) => (await send(...parameters)).body.render;
    expect([await renderOf("/r/a"), await renderOf("/r/a"), await renderOf("/r/a?userLevel=expert")]).toEqual([
      1, 1, 2,
    ]);
    expect(await renderOf("/r/a", { rsc: "1" })).toBe(3);
    state.revision = "2";
    expect(await renderOf("/r/a")).toBe(4);
  });

  it.each(["/r/gone", "/r/gone/preview.png", "/c/gone", "/compare?ids=a,gone", "/diff?from=gone&to=a"])(
    "answers 410 at %s",
    async (path) => {
      expect((await (await front()).send(path)).status).toBe(410);
    },
  );

  it("keeps ids and queries out of the log", async () => {
    const { send, state } = await front();
    await send("/r/unlisted/source?file=private");
    await expect.poll(() => state.logs).toMatchObject([{ method: "GET", path: "/r/:id/source", status: 200 }]);
  });
});

describe("the report page", () => {
  it("is drawn without Next, with the policy's nonce", async () => {
    const { send, host } = await front();
    const { body, headers } = await send("/r/a");
    expect(body).toMatchObject({ id: "a", host });
    expect(headers["content-security-policy"]).toContain(`'nonce-${body.nonce}'`);
    expect((await send("/r/a/source")).body.id).toBeUndefined();
  });

  it.each([
    ["gzip, deflate, br", "br"],
    ["br;q=0, GZIP;q=0.5", "gzip"],
    ["deflate", undefined],
  ])("answers Accept-Encoding: %s, also from the cache", async (accepted, encoding) => {
    const { send } = await front();
    for (const { headers, body } of [
      await send("/r/a", { "accept-encoding": accepted }),
      await send("/r/a", { "accept-encoding": accepted }),
    ]) {
      expect([headers["content-encoding"], headers["content-type"], body.id]).toEqual([
        encoding,
        "text/html; charset=utf-8",
        "a",
      ]);
    }
  });

  it("has its scripts compressed and its fonts as they are, to keep for good", async () => {
    const { send } = await front();
    expect(await send("/assets/script-A1.js", { "accept-encoding": "br" })).toMatchObject({
      body: { name: "script-A1.js" },
      headers: { "content-encoding": "br", "cache-control": expect.stringContaining("immutable") },
    });
    const { headers } = await send("/assets/font.woff2", { "accept-encoding": "br" });
    expect([headers["content-type"], headers["content-encoding"]]).toEqual(["font/woff2", undefined]);
  });

  it.each(["older-B2.js", "notes.txt", "sub/script-A1.js", `${"a".repeat(300)}.js`, ""])(
    "has no asset %#",
    async (name) => {
      expect(await (await front()).send(`/assets/${name}`)).toMatchObject({
        status: 404,
        body: { error: { code: "not-found" } },
      });
    },
  );
});

it("lets a page fail its own response, and no other", async () => {
  const { send } = await front();
  const [busy, other] = await Promise.all([send("/busy"), send("/")]);
  expect([busy.status, busy.headers["retry-after"], other.status]).toEqual([429, "7", 200]);
});

it("names a broken escape in the address", async () => {
  expect(await (await front()).send("/r/%E0%A4%A")).toMatchObject({
    status: 400,
    body: { error: { code: "invalid-address" } },
  });
});
