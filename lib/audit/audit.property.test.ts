import fc from "fast-check";
import { expect, it } from "vitest";
import { bentoSchema } from "@/lib/bento/schema";
import { overlapSchema } from "@/lib/model/collection";
import { rowOf } from "@/test/support/collection-rows";
import { findOverlaps } from "./find-overlaps";
import { summariseCollection } from "./summarise-collection";
import { summaryBlocks } from "./summary-blocks";
import { diffWording, patchFiles } from "./text-diff";

const word = fc.oneof(
  fc.constantFrom("tide", "harbour", "PDF", "会议", "constructor", "__proto__", "C#", "not for", "see", ". "),
  fc.string({ unit: "binary", maxLength: 6 }),
);
const text = fc.array(word, { maxLength: 12 }).map((words) => words.join(" "));
const rows = fc
  .array(fc.tuple(word, text), { maxLength: 12 })
  .map((skills) => skills.map(([name, description], at) => rowOf(name, { description }, `skills/${at}`)));

it("gives well-formed overlaps, closest first, for any names and descriptions", () => {
  fc.assert(
    fc.property(rows, (skills) => {
      const overlaps = findOverlaps(skills).map((overlap) => overlapSchema.parse(overlap));
      for (const [at, { skills: pair, similarity, words }] of overlaps.entries()) {
        expect(pair[0].name).not.toBe(pair[1].name);
        expect(words).not.toEqual([]);
        expect(similarity).toBeLessThanOrEqual(overlaps[at - 1]?.similarity ?? 1);
      }
    }),
  );
});

it("summarises any collection as valid Bento blocks", () => {
  fc.assert(
    fc.property(rows, (skills) => {
      const blocks = summaryBlocks(summariseCollection(skills), findOverlaps(skills));
      expect(bentoSchema.shape.blocks.safeParse(blocks).error).toBeUndefined();
    }),
  );
});

it("keeps every word of the later description in a diff", () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      const kept = diffWording(before, after)?.filter(({ kind }) => kind !== "removed") ?? [{ text: after }];
      expect(
        kept
          .map((change) => change.text)
          .join("")
          .replace(/\s/g, ""),
      ).toBe(after.replace(/\s/g, ""));
    }),
  );
});

it("numbers every line of a patch as its own file does", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", "+d", "-e", "\\f", ""), { minLength: 1, maxLength: 30 });
  const fileOf = (content) => [{ path: "f", hash: "", text: `${content.join("\n")}\n` }];
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const [patch] = patchFiles([{ path: "f", change: "changed", isText: true }], fileOf(before), fileOf(after));
      for (const { kind, line, text: shown } of patch.hunks.flat()) {
        expect((kind === "removed" ? before : after)[line - 1]).toBe(shown);
      }
    }),
  );
});
