import { describe, expect, it } from "vitest";
import { packGrid, type Span } from "./pack-grid";
import type { Size } from "./schema";

const SIZES: Size[] = ["compact", "default", "expanded", "prominent"];

function* sequences(length: number): Generator<Size[]> {
  if (length === 0) return yield [];
  for (const head of sequences(length - 1)) for (const size of SIZES) yield [...head, size];
}

/** CSS grid's sparse auto-placement. Gives each cell's block, row by row. */
function place(spans: Span[], width: number) {
  const cells: number[] = [];
  let cursor = 0;
  spans.forEach(({ columns, rows }, block) => {
    const covered = () =>
      Array.from({ length: columns * rows }, (_, n) => cursor + (n % columns) + width * Math.floor(n / columns));
    while ((cursor % width) + columns > width || covered().some((cell) => cells[cell] !== undefined)) cursor++;
    for (const cell of covered()) cells[cell] = block;
  });
  return cells;
}

describe("packGrid", () => {
  it.each([2, 4] as const)(
    "leaves no hole and keeps the order, for all sequences of up to 8 on %i columns",
    (width) => {
      const faulty: Size[][] = [];
      let tried = 0;
      for (let length = 1; length <= 8; length++) {
        for (const sizes of sequences(length)) {
          const cells = Array.from(place(packGrid(sizes, width), width));
          const readingOrder = [...new Set(cells)];
          const inOrder = readingOrder.length === length && readingOrder.every((block, index) => block === index);
          if (cells.length % width !== 0 || !inOrder) faulty.push(sizes);
          tried++;
        }
      }
      expect(tried).toBe(87_380);
      expect(faulty.slice(0, 3)).toEqual([]);
    },
  );

  it.each<[string, Size[], string]>([
    ["two expanded share a band", ["expanded", "expanded"], "2x1 2x1"],
    ["a lone expanded takes the width", ["expanded", "prominent"], "4x1 4x1"],
    ["small blocks stack beside an expanded one", ["expanded", "default", "compact", "compact"], "2x2 2x1 1x1 1x1"],
    ["a row's first block takes the spare columns", ["compact", "default"], "2x1 2x1"],
  ])("%s", (_, sizes, spans) => {
    expect(
      packGrid(sizes, 4)
        .map(({ columns, rows }) => `${columns}x${rows}`)
        .join(" "),
    ).toBe(spans);
  });
});
