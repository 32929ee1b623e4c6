import { describe, expect, it, vi } from "vitest";
import { evaluatedSkillOf } from "@/test/support/evaluations";
import { llmWith, MODEL_KEY, MODELS, SHELF_SKILL } from "@/test/support/llm";
import { hasSandbox } from "@/test/support/sandbox";
import { startModel, usualReply } from "@/test/support/stand-ins/model";
import { holdTimeouts } from "@/test/support/timeouts";
import { createLlm } from "./llm";

const full = await evaluatedSkillOf(SHELF_SKILL, { mode: "full" });
const quick = await evaluatedSkillOf(SHELF_SKILL);
const AT_ONCE = { "retry-after": "0" };

describe.each(MODELS)("faults on %s", (modelName) => {
  it("asks once more after an off-schema reply", async () => {
    const { llm, asked } = await llmWith(modelName, ({ part }) => {
      if (part === "grade" && asked("grade").length === 1) return { text: "A fine skill, 9/10." };
    });
    expect((await llm.run(quick)).judgement).toMatchObject({ status: "model-judged", grade: { total: 104 } });
    expect(asked("grade")).toHaveLength(2);
  });

  it.each([
    ["prose", () => ({ text: "A fine skill, 9/10." })],
    ["nothing", () => ({ text: "" })],
    ["a missing dimension", (marks) => ({ json: { ...marks, usability: undefined } })],
    ["a score over its maximum", (marks) => ({ json: { ...marks, usability: { ...marks.usability, score: 99 } } })],
  ])("loses only the one part when its replies are %s", async (_, spoil) => {
    const { llm } = await llmWith(modelName, (request) =>
      request.part === "grade" ? spoil(usualReply(request).json) : undefined,
    );
    const { judgement, grade } = await llm.run(quick);

    expect(judgement).toMatchObject({ status: "incomplete", grade: null, quality: { total: 52 } });
    expect(judgement.notes).toEqual([expect.stringMatching(/grade out of 120.*schema/)]);
    expect(grade).toEqual(quick.evaluation.grade);
  });

  it("waits as long as Retry-After asks", async () => {
    const times = [];
    const { llm } = await llmWith(modelName, ({ part }) => {
      // Longer than the two seconds that a retry would wait anyway.
      if (part === "grade" && times.push(Date.now()) === 1) return { status: 429, headers: { "retry-after": "3" } };
    });
    expect((await llm.run(quick)).judgement.status).toBe("model-judged");
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(2_950);
  });

  it("does not come back early when Retry-After is too long to wait for", async () => {
    const { llm, asked } = await llmWith(modelName, () => ({ status: 429, headers: { "retry-after": "3600" } }));
    expect((await llm.run(quick)).judgement.notes).toEqual([expect.stringContaining("3600 seconds")]);
    expect(asked("grade")).toHaveLength(1);
  });

  it("gives up on a request that times out", async () => {
    const runOut = holdTimeouts();
    const { llm, model } = await llmWith(modelName, () => "hang", { timeoutSeconds: 7 });
    const running = llm.run(full);
    await vi.waitFor(() => expect(model.hanging).toBe(3), { timeout: 60_000 });
    expect(AbortSignal.timeout).toHaveBeenCalledWith(7_000);
    runOut();
    const result = await running;

    expect(result.judgement).toMatchObject({ status: "error", notes: [expect.stringContaining("timed out")] });
    expect(result.triggers).toEqual(full.evaluation.triggers);
    expect(result.functional.score).toBeNull();
    expect(model.requests).toHaveLength(3);
    expect(result.score).toMatchObject({ total: full.evaluation.score.total, attainable: 110 });
    await vi.waitFor(() => expect(model.hanging).toBe(0), { timeout: 60_000 });
  });

  it("counts neither an error nor a time-out as a missed trigger", async () => {
    let faults = 0;
    const script = ({ part, prompt }) => {
      if (part === "tasks") return { status: 400 };
      if (part !== "choice") return;
      if (prompt.includes("A first keyword request")) return "hang";
      if (prompt.includes("A first indirect request") && faults++ === 0) return { status: 400 };
    };
    const runOut = holdTimeouts();
    const { llm, model } = await llmWith(modelName, script);
    const running = llm.run(full);
    await vi.waitFor(() => expect(model.hanging).toBe(3), { timeout: 60_000 });
    runOut();
    const { triggers } = await running;

    const caseOf = (prompt: string) => triggers.cases.find((item) => item.prompt === prompt);
    expect(caseOf("A first keyword request")).toMatchObject({ passed: null, runs: { answered: 0, errors: 3 } });
    expect(caseOf("A first indirect request")).toMatchObject({ passed: true, runs: { answered: 2, errors: 1 } });
    expect(triggers).toMatchObject({ status: "measured", score: 10 });
  });

  it.each([401, 400, 500])("keeps the key out of the result when HTTP %i repeats it", async (status) => {
    const { llm, model } = await llmWith(modelName, () => ({
      status,
      message: `Bad key ${MODEL_KEY}`,
      headers: AT_ONCE,
    }));
    const result = await llm.run(full);

    expect(result.judgement).toMatchObject({ status: "error", notes: [expect.stringContaining(`HTTP ${status}`)] });
    expect(JSON.stringify(result)).not.toContain(MODEL_KEY);
    expect(model.requests.length).toBeLessThan(40);
  });

  it("keeps the key out of the result when an answer repeats it", async () => {
    const { llm } = await llmWith(modelName, (request) => ({
      json: JSON.parse(JSON.stringify(usualReply(request).json).replaceAll("The stand-in's reason.", MODEL_KEY)),
    }));
    const result = await llm.run(quick);
    expect(result.judgement.grade.dimensions[0].reason).toBe("[key]");
    expect(JSON.stringify(result)).not.toContain(MODEL_KEY);
  });

  it("stops at the budget and keeps what it has", async () => {
    const { llm, model } = await llmWith(modelName, undefined, { budget: 12_000 });
    const result = await llm.run(full);

    expect(model.tokensBilled).toBeLessThanOrEqual(12_000);
    expect(result.judgement).toMatchObject({ status: "incomplete", grade: { total: 104 } });
    expect(result.judgement.notes.join()).toContain("budget of 12,000 tokens");
    expect(result.functional.score).toBeNull();
  });

  it.each(hasSandbox ? ["grade", "choice", "agent"] : ["grade", "choice"])(
    "ends when cancelled at %s",
    async (stage) => {
      const { llm, model } = await llmWith(modelName, ({ part }) => (part === stage ? "hang" : undefined));
      const controller = new AbortController();
      const running = llm.run(full, { signal: controller.signal });
      await vi.waitFor(() => expect(model.hanging).toBeGreaterThan(0), { timeout: 60_000 });
      controller.abort();

      await expect(running).rejects.toMatchObject({ name: "AbortError" });
      await vi.waitFor(() => expect(model.hanging).toBe(0), { timeout: 60_000 });
    },
  );

  it("sends nothing when the budget covers nothing", async () => {
    const { llm, model } = await llmWith(modelName, undefined, { budget: 10 });
    expect((await llm.run(full)).judgement).toMatchObject({ status: "error", tokensUsed: 0 });
    expect(model.requests).toEqual([]);
  });
});

describe("OpenAI-compatible servers that differ", () => {
  const modelName = "openai-compatible/stand-in";

  it("are sent the token limit by the name that they ask for", async () => {
    const { llm, asked } = await llmWith(modelName, ({ body }) => {
      if ("max_tokens" in body) return { status: 400, message: "Use 'max_completion_tokens' with this model." };
    });
    expect((await llm.run(quick)).judgement.status).toBe("model-judged");
    expect(asked("grade")[1].body.max_completion_tokens).toBe(asked("grade")[0].body.max_tokens);
  });

  it("are told the schema in words when they refuse it as a format", async () => {
    const { llm } = await llmWith(modelName, (request) => {
      if (request.schema) return { status: 400, message: "This response_format is not available." };
      const words = request.body.messages.at(-1).content;
      const schema = JSON.parse(words.slice(words.indexOf("{")));
      return usualReply({ ...request, schema, part: schema.properties.findings ? "security" : "grade" });
    });
    expect((await llm.run(quick)).judgement).toMatchObject({ status: "model-judged", grade: { total: 104 } });
  });

  it("may put thoughts and a code fence around the JSON", async () => {
    const { llm, model } = await llmWith(modelName, (request) => ({
      text: `<think>Perhaps {this}.</think>\nHere it is:\n\`\`\`json\n${JSON.stringify(usualReply(request).json)}\n\`\`\``,
    }));
    expect((await llm.run(quick)).judgement.status).toBe("model-judged");
    expect(model.requests).toHaveLength(3);
  });
});

describe("the model's address", () => {
  it("goes through the mirror when it is Anthropic's own", async ({ onTestFinished }) => {
    const mirror = await startModel();
    onTestFinished(mirror.close);
    const llm = createLlm({ model: "anthropic/stand-in", key: MODEL_KEY, mirror: new URL(mirror.url).origin });

    expect((await llm.run(quick)).judgement.status).toBe("model-judged");
    expect(mirror.requests[0].path).toBe("/api.anthropic.com/v1/messages");
  });

  it("is not called offline unless it is on this machine", async () => {
    const { llm, model } = await llmWith("anthropic/stand-in", undefined, { url: "https://model.invalid/v1" });
    expect((await llm.run(quick)).judgement.notes).toEqual([expect.stringContaining("SKILLBENTO_OFFLINE")]);
    expect(model.requests).toEqual([]);
  });

  it("cannot redirect the key elsewhere", async ({ onTestFinished }) => {
    const elsewhere = await startModel();
    onTestFinished(elsewhere.close);
    const { llm } = await llmWith("anthropic/stand-in", () => ({
      status: 307,
      headers: { location: `${elsewhere.url}/messages` },
    }));

    expect((await llm.run(quick)).judgement.notes).toEqual([expect.stringContaining("HTTP 307")]);
    expect(elsewhere.requests).toEqual([]);
  });

  it.each([
    [{ model: "some-model" }, "SKILLBENTO_MODEL must"],
    [{ model: "openai-compatible/x" }, "needs SKILLBENTO_MODEL_URL"],
    [{ model: "anthropic/x", url: `https://model.invalid/v1?key=${MODEL_KEY}` }, "plain http or https"],
    [{ model: "anthropic/x", key: `${MODEL_KEY}\nmore` }, "line break"],
  ])("is refused at once when wrongly set, without repeating the key (%#)", (settings, cause) => {
    expect(() => createLlm(settings)).toThrow(cause);
    expect(() => createLlm(settings)).not.toThrow(MODEL_KEY);
  });
});
