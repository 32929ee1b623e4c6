import type { Comparison, ComparisonCell } from "@/lib/model/comparison";
import { cell, widestOf, wrapText, type Paint, type Screen } from "./screen";

const GAP = "  ";
const MIN_COLUMN_WIDTH = 10;

function paintOf(screen: Screen, { tone, leads }: ComparisonCell): Paint {
  if (tone === "unknown") return screen.dim;
  const paint = screen.tone(tone ?? "neutral");
  return leads ? (text) => screen.bold(paint(text)) : paint;
}

export function comparisonLines(screen: Screen, { labels, recommendation, sections }: Comparison): string[] {
  const rows = sections.flatMap((section) => section.rows);
  const labelWidth =
    widestOf(
      rows.map((row) => row.label),
      Math.floor(screen.width * 0.3),
    ) + 2;
  const room = Math.max(MIN_COLUMN_WIDTH, Math.floor((screen.width - labelWidth) / labels.length) - GAP.length);
  const textOf = ({ text, leads }: ComparisonCell): string => (leads ? `${text} ▲` : text);
  const columnWidth = widestOf([...labels, ...rows.flatMap((row) => row.cells.map(textOf))], room);

  const rowLines = (label: string, columns: { text: string; paint: Paint }[]): string[] => {
    const labelLines = wrapText(label, labelWidth - 2);
    const wrapped = columns.map(({ text, paint }) => ({ lines: wrapText(text, columnWidth), paint }));
    const height = Math.max(labelLines.length, ...wrapped.map(({ lines }) => lines.length));
    return Array.from({ length: height }, (_, index) => {
      const cells = wrapped.map(({ lines, paint }) =>
        cell(lines[index] ?? "", columnWidth).replace(/\S(?:.*\S)?/, paint),
      );
      return [`  ${cell(labelLines[index] ?? "", labelWidth - 2)}`, ...cells].join(GAP).trimEnd();
    });
  };

  return [
    ...screen.wrap("", recommendation.headline, screen.bold),
    ...recommendation.reasons.flatMap((reason) => screen.wrap(`  ${screen.mark("neutral")} `, reason)),
    "",
    ...rowLines(
      "",
      labels.map((text) => ({ text, paint: screen.bold })),
    ),
    ...sections.flatMap(({ title, rows }, index) => {
      const lines = rows.flatMap(({ label, cells }) =>
        rowLines(
          label,
          cells.map((value) => ({ text: textOf(value), paint: paintOf(screen, value) })),
        ),
      );
      return screen.section(title, lines).slice(index === 0 ? 1 : 0);
    }),
    ...(rows.some((row) => row.cells.some(({ leads }) => leads))
      ? ["", screen.dim("▲ leads by more than the scorer's error.")]
      : []),
  ];
}
