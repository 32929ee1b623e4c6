import { expect, it } from "vitest";
import { MEGABYTE } from "@/lib/model/sizes";
import { occupy } from "@/test/support/capacity";
import { onBehalfOf } from "./client";
import { createMemoryBudget } from "./memory";
import { createTurns } from "./turns";

const canHold = (budget, client, megabytes) =>
  onBehalfOf(client, () => budget.during(async () => budget.hold(megabytes * MEGABYTE))).then(
    () => true,
    (error) => (error.status === 503 ? false : Promise.reject(error)),
  );

it("gives one client half of the memory, and others the rest", async () => {
  const budget = createMemoryBudget(100 * MEGABYTE);
  occupy(budget, "a", 40 * MEGABYTE);
  const asked = [
    ["a", 10],
    ["a", 11],
    ["b", 60],
    ["b", 61],
    [undefined, 500],
  ];
  const answers = [];
  for (const [client, megabytes] of asked) answers.push(await canHold(budget, client, megabytes));
  expect(answers).toEqual([true, false, true, false, true]);
});

it("lets in a request that is alone, and small ones beside it", async () => {
  const budget = createMemoryBudget(100 * MEGABYTE);
  expect(await canHold(budget, "a", 150)).toBe(true);
  occupy(budget, "a", 150 * MEGABYTE);
  expect([await canHold(budget, "a", 1), await canHold(budget, "b", 2)]).toEqual([true, false]);
});

it("holds memory for work that outlasts its request", async () => {
  const budget = createMemoryBudget(100 * MEGABYTE);
  const release = await onBehalfOf("a", () =>
    budget.during(async () => {
      budget.hold(90 * MEGABYTE);
      return budget.prolong();
    }),
  );
  expect(await canHold(budget, "b", 20)).toBe(false);
  release();
  expect(await canHold(budget, "b", 20)).toBe(true);
});

it("queues a client behind its own work only, and refuses past its queue", async () => {
  const turns = createTurns({ atOnce: 1, maxWaiting: 1 });
  const started = [];
  const endless = (client) => turns(client, () => new Promise(() => started.push(client)));
  endless("a");
  endless("a");
  await expect(endless("a")).rejects.toMatchObject({ status: 503 });
  expect(await turns("b", async () => "done")).toBe("done");
  expect(started).toEqual(["a"]);
});
