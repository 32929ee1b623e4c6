import { expect, it, onTestFinished } from "vitest";
import { sourceMemory } from "@/lib/capacity/memory";
import { MEGABYTE } from "@/lib/model/sizes";
import { asClient, occupy } from "@/test/support/capacity";
import { largeJson } from "./large-json";

it("counts a large reply against memory until it has been read", async () => {
  onTestFinished(occupy(sourceMemory, "another", 410 * MEGABYTE));
  const text = "a".repeat(6 * MEGABYTE);
  const reply = () => asClient("me", async () => largeJson(text));
  const unread = await reply();
  await expect(reply()).rejects.toMatchObject({ status: 503 });
  expect((await unread.json()) === text).toBe(true);
  await (await reply()).body.cancel();
  expect((await reply()).status).toBe(200);
});
