import { describe, expect, it, onTestFinished } from "vitest";
import { SHELF_SKILL } from "@/test/support/llm";
import { hasSandbox } from "@/test/support/sandbox";
import { skillText } from "@/test/support/skills";
import { startModel } from "@/test/support/stand-ins/model";
import { startApi } from "./support/api";
import { bearer } from "./support/client";
import { dumpOf, onEachDatabase, openTestStore, rowsOf } from "./support/databases";

const PATIENTLY = { timeout: 60_000 };
const SUBMISSION = { input: skillText(), judge: true, mode: "static" };
const OPERATOR = "operator-token-value";

async function modelWith(...script: Parameters<typeof startModel>) {
  const model = await startModel(...script);
  onTestFinished(model.close);
  const env = {
    SKILLBENTO_MODEL: "openai-compatible/stand-in",
    SKILLBENTO_MODEL_URL: model.url,
    SKILLBENTO_MODEL_KEY: "model-key-value",
    SKILLBENTO_OFFLINE: "0",
    SKILLBENTO_MIRROR: model.url,
  };
  return { model, env };
}

onEachDatabase((locate) => {
  it("finishes a job after a restart in the middle of it", async () => {
    const { model, env } = await modelWith(() => "hang");
    const first = await startApi(env, await locate());
    const { status, body } = await first.post("/api/reports", SUBMISSION);
    expect(status).toBe(202);
    await expect.poll(() => model.hanging, PATIENTLY).toBeGreaterThan(0);
    await first.stop();

    model.script = undefined;
    const api = await startApi(env, first.location);
    const { result } = await api.outcomeOf(body.job);
    expect(result.evaluation.judgement.status).toBe("model-judged");
    const store = await openTestStore(api.location);
    expect(await rowsOf(store, "reports")).toHaveLength(1);
    expect(await dumpOf(store)).not.toContain("model-key-value");
    expect((await api.delete(`/api/reports/${result.id}`, result.deleteToken)).status).toBe(204);
  });

  it("pays once for what was answered before a restart, and counts it against the budget", async () => {
    const [stopsAt, cutOff] = hasSandbox ? ["A task for edge-cases", 2] : ["A first negative request", 3];
    const { model, env } = await modelWith(({ prompt }) => (prompt.includes(stopsAt) ? "hang" : undefined));
    const submission = { files: Object.entries(SHELF_SKILL).map(([path, text]) => ({ path, text })), judge: true };
    const first = await startApi(env, await locate());
    const { job } = (await first.post("/api/reports", submission)).body;
    await expect.poll(() => model.hanging, PATIENTLY).toBe(cutOff);
    await first.stop();

    model.script = undefined;
    const api = await startApi(env, first.location);
    const { judgement, triggers } = (await api.outcomeOf(job)).result.evaluation;
    expect(judgement).toMatchObject({ status: "model-judged", tokensUsed: model.tokensBilled });
    expect(await rowsOf(await openTestStore(api.location), "job_parts")).toEqual([]);

    const answered = model.requests.splice(0).length - cutOff;
    const unbroken = (await api.outcomeOf((await api.post("/api/reports", submission)).body.job)).result.evaluation;
    expect(model.requests).toHaveLength(answered);
    expect([judgement.grade, triggers]).toEqual([unbroken.judgement.grade, unbroken.triggers]);
  });

  it("hangs up on the model when a job is cancelled", async () => {
    const { model, env } = await modelWith(() => "hang");
    const api = await startApi(env, await locate());
    const { job } = (await api.post("/api/reports", SUBMISSION)).body;
    await expect.poll(() => model.hanging, PATIENTLY).toBeGreaterThan(0);
    await api.delete(`/api/jobs/${job.id}`);
    await expect.poll(() => model.hanging, PATIENTLY).toBe(0);
    expect(await api.outcomeOf(job)).toMatchObject({ status: "cancelled" });
    expect(await dumpOf(await openTestStore(api.location))).not.toContain("sample-skill");
  });
});

describe("a stored report", () => {
  it("gets an estimate first, and then a new report beside it", async () => {
    const api = await startApi((await modelWith()).env);
    const { id, evaluation } = await api.report();
    const offer = (await api.get(`/api/reports/${id}/judge`)).body;
    expect(offer).toMatchObject({ model: expect.stringContaining("stand-in"), access: "open" });
    expect(offer.estimate.tokens).toBeGreaterThan(0);

    const { result } = await api.outcomeOf((await api.call(`/api/reports/${id}/judge`, { method: "POST" })).body.job);
    expect(result.evaluation).toMatchObject({ mode: "full", score: { max: 130 } });
    expect((await api.get(`/api/reports/${id}`)).body.evaluation).toEqual(evaluation);
  });

  it("counts the user's own prompts and skills in the estimate, and shows the stored ones", async () => {
    const api = await startApi((await modelWith()).env);
    const stored = [{ text: "Tidy up my list", type: "indirect" }];
    const { id } = (await api.post("/api/reports", { input: skillText(), prompts: stored })).body;
    const offerFor = async (choices) => (await api.post(`/api/reports/${id}/judge/estimate`, choices)).body;
    const prompts = Array.from({ length: 20 }, (_, index) => ({ text: `Request number ${index}` }));
    const otherSkills = [{ name: "rival", description: "Does one of many jobs. ".repeat(40) }];

    const [plain, asked, contested] = [
      await offerFor({}),
      await offerFor({ prompts }),
      await offerFor({ prompts, otherSkills }),
    ];
    expect(plain).toMatchObject({ stored: { prompts: stored, otherSkills: [] }, obstacle: null });
    expect(asked.estimate.tokens).toBeGreaterThan(plain.estimate.tokens);
    expect(contested.estimate.tokens).toBeGreaterThan(asked.estimate.tokens);
  });

  it("is run for the environment and level that were chosen", async () => {
    const api = await startApi((await modelWith()).env);
    const { id } = await api.report();
    const choices = { environment: "web", userLevel: "expert" };
    const { result } = await api.outcomeOf((await api.post(`/api/reports/${id}/judge`, choices)).body.job);

    const shown = (await api.get(`/api/reports/${id}?mode=full&environment=web&userLevel=expert`)).body.evaluation;
    expect(result.evaluation.options).toMatchObject(choices);
    expect(result.evaluation.fit).toEqual(shown.fit);
  });

  it("says why a rejected skill would not be tested", async () => {
    const api = await startApi((await modelWith()).env);
    const { id } = (await api.post("/api/reports", { input: skillText("Text.", { name: "Bad Name" }) })).body;
    expect((await api.get(`/api/reports/${id}/judge`)).body.obstacle).toContain("stops at a failed");
  });

  it("does not tell a server that has a model to set one", async () => {
    const api = await startApi((await modelWith()).env);
    expect((await api.report()).evaluation.functional.reason).toMatch(/^(?!.*SKILLBENTO_MODEL).*Run with the model/);
  });

  it("fails with the cause, and stores nothing, when every request fails", async () => {
    const api = await startApi((await modelWith(() => ({ status: 401 }))).env);
    const { job } = (await api.post(`/api/reports/${(await api.report()).id}/judge`)).body;
    expect(await api.outcomeOf(job)).toMatchObject({
      status: "failed",
      error: { code: "model-failed", message: expect.stringContaining("refused the key") },
    });
    expect(await rowsOf(await openTestStore(api.location), "reports")).toHaveLength(1);
  });

  it("does not come back if it is deleted while the model reads it", async () => {
    let answer = (_: undefined) => {};
    const answered = new Promise<undefined>((resolve) => (answer = resolve));
    const { model, env } = await modelWith(() => answered);
    const api = await startApi(env);
    const { id, deleteToken } = await api.report();
    const { job } = (await api.post(`/api/reports/${id}/judge`)).body;
    await expect.poll(() => model.requests.length, PATIENTLY).toBeGreaterThan(0);
    await api.delete(`/api/reports/${id}`, deleteToken);
    answer(undefined);
    expect(await api.outcomeOf(job)).toMatchObject({ status: "failed", error: { code: "deleted" } });
    expect(await dumpOf(await openTestStore(api.location))).not.toContain("sample-skill");
  });
});

describe("access to the model", () => {
  it("says how to switch one on", async () => {
    const api = await startApi();
    expect((await api.post("/api/reports", SUBMISSION)).body.error.message).toContain("SKILLBENTO_MODEL");
    expect((await api.get(`/api/reports/${(await api.report()).id}/judge`)).body).toMatchObject({
      model: null,
      estimate: null,
    });
  });

  it("is closed on a server open to others that has no operator's token", async () => {
    const { model, env } = await modelWith();
    const api = await startApi({ ...env, HOST: "0.0.0.0" });
    expect(await api.post("/api/reports", SUBMISSION, bearer(OPERATOR))).toMatchObject({
      status: 403,
      body: { error: { code: "model-closed" } },
    });
    expect(model.requests).toEqual([]);
  });

  it("needs the token once there is one", async () => {
    const api = await startApi({ ...(await modelWith()).env, SKILLBENTO_OPERATOR_TOKEN: OPERATOR });
    const { id, deleteToken } = await api.report();
    for (const address of ["/api/reports", `/api/reports/${id}/judge`]) {
      const replies = [{}, bearer(deleteToken), bearer(OPERATOR)].map((headers) =>
        api.post(address, SUBMISSION, headers),
      );
      expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([401, 403, 202]);
    }
  });
});
