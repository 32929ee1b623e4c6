import fc from "fast-check";
import { expect, test } from "vitest";
import { createSearch } from "./search";

test("one pass finds the same texts as a test of each", () => {
  const text = fc
    .array(fc.constantFrom("read", "the", "file", "no", ".", ""), { maxLength: 5 })
    .map((words) => words.join(" "));
  fc.assert(
    fc.property(fc.array(text), fc.constantFrom(/\bread\b[^.]{0,20}file/gm, /^no\b/gm, /the/gm), (texts, pattern) => {
      expect(createSearch(texts)(pattern)).toEqual(
        texts.flatMap((each, index) => (each.search(pattern) === -1 ? [] : [index])),
      );
    }),
  );
});
