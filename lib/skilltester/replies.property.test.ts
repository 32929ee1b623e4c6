import fc from "fast-check";
import { expect, it } from "vitest";
import { benchmarkSchema } from "@/lib/model/benchmark";
import { createHttpClient } from "@/lib/net/http-client";
import { createSkillTester } from "./client";
import { compareDescriptions } from "./compare-descriptions";
import { removeServerPaths } from "./server-paths";

const anyText = fc.string({ unit: "binary" });

it("compares any two texts, with a reason", () => {
  fc.assert(
    fc.property(anyText, anyText, anyText, (name, tested, current) => {
      expect(compareDescriptions({ name, tested, current }).reasons).not.toEqual([]);
    }),
  );
});

it("removes an absolute path wherever it stands in prose", () => {
  const segments = fc.array(fc.stringMatching(/^[\w.-]{1,12}$/), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(anyText, fc.constantFrom(" ", " (", ' "', " `", "\n", " ="), segments, (before, opener, rest) => {
      expect(removeServerPaths(`${before}${opener}/secret-root/${rest.join("/")}`)).not.toContain("secret-root");
    }),
  );
});

it("gives a valid benchmark whatever the result's fields hold", async () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const object = (...keys: string[]) => fc.oneof(junk, fc.dictionary(fc.constantFrom(...keys), junk));
  const detail = fc.record({
    computed_scores: object("overall", "utility", "security"),
    skill: object("skill_url"),
    result: fc.record({
      meta: fc.oneof(object("description", "evaluation_timestamp"), fc.constant({ description: "Sorts books." })),
      summary: object("overall_score", "overall_summary"),
      score_breakdown: object("functionality", "security"),
      overall_evaluation: object("score", "summary"),
    }),
  });
  await fc.assert(
    fc.asyncProperty(detail, async (reply) => {
      const get = async (url: string) => {
        const body = url.includes("?") ? { items: [{ full_name: "Any/books" }, null] } : reply;
        return { status: 200, headers: {}, url, body: Buffer.from(JSON.stringify(body)) };
      };
      const client = createSkillTester({ ...createHttpClient(), get });
      const benchmark = benchmarkSchema.parse(await client.lookup({ name: "books", description: "Sorts books." }));
      const scores = [benchmark.overall, benchmark.utility, benchmark.security].filter((score) => score !== undefined);
      expect(scores.length > 0).toBe(benchmark.status !== "not-tested");
      expect(scores.every((score) => score >= 0 && score <= 100)).toBe(true);
    }),
  );
});
