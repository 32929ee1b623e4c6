import { expect, it, onTestFinished } from "vitest";
import { hasPostgres } from "@/test/support/postgres";
import { skillText } from "@/test/support/skills";
import { startModel } from "@/test/support/stand-ins/model";
import { onEachDatabase, openTestStore, postgresLocation, rowsOf } from "./support/databases";
import { startInstance } from "./support/instances";

const PATIENTLY = { timeout: 60_000 };

onEachDatabase((locate) => {
  it("start together on an empty database, write at once, and serve each other's links", async () => {
    const location = await locate();
    const [one, two] = await Promise.all([startInstance(location), startInstance(location)]);
    const reports = await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        (index % 2 ? two : one).report({ input: skillText(`Step ${index % 5}.`) }),
      ),
    );
    for (const [index, { id, evaluation }] of reports.entries()) {
      expect((await (index % 2 ? one : two).get(`/api/reports/${id}`)).body.evaluation).toEqual(evaluation);
    }

    const [{ id, deleteToken }] = reports;
    expect((await one.get(`/r/${id}`)).status).toBe(200);
    expect((await two.delete(`/api/reports/${id}`, deleteToken)).status).toBe(204);
    expect([(await one.get(`/r/${id}`)).status, (await one.get(`/api/reports/${id}`)).status]).toEqual([410, 410]);
    expect(one.output() + two.output()).not.toMatch(new RegExp(`${id}|${deleteToken}|"level":"error"`));
  });

  it("finish a job whose instance was killed, and cancel one that runs on the other", async () => {
    const model = await startModel(() => "hang");
    onTestFinished(model.close);
    const env = {
      SKILLBENTO_MODEL: "openai-compatible/stand-in",
      SKILLBENTO_MODEL_URL: model.url,
      SKILLBENTO_MIRROR: model.url,
    };
    const location = await locate();
    const one = await startInstance(location, env);
    const judge = async (text: string) =>
      (await one.post("/api/reports", { input: skillText(text), judge: true, mode: "static" })).body.job;
    const waitingFor = (text: string) => model.requests.some(({ prompt }) => prompt.includes(text));

    const cancelled = await judge("To be cancelled.");
    await expect.poll(() => waitingFor("To be cancelled."), PATIENTLY).toBe(true);
    const two = await startInstance(location, env);
    await two.delete(`/api/jobs/${cancelled.id}`);
    await expect.poll(() => model.hanging, PATIENTLY).toBe(0);
    await two.stop();

    const orphaned = await judge("To be orphaned.");
    await expect.poll(() => waitingFor("To be orphaned."), PATIENTLY).toBe(true);
    const three = await startInstance(location, env);
    await one.stop("SIGKILL");
    model.script = undefined;
    expect((await three.outcomeOf(orphaned)).result.evaluation.judgement.status).toBe("model-judged");
    expect(await rowsOf(await openTestStore(location), "reports")).toHaveLength(1);
  }, 300_000);
});

it.skipIf(!hasPostgres)("share a client's rate limit through PostgreSQL", async () => {
  const location = await postgresLocation();
  const instances = await Promise.all([1, 2].map(() => startInstance(location, { SKILLBENTO_RATE_LIMIT: "3" })));
  const replies = [...instances, ...instances, ...instances].map((instance, index) =>
    instance.post("/api/reports", { input: skillText() }, { "x-forwarded-for": `192.0.2.${index}` }),
  );
  expect((await Promise.all(replies)).map(({ status }) => status).sort()).toEqual([201, 201, 201, 429, 429, 429]);
});
