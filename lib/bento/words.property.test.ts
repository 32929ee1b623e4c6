import fc from "fast-check";
import { expect, it } from "vitest";
import { drawable } from "./drawable";
import { revealInvisible, shorten, toHeadline, wordCount } from "@/lib/model/words";

const anyText = fc.array(fc.string({ unit: "binary", maxLength: 12 })).map((words) => words.join(" "));

it("fits any text into a headline's limits without splitting a character", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const headline = toHeadline(text);
      expect(headline.length).toBeLessThanOrEqual(50);
      expect(wordCount(headline)).toBeLessThanOrEqual(10);
      expect(() => encodeURIComponent(headline)).not.toThrow();
    }),
  );
});

it("leaves text alone that is short enough", () => {
  fc.assert(fc.property(anyText, (text) => shorten(text, text.length) === text));
});

it("keeps only what the preview image's fonts can draw", () => {
  const hasGlyph = (codePoint: number) => "助手🎉👍".includes(String.fromCodePoint(codePoint));
  fc.assert(fc.property(anyText, (text) => /^[\x20-\xFF–—‘’“”…助手🎉👍]*$/u.test(drawable(text, hasGlyph))));
  expect(drawable("pdf-助手 🎉 👍🏽 café 한글", hasGlyph)).toBe("pdf-助手 🎉 👍 café …");
  expect(drawable("한글 도구", hasGlyph)).toBe("");
});

it("spells out characters that hide or reorder text, and leaves emoji whole", () => {
  expect(revealInvisible("a\u202Eb\u{E0041}\u001B")).toBe("a‹U+202E›b‹U+E0041›‹U+001B›");
  expect(revealInvisible("👩\u200D💻\ttab\n")).toBe("👩\u200D💻\ttab\n");
});
