import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { createGuardedAgent } from "./guarded-agent";
import { createHttpClient } from "./http-client";
import { isPublicAddress } from "./public-address";

let connections = 0;
const server = createServer((_, response) => response.end("reached")).on("connection", () => connections++);
const originOn = (host: string) => `http://${host}:${server.address().port}`;
const request = (isAllowed, host: string) =>
  createGuardedAgent(isAllowed).request({ method: "GET", origin: originOn(host), path: "/" });

beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
beforeEach(() => void (connections = 0));
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

it.each(["127.0.0.1", "localhost"])("refuses %s at connect time", async (host) => {
  await expect(request(isPublicAddress, host)).rejects.toMatchObject({ code: "blocked-address" });
  expect(connections).toBe(0);
});

it.each(["127.0.0.1", "localhost"])("connects to %s when its address is allowed", async (host) => {
  const reply = await request(() => true, host);
  expect(await reply.body.text()).toBe("reached");
});

it.each(["127.0.0.1", "localhost", "2130706433", "0x7f.1"])("keeps the client away from %s", async (host) => {
  await expect(createHttpClient().get(originOn(host))).rejects.toMatchObject({ code: "blocked-address", status: 422 });
  expect(connections).toBe(0);
});
