import { expect, it, vi } from "vitest";
import { onBehalfOf } from "@/lib/capacity/client";
import { SkillbentoError } from "@/lib/model/errors";
import { createRateLimits } from "../rate-limits";
import { markdownTree } from "./markdown-tree";
import { createViews } from "./views";

const viewsOver = (run, perMinute = 0) => createViews({}, createRateLimits(perMinute), { run });

it("works a view out once, however many ask for it at once", async () => {
  const run = vi.fn(async (_, card) => Buffer.from(card.title));
  const views = viewsOver(run);
  const images = await Promise.all(["a", "a", "b", "a"].map((title) => views.previewImage({ title })));
  expect([images.map(String), run.mock.calls.length]).toEqual([["a", "a", "b", "a"], 2]);
});

it("does not try again what ran past its deadline", async () => {
  const run = vi.fn().mockRejectedValue(new SkillbentoError("too-complex", 422, "Too slow."));
  const views = viewsOver(run);
  await expect(views.markdown("slow")).rejects.toMatchObject({ status: 422 });
  await expect(views.markdown("slow")).rejects.toMatchObject({ status: 422 });
  expect(run).toHaveBeenCalledOnce();
});

it("limits each client's new views, and not those that are cached", async () => {
  const views = viewsOver(async (_, text) => text, 1);
  const ask = (client, text) => onBehalfOf(client, () => views.markdown(text)).catch(({ status }) => status);
  expect([await ask("a", "1"), await ask("a", "2"), await ask("a", "1"), await ask("b", "2")]).toEqual([
    "1",
    429,
    "1",
    "2",
  ]);
});

it("lets another client's view go before the rest of a flood", async () => {
  const order = [];
  const views = viewsOver(async (_, text) => order.push(text));
  const ask = (client, text) => onBehalfOf(client, () => views.markdown(text));
  await Promise.all([ask("a", "a1"), ask("a", "a2"), ask("a", "a3"), ask("b", "b1")]);
  expect(order).toEqual(["a1", "b1", "a2", "a3"]);
});

it("ends a Markdown preview at its limit and says so, and leaves a usual one whole", () => {
  const { children } = markdownTree("text\n\n".repeat(4_000));
  expect(children.length).toBeLessThan(3_000);
  expect(JSON.stringify(children.at(-1))).toContain("The preview ends here");
  expect(markdownTree("text\n\n".repeat(400)).children).toHaveLength(400);
});
