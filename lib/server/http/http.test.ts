import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { readSettings } from "../settings";
import { admitRequest } from "./admit-request";
import { clientOf } from "./client-address";
import { guardRequest } from "./request-guard";

function refusalOf(method, headers, env = {}) {
  try {
    guardRequest({ method, headers: new Headers({ host: "127.0.0.1:3000", ...headers }) }, readSettings(env));
    return null;
  } catch (error) {
    return [error.status, error.code];
  }
}

/** The launcher's step, before a page that says who the client is. */
async function launcher(trustedProxies = []) {
  const logs = [];
  const server = createServer((request, response) => {
    if (!admitRequest(request, response, { info: (entry) => logs.push(entry) })) return;
    response.end(clientOf(new Headers(request.headers), trustedProxies));
  });
  onTestFinished(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { logs, get: (path, headers) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers }) };
}

describe("writes from other sites", () => {
  it.each([
    { origin: "https://elsewhere.invalid" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])("refuses %j", (headers) => {
    expect(refusalOf("POST", headers)).toEqual([403, "cross-site-request"]);
    expect(refusalOf("GET", headers)).toBeNull();
  });

  it.each([
    {},
    { origin: "http://127.0.0.1:3000" },
    { origin: "https://bento.invalid" },
    { origin: "null", "sec-fetch-site": "same-origin" },
  ])("allows the dashboard's own pages and programs: %j", (headers) => {
    expect(refusalOf("POST", headers, { SKILLBENTO_PUBLIC_URL: "https://bento.invalid" })).toBeNull();
  });

  it("answers on loopback only to names that it knows", () => {
    const refusals = ["rebound.invalid", "known.invalid:80", "localhost:3000"].map((host) =>
      refusalOf("GET", { host }, { SKILLBENTO_ALLOWED_HOSTS: "known.invalid" }),
    );
    expect(refusals).toEqual([[403, "unknown-host"], null, null]);
  });
});

describe("the client's address", () => {
  it("ignores forwarding headers unless the peer is a configured proxy", async () => {
    const forged = { "x-forwarded-for": "198.51.100.1, 203.0.113.9" };
    expect(await (await (await launcher()).get("/", forged)).text()).toBe("127.0.0.1");
    expect(await (await (await launcher(["127.0.0.1"])).get("/", forged)).text()).toBe("203.0.113.9");
  });

  it("skips a chain of proxies, and counts an IPv6 network as one client", () => {
    const client = (hops) => clientOf(new Headers({ "x-forwarded-for": hops }), ["10.0.0.0/8"]);
    expect(client("203.0.113.9:4000, 10.2.0.1, ::ffff:10.0.0.1")).toBe("203.0.113.9");
    expect(client("nonsense, 10.0.0.1")).toBe("10.0.0.1");
    expect(client("2001:db8::1")).toBe(client("2001:db8::2"));
  });
});

it("keeps ids and queries out of the log", async () => {
  const { get, logs } = await launcher();
  await get("/r/unlisted/source?file=private");
  await expect.poll(() => logs).toMatchObject([{ method: "GET", path: "/r/:id/source", status: 200 }]);
});

it("names a broken escape in the address", async () => {
  const reply = await (await launcher()).get("/r/%E0%A4%A");
  expect([reply.status, (await reply.json()).error.code]).toEqual([400, "invalid-address"]);
});
