import { describe, expect, it } from "vitest";
import { EXAMPLES } from "@/lib/examples/examples";
import { SkillbentoError } from "@/lib/model/errors";
import { evaluationSchema } from "@/lib/model/evaluation";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { createHttpClient } from "@/lib/net/http-client";
import { contentOf, skillText } from "@/test/support/skills";
import { createEngine } from "./engine";

const engineWith = (cache?) => createEngine({ http: createHttpClient({ offline: true }), workers: 0, cache });
const upload = (files) => ({ kind: "files", files: contentOf(files).files });
const evaluate = (files, options = {}, engine = engineWith()) =>
  engine.evaluate(upload(files), { ...DEFAULT_OPTIONS, ...options });

describe("the examples", () => {
  const evaluationFor = async (id) => {
    const { files } = EXAMPLES.find((example) => example.id === id);
    return evaluationSchema.parse(
      (await evaluate(Object.fromEntries(files.map(({ path, text }) => [path, text])))).evaluation,
    );
  };

  it("rates the strong one well and the weak one badly", async () => {
    expect(["excellent", "good"]).toContain((await evaluationFor("strong")).verdict);
    expect(await evaluationFor("weak")).toMatchObject({ gates: { passed: true }, grade: { letter: "F" } });
  });

  it("rejects the broken one at a gate, and still grades and scans it", async () => {
    const { score, grade, security, advice } = await evaluationFor("broken");
    expect([score.limitedBy, grade.status, security.passed]).toEqual(["gate", "estimated", true]);
    expect(advice.critical[0].title).toContain("name");
  });

  it("rejects the unsafe one for its findings", async () => {
    expect(await evaluationFor("unsafe")).toMatchObject({ verdict: "reject", score: { limitedBy: "security" } });
  });
});

it("analyses the same content once, whatever the fit options", async () => {
  const stored = new Map();
  let writes = 0;
  const engine = engineWith({
    get: async (key) => stored.get(key) ?? null,
    set: async (key, value) => void stored.set(key, value, writes++),
  });
  await Promise.all([evaluate(skillText(), {}, engine), evaluate(skillText(), {}, engine)]);
  const { evaluation } = await evaluate(skillText(), { mode: "semi-static", environment: "web" }, engine);
  expect([writes, evaluation.fit.environment.id]).toEqual([1, "web"]);
  await evaluate(skillText(), { strictGates: true }, engine);
  expect(writes).toBe(2);
});

it("works on when the cache is broken", async () => {
  const fail = () => Promise.reject(new Error("disk full"));
  expect((await evaluate(skillText(), {}, engineWith({ get: fail, set: fail }))).evaluation.gates.passed).toBe(true);
});

it("masks a secret in every part of the result, and keeps line numbers", async () => {
  const secret = ["ghp", "_", "a1B2c3D4e5F6g7H8", "i9J0k1L2m3N4o5P6q7R8"].join("");
  const text = skillText(`# Use ${secret}\n\n- NEVER lose \`${secret}\`, because the sync stops.\n`, {
    description: `Syncs: with ${secret}`,
  });
  const result = await evaluate(text, { mode: "full" });
  expect(JSON.stringify(result)).not.toContain(secret.slice(8, 22));
  expect(result.files[0].text.split("\n")).toHaveLength(text.split("\n").length);
  expect(result.evaluation.repair).toBeNull();
});

it("asks SkillTester about an upload only on request", async () => {
  expect((await evaluate(skillText())).evaluation.benchmark.reason).toBe("not-requested");
  expect((await evaluate(skillText(), { lookup: true })).evaluation.benchmark.reason).toBe("offline");
});

it("calls a skill that it cannot resolve not tested", async () => {
  expect(await engineWith().lookup("npx skills add acme/nothing")).toMatchObject({
    status: "not-tested",
    reason: "unresolved",
  });
});

it("goes on with a collection when one skill cannot be read", async () => {
  const engine = engineWith();
  const listing = await engine.find(upload({ "a/SKILL.md": skillText(), "b/SKILL.md": "" }), "all");
  listing.skills.unshift({
    name: "huge",
    path: "huge",
    load: () => Promise.reject(new SkillbentoError("too-large", 413, "Too large.")),
  });
  const [entries, progress] = [[], []];
  for await (const entry of engine.evaluateAll(listing, DEFAULT_OPTIONS, {
    onProgress: ({ done }) => progress.push(done),
  })) {
    entries[entry.index] = entry.error?.code ?? entry.result.evaluation.gates.passed;
  }
  expect([entries, progress]).toEqual([
    ["too-large", true, false],
    [1, 2, 3],
  ]);
});
