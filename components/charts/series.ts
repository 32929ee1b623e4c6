export interface Series {
  name: string;
  /** One for each label. Null was not measured. */
  values: (number | null)[];
}

export interface SeriesChartProps {
  labels: string[];
  series: Series[];
  /** 100 unless given, and values then read as percentages. */
  max?: number;
}

/** Each series differs in its dashes too, for readers who cannot tell the colours apart. */
const STYLES = [
  { colour: "var(--color-accent-fill)", dashes: undefined },
  { colour: "var(--color-bad-fill)", dashes: "6 4" },
  { colour: "var(--color-good-fill)", dashes: "2 3" },
  { colour: "var(--color-warn-fill)", dashes: "10 3 2 3" },
] as const;

export function styleOfSeries(index: number): (typeof STYLES)[number] {
  return STYLES[index % STYLES.length] ?? STYLES[0];
}
