import fc from "fast-check";
import { expect, it } from "vitest";
import { securitySchema } from "@/lib/model/security";
import { scanOf } from "@/test/support/security";
import { maskSecrets } from "./mask";
import { SECURITY_RULES } from "./rules";

const pieces = SECURITY_RULES.flatMap(({ examples }) =>
  examples.flags.flatMap(({ text }) => text.split(/(?<=[\n(|])/)),
);
const jumble = fc
  .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 6 })), { maxLength: 12 })
  .map((parts) => parts.join(""));
const path = fc.constantFrom("a.md", "a.sh", "a.py", "a.js", "a.ps1", "a.yaml", "package.json");

it("gives a well-formed result, with real lines, for any jumble of hostile pieces", async () => {
  await fc.assert(
    fc.asyncProperty(path, jumble, async (file, text) => {
      const { findings, coverage } = securitySchema.parse(await scanOf({ [file]: text }));
      expect(coverage.total).toBe(2);
      for (const { line, quote } of findings) {
        expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
        expect(quote.length).toBeLessThanOrEqual(100);
      }
    }),
  );
});

it("keeps every line when it masks", () => {
  fc.assert(fc.property(jumble, (text) => maskSecrets(text).split("\n").length === text.split("\n").length));
});
