import fc from "fast-check";
import { expect, it } from "vitest";
import { createKeywordSearch } from "./keywords";

const keyword = fc.stringMatching(/^[ab]{1,3}(_[ab]{1,2}){0,2}_?$/);
const text = fc.string({ unit: fc.constantFrom("a", "b", "A", "c", " ", "-", "\n", "é"), maxLength: 60 });

function searchSlowly(groups, text) {
  const found = new Map();
  groups.forEach((group, index) => {
    for (const word of group) {
      const body = word.replace(/_$/, "").replaceAll("_", "[^a-z]+");
      const pattern = new RegExp(`(?<![a-z])(?=(${body})${word.endsWith("_") ? "(?![a-z])" : ""})`, "gi");
      for (const match of text.matchAll(pattern)) {
        const row = text.slice(0, match.index + match[1].length).split("\n").length - 1;
        found.set(row, (found.get(row) ?? 0) | (1 << index));
      }
    }
  });
  return found;
}

it("finds the lines that one pattern for each keyword would", () => {
  fc.assert(
    fc.property(fc.array(fc.array(keyword, { maxLength: 5 }), { maxLength: 4 }), text, (groups, text) => {
      expect(createKeywordSearch(groups.map((group) => group.join(" ")))(text)).toEqual(searchSlowly(groups, text));
    }),
  );
});
