import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { PATIENCE } from "@/test/support/patience";
import { forever, sendChunks, trickle } from "@/test/support/stand-ins/endless";
import { send } from "@/test/support/stand-ins/http";
import { startStandIns, type StandIns } from "@/test/support/stand-ins/server";
import { createHttpClient } from "./http-client";

const SITE = "https://site.invalid";
let hosts: StandIns;
const client = (settings = {}) => createHttpClient({ mirror: `${hosts.url}/`, patience: PATIENCE, ...settings });
const serve = (handler) => hosts.route("site.invalid", handler);
const redirectTo = (location: string) =>
  serve((_, response, url) => (url.pathname === "/" ? send(response, 302, "", { location }) : send(response, 200)));

beforeAll(async () => void (hosts = await startStandIns()));
beforeEach(() => hosts.reset());
afterAll(() => hosts.close());

it("goes through the mirror, and returns any status", async () => {
  serve((_, response, url) => send(response, 404, url.search, { "X-Kind": "test" }));
  const reply = await client().get(`${SITE}/a?b=1`);
  expect(reply).toMatchObject({ status: 404, url: `${SITE}/a?b=1`, headers: { "x-kind": "test" } });
  expect(Buffer.from(reply.body).toString()).toBe("?b=1");
});

it("makes no request when offline", async () => {
  await expect(client({ offline: true }).get(SITE)).rejects.toMatchObject({ code: "offline" });
  expect(hosts.requests).toEqual([]);
});

describe("redirects", () => {
  it("follows absolute and relative ones, and those that a mirror has rewritten", async () => {
    for (const location of [`${SITE}/next`, "/next", "next", "/site.invalid/next", `${hosts.url}/site.invalid/next`]) {
      redirectTo(location);
      expect(await client().get(SITE)).toMatchObject({ status: 200, url: `${SITE}/next` });
    }
  });

  it("checks the address on every hop", async () => {
    const inner = await startStandIns();
    for (const location of [`${inner.url}/site.invalid/`, inner.url.replace("127.0.0.1", "localhost")]) {
      redirectTo(location);
      await expect(client().get(SITE)).rejects.toMatchObject({ code: "blocked-address" });
    }
    expect(inner.requests).toEqual([]);
    await inner.close();
  });

  it.each([
    ["ftp://site.invalid/x", "blocked-address"],
    ["https://name:word@site.invalid/x", "blocked-address"],
    ["http://site.invalid/x", "bad-redirect"],
    ["https://", "bad-redirect"],
  ])("refuses one to %s", async (location, code) => {
    redirectTo(location);
    await expect(client().get(SITE)).rejects.toMatchObject({ code });
    expect(hosts.requests).toHaveLength(1);
  });

  it("ends a loop", async () => {
    redirectTo("/");
    await expect(client().get(SITE)).rejects.toThrow(/redirects more than 5 times/);
    expect(hosts.requests).toHaveLength(6);
  });

  it("sends the token only when asked to, and only to GitHub", async () => {
    const http = client({ githubToken: "word" });
    hosts.route("api.github.com", (_, response) => send(response, 302, "", { location: SITE }));
    await http.get("https://api.github.com/", { withGithubToken: true, headers: { "x-own": "1" } });
    await http.get("https://api.github.com/");
    await http.get("https://api.github.com.site.invalid/", { withGithubToken: true });
    expect(hosts.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer word", ...Array(4)]);
    expect(hosts.requests[1].headers["x-own"]).toBeUndefined();
  });
});

describe("limits", () => {
  it("refuses a declared size without waiting for the body", async () => {
    serve((_, response) => response.writeHead(200, { "content-length": 5e9 }).flushHeaders());
    await expect(client().get(SITE)).rejects.toThrow(/limit of 10 MB/);
  });

  it("refuses an endless reply, and hangs up", async () => {
    let closed;
    serve((_, response) => {
      closed = once(response, "close");
      return sendChunks(response, forever(Buffer.alloc(65_536)));
    });
    await expect(client().get(SITE, { maxBytes: 1e6 })).rejects.toMatchObject({ code: "download-too-large" });
    await closed;
    expect((await client().get(SITE, { maxBytes: 100, truncate: true })).body).toHaveLength(100);
  });

  it("counts a compressed reply's size after inflating it", async () => {
    serve((_, response) => send(response, 200, gzipSync(Buffer.alloc(2e6)), { "content-encoding": "gzip" }));
    expect((await client().get(SITE)).body).toHaveLength(2e6);
    await expect(client().get(SITE, { maxBytes: 1e6 })).rejects.toMatchObject({ code: "download-too-large" });
  });

  it.each([
    ["silence", () => {}],
    ["a trickle", (_, response) => trickle(response)],
  ])("gives up on %s long before the deadline", async (_, handler) => {
    serve(handler);
    const reply = client({ stallMs: 200, patience: 1 }).get(SITE, { timeoutMs: 3_600_000 });
    await expect(reply).rejects.toMatchObject({ code: "source-timeout", status: 504 });
  });

  it("keeps to the deadline while data still flows", async () => {
    serve((_, response) => sendChunks(response, forever(Buffer.alloc(1_024))));
    const reply = client({ patience: 1 }).get(SITE, { timeoutMs: 100, maxBytes: Infinity });
    await expect(reply).rejects.toMatchObject({ code: "source-timeout" });
  });

  it("multiplies a deadline by its patience", async () => {
    serve((_, response) => void setTimeout(() => send(response, 200), 50));
    expect((await client({ patience: 100_000 }).get(SITE, { timeoutMs: 1 })).status).toBe(200);
  });

  it("stops with the caller's own reason", async () => {
    const controller = new AbortController();
    serve(() => controller.abort(new Error("Left the page")));
    await expect(client().get(SITE, { signal: controller.signal })).rejects.toThrow("Left the page");
  });

  it("names the host, not the mirror, when a reply breaks off", async () => {
    serve((_, response) => response.writeHead(200, { "content-length": 99 }).write("part", () => response.destroy()));
    await expect(client().get(SITE)).rejects.toThrow(/^Could not read from site\.invalid \(\w+\)/);
  });
});

describe("retries", () => {
  it("waits out a short Retry-After", async () => {
    const times: number[] = [];
    serve((_, response) => send(response, times.push(performance.now()) === 1 ? 429 : 200, "", { "retry-after": "1" }));
    expect((await client().get(SITE)).status).toBe(200);
    expect(times[1] - times[0]).toBeGreaterThan(900);
  });

  it("returns at once on a long one", async () => {
    serve((_, response) => send(response, 429, "", { "retry-after": "3600" }));
    expect((await client().get(SITE)).status).toBe(429);
    expect(hosts.requests).toHaveLength(1);
  });

  it("recovers from a dropped connection, and is bounded", async () => {
    serve((_, response) => (hosts.requests.length === 1 ? response.destroy() : send(response, 503)));
    expect((await client().get(SITE)).status).toBe(503);
    expect(hosts.requests).toHaveLength(3);
  });
});
