import type { Size } from "./schema";

export interface Span {
  columns: number;
  rows: number;
}

const SMALL_WIDTHS: Partial<Record<Size, number>> = { compact: 1, default: 2 };

/** The small blocks from `start` that fit in one row. They take any spare columns in turn. */
function fillRow(sizes: readonly Size[], start: number, width: number): Span[] {
  const row: Span[] = [];
  let spare = width;
  for (const size of sizes.slice(start, start + width)) {
    const columns = SMALL_WIDTHS[size];
    if (columns === undefined || columns > spare) break;
    row.push({ columns, rows: 1 });
    spare -= columns;
  }
  for (const [index, span] of row.entries()) span.columns += Math.ceil((spare - index) / row.length);
  return row;
}

function nextBand(sizes: readonly Size[], start: number, width: 2 | 4): Span[] {
  const whole = [{ columns: width, rows: 1 }];
  if (sizes[start] === "prominent") return whole;
  if (sizes[start] !== "expanded") return fillRow(sizes, start, width);
  if (width === 2) return whole;

  const half = { columns: 2, rows: 1 };
  if (sizes[start + 1] === "expanded") return [half, half];
  const upper = fillRow(sizes, start + 1, 2);
  if (upper.length === 0) return whole;
  const lower = fillRow(sizes, start + 1 + upper.length, 2);
  return [{ columns: 2, rows: lower.length > 0 ? 2 : 1 }, ...upper, ...lower];
}

/**
 * Spans that leave no empty cell and keep the order, under plain CSS grid placement.
 * A block's size is a request: taken literally, nearly every sequence leaves holes.
 */
export function packGrid(sizes: readonly Size[], width: 2 | 4): Span[] {
  const spans: Span[] = [];
  while (spans.length < sizes.length) spans.push(...nextBand(sizes, spans.length, width));
  return spans;
}
