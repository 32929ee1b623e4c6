import { expect, it, onTestFinished } from "vitest";
import { openTestStore, postgresLocation, rowsOf } from "@/test/server/support/databases";
import { hasPostgres, startCable } from "@/test/support/postgres";
import { createRateLimits, type RateLimits } from "./rate-limits";

async function allowedOf(instances: RateLimits[], tries: number) {
  const calls = Array.from({ length: tries }, (_, index) =>
    instances[index % instances.length].spend("evaluation", "192.0.2.1"),
  );
  return (await Promise.allSettled(calls)).filter(({ status }) => status === "fulfilled").length;
}

it("counts each client and each allowance apart", async () => {
  const limits = createRateLimits(3);
  expect(await allowedOf([limits], 10)).toBe(3);
  await expect(limits.spend("evaluation", "192.0.2.1")).rejects.toMatchObject({
    status: 429,
    details: { retryAfterSeconds: expect.any(Number) },
  });
  await expect(limits.spend("light", "192.0.2.1")).resolves.toBeUndefined();
  await expect(limits.spend("evaluation", "192.0.2.2")).resolves.toBeUndefined();
});

it("is off at 0", async () => {
  expect(await allowedOf([createRateLimits(0)], 500)).toBe(500);
});

it.skipIf(!hasPostgres)("shares one count between instances, and stores no address", async () => {
  const location = await postgresLocation();
  const stores = [await openTestStore(location), await openTestStore(location)];
  expect(
    await allowedOf(
      stores.map(({ pool }) => createRateLimits(5, pool)),
      20,
    ),
  ).toBe(5);
  expect(JSON.stringify(await rowsOf(stores[0], "rate_limits"))).not.toContain("192.0.2.1");
});

it.skipIf(!hasPostgres)("goes on counting while the database is away", async () => {
  const location = await postgresLocation();
  const cable = await startCable(location.databaseUrl);
  onTestFinished(cable.close);
  const { pool } = await openTestStore({ ...location, databaseUrl: cable.url });
  cable.pull();
  expect(await allowedOf([createRateLimits(2, pool)], 6)).toBe(2);
});
