import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { afterAll, beforeAll, beforeEach, expect, it, vi } from "vitest";
import { readSettings } from "@/lib/server/settings";
import { createHttpClient } from "./http-client";
import { unreachableError } from "./network-errors";

// No name is really looked up, and the proxy leads every tunnel to the site below, so nothing leaves loopback.
vi.mock("node:dns", () => ({
  lookup(hostname, _options, callback) {
    if (hostname === "inside.invalid") callback(null, [{ address: "127.0.0.1", family: 4 }]);
    else callback(Object.assign(new Error("Unknown name"), { code: "ENOTFOUND" }));
  },
}));

const tunnels: string[] = [];
const site = createServer((request, response) => {
  if (request.url === "/inward") response.writeHead(302, { location: "http://inside.invalid/" });
  response.end("reached");
});
const proxy = createServer().on("connect", (request, client) => {
  tunnels.push(request.url);
  if (request.url.endsWith(":443")) {
    return client.end(`HTTP/1.1 ${request.headers["proxy-authorization"] ? 403 : 407} Refused\r\n\r\n`);
  }
  client.write("HTTP/1.1 200 OK\r\n\r\n");
  const upstream = connect(site.address().port, "127.0.0.1");
  client
    .on("error", () => upstream.destroy())
    .pipe(upstream.on("error", () => client.destroy()))
    .pipe(client);
});
const proxyHost = () => `127.0.0.1:${proxy.address().port}`;
const insideUrl = () => `http://inside.invalid:${site.address().port}/`;

async function get(url: string, env = {}) {
  const reply = await createHttpClient(readSettings(env)).get(url, { retries: 0 });
  return Buffer.from(reply.body).toString();
}

beforeAll(() => Promise.all([site, proxy].map((server) => once(server.listen(0, "127.0.0.1"), "listening"))));
beforeEach(() => void tunnels.splice(0));
afterAll(() => {
  site.closeAllConnections();
  [site, proxy].forEach((server) => server.close());
});

it("goes through the proxy for a name that only the proxy can resolve", async () => {
  expect(await get("http://outside.invalid/", { http_proxy: proxyHost() })).toBe("reached");
  expect(tunnels).toEqual(["outside.invalid:80"]);
});

it("says that the proxy wants a password or refuses the host, and never repeats the password", async () => {
  await expect(get("https://outside.invalid/", { HTTPS_PROXY: `http://${proxyHost()}` })).rejects.toThrow(
    /status 407.*password in HTTPS_PROXY/,
  );
  const refused = await get("https://outside.invalid/", { HTTPS_PROXY: `http://me:hush@${proxyHost()}` }).catch(String);
  expect(refused).toMatch(/status 403.*NO_PROXY/);
  expect(refused).not.toContain("hush");
  expect(tunnels).toEqual(["outside.invalid:443", "outside.invalid:443"]);
});

it("refuses private addresses through a proxy too, after a redirect as well", async () => {
  const env = { HTTP_PROXY: proxyHost() };
  for (const url of [`http://127.0.0.1:${site.address().port}/`, insideUrl(), "http://outside.invalid/inward"]) {
    await expect(get(url, env)).rejects.toMatchObject({ code: "blocked-address" });
  }
  expect(tunnels).toEqual(["outside.invalid:80"]);
});

it("goes directly to a host in NO_PROXY, under the same address rules", async () => {
  const env = { HTTP_PROXY: proxyHost(), NO_PROXY: "example.com, .invalid" };
  await expect(get(insideUrl(), env)).rejects.toMatchObject({ code: "blocked-address" });
  expect(await get(insideUrl(), { ...env, SKILLBENTO_FAKE_IP_RANGES: "127.0.0.1/32" })).toBe("reached");
  expect(tunnels).toEqual([]);
});

it("lets a name resolve into a fake-IP range, but no link spell such an address out", async () => {
  const env = { SKILLBENTO_FAKE_IP_RANGES: "127.0.0.1/32" };
  await expect(get(insideUrl())).rejects.toThrow("SKILLBENTO_FAKE_IP_RANGES");
  expect(await get(insideUrl(), env)).toBe("reached");
  await expect(get(`http://127.0.0.1:${site.address().port}/`, env)).rejects.toMatchObject({ code: "blocked-address" });
});

it("names the setting that a failure calls for", async () => {
  await expect(get("https://outside.invalid/")).rejects.toThrow(/ENOTFOUND.*set HTTPS_PROXY/);
  await expect(get("https://outside.invalid/", { HTTPS_PROXY: `socks5h://${proxyHost()}` })).rejects.toThrow(
    "HTTPS_PROXY must be the address of an HTTP proxy",
  );
  const untrusted = Object.assign(new Error(), { code: "SELF_SIGNED_CERT_IN_CHAIN" });
  expect(unreachableError("outside.invalid", untrusted, "proxy").message).toContain("NODE_EXTRA_CA_CERTS");
});
