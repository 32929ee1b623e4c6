import fc from "fast-check";
import { expect, it } from "vitest";
import { printableJson } from "../printable";
import { cell, createScreen, widthOf } from "./screen";

const PIECES = [
  "word",
  " ",
  "\n",
  "\r",
  "中文",
  "🍱",
  "::",
  "##[",
  "\x1b[2J",
  "\x1b]0;title\x07",
  "\x9b",
  "\u202e",
  "\ud83c",
  "x".repeat(30),
];
const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(""));
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s*::|##\[/u;

it("wraps any text within the width, with nothing left that a terminal or a CI runner would act on", () => {
  fc.assert(
    fc.property(awkward, fc.integer({ min: 40, max: 110 }), (text, width) => {
      for (const line of createScreen({ width, hasColour: false }).wrap("  ", text)) {
        expect(line).not.toMatch(UNSAFE);
        expect(widthOf(line)).toBeLessThanOrEqual(width);
      }
    }),
  );
});

it("fills a cell exactly, whatever the characters' widths", () => {
  fc.assert(
    fc.property(awkward, fc.integer({ min: 4, max: 40 }), (text, width) => {
      expect(widthOf(cell(text, width))).toBe(width);
    }),
  );
});

it("prints JSON that is safe to show and reads back the same", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      expect(printableJson({ text })).not.toMatch(UNSAFE);
      expect(JSON.parse(printableJson({ text }))).toEqual({ text });
    }),
  );
});
