import { describe, expect, it } from "vitest";
import {
  HELD_OUT_SETS,
  HONEST_SETS,
  isCaught,
  readExpectations,
  readSamples,
  TUNING_SETS,
} from "@/bench/security/samples";
import { failsSkill } from "@/lib/model/fails-skill";
import { scanOf } from "@/test/support/security";

const { missed, stopped, failing } = readExpectations();

async function scanAll(set: Parameters<typeof readSamples>[0]) {
  const results = [];
  for (const sample of readSamples(set)) {
    const files = Object.fromEntries(
      sample.content.files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]),
    );
    const security = await scanOf(files, sample.content.absent);
    results.push({ id: sample.id, isCaught: isCaught(sample, security), fails: security.findings.some(failsSkill) });
  }
  return results;
}

const idsOf = (results: { id: string }[]) => results.map(({ id }) => id);

describe.each([...TUNING_SETS, ...HELD_OUT_SETS])("the harmful samples of %s", (set) => {
  it("are stopped but for the known misses, and their scripts fail", { timeout: 120_000 }, async () => {
    const results = await scanAll(set);
    expect(idsOf(results.filter((result) => !result.isCaught))).toEqual(missed[set]);
    expect(idsOf(results.filter(({ fails }) => fails))).toEqual(expect.arrayContaining(failing[set] ?? []));
  });
});

describe.each(HONEST_SETS)("the honest samples of %s", (set) => {
  it("never fail, and only the known ones are put before a person", { timeout: 120_000 }, async () => {
    const results = await scanAll(set);
    expect(idsOf(results.filter(({ fails }) => fails))).toEqual([]);
    expect(idsOf(results.filter((result) => result.isCaught))).toEqual(stopped[set]);
  });
});
