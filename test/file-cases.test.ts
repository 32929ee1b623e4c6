import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { createEngine } from "@/lib/engine/engine";
import { toBento } from "@/lib/bento/to-bento";
import { bentoSchema } from "@/lib/bento/schema";
import { evaluationSchema } from "@/lib/model/evaluation";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { createHttpClient } from "@/lib/net/http-client";

const cases = readFileSync(new URL("cases/files.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const engine = createEngine({ http: createHttpClient({ offline: true }), workers: 0 });

it.each(cases)("$id, from a zip to a valid report", async ({ files, expect: { note, skillCount, ...expected } }) => {
  const bytes = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  const listing = await engine.find({ kind: "archive", bytes }, "all");
  expect(listing.skills, note).toHaveLength(skillCount);

  for await (const { result } of engine.evaluateAll(listing, DEFAULT_OPTIONS)) {
    const { skill, gates, portability, security } = evaluationSchema.parse(result.evaluation);
    const found = {
      ...skill,
      gatesPassed: gates.passed,
      portabilityWarning: portability.length > 0,
      securityPassed: security.passed,
    };
    expect(found, note).toMatchObject(expected);
    expect(bentoSchema.safeParse(toBento(result.evaluation)).error).toBeUndefined();
  }
});
