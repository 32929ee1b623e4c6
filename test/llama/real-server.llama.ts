import { expect, it } from "vitest";
import * as z from "zod";
import { createLlm } from "@/lib/llm/llm";
import { openSession } from "@/lib/llm/model/session";
import { evaluatedSkillOf } from "@/test/support/evaluations";
import { SHELF_SKILL } from "@/test/support/llm";
import { hasSandbox } from "@/test/support/sandbox";
import { startLlama } from "./server";

const evals = [{ prompt: "Put Woolf and Austen in shelf order", expectations: ["Austen stands first"] }];
const rules = Array.from({ length: 200 }, (_, index) => `Rule ${index}: file the book under its author.\n`).join("");
const subject = await evaluatedSkillOf(
  { ...SHELF_SKILL, "references/rules.md": rules, "evals/evals.json": JSON.stringify({ evals }) },
  { mode: "full" },
);

const settingsFor = (url: string) => ({ model: "openai-compatible/tiny", url, offline: true, timeoutSeconds: 300 });

/** The model knows nothing, so whatever its context, the report must come out as it went in. */
async function runOn(contextTokens: number, { seed = 1, context }: { seed?: number; context?: number } = {}) {
  const server = await startLlama(contextTokens, seed);
  const { judgement, triggers, functional, score, security } = await createLlm({
    ...settingsFor(server.url),
    context,
  }).run(subject);

  expect(judgement).toMatchObject({ status: "error", quality: null, grade: null });
  expect(triggers).toEqual(subject.evaluation.triggers);
  expect(security).toEqual(subject.evaluation.security);
  expect(functional.score).toBeNull();
  expect(score).toMatchObject({ total: subject.evaluation.score.total, attainable: 110 });
  return { notes: judgement.notes, tokens: judgement.tokensUsed, functional, log: server.log() };
}

it("answers in the schema, and within the range of an integer", async () => {
  const session = openSession(settingsFor((await startLlama(2_048)).url));
  const schema = z.object({ score: z.int().min(3).max(5) });
  const { score } = await session.ask({
    name: "mark",
    system: "Give a mark.",
    prompt: "Go.",
    schema,
    maxOutputTokens: 500,
  });
  expect([3, 4, 5]).toContain(score);
});

it.each([1, 2, 3])("makes no result of nonsense in a large context (seed %i)", async (seed) => {
  const { notes, functional } = await runOn(32_768, { seed });

  expect(notes).toContainEqual(expect.stringMatching(/score out of 60.*not readable/));
  expect(notes.join()).not.toMatch(/context|schema/);
  if (hasSandbox)
    expect(functional.tasks[0].withSkill).toMatchObject({
      outcome: "error",
      transcript: [{ role: "user" }, { role: "agent" }],
    });
});

it("splits the security pass until it fits a tight context", async () => {
  const { notes, log } = await runOn(8_192);

  expect(log).toContain("exceeds the available context size");
  expect(notes.join()).not.toMatch(/security pass[^.]*\.[^.]*context/);
});

it("names a tiny context as the cause", async () => {
  const { notes } = await runOn(512);
  expect(notes).toEqual([expect.stringMatching(/too long for its context.*SKILLBENTO_MODEL_CONTEXT/)]);
});

it("sends nothing that cannot fit a tiny context whose size is stated", async () => {
  const { notes, tokens } = await runOn(256, { context: 256 });
  expect([notes, tokens]).toEqual([[expect.stringContaining("context of 256 tokens")], 0]);
});
