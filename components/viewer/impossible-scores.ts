import type { ReadBento, ReadBlock } from "@/lib/bento/schema";
import { formatNumber } from "@/lib/model/words";

interface StatedScore {
  label: string;
  value: number | null | undefined;
  max: number | undefined;
}

function scoresIn({ content, visual_asset, panels = [], folds = [] }: ReadBlock): StatedScore[] {
  const data = visual_asset?.chart_data?.data;
  const meters = [...panels, ...folds.flatMap((fold) => fold.panels)].flatMap((panel) =>
    panel.kind === "meters" ? panel.meters : [],
  );
  if (!data) return meters;
  if ("value" in data) return [{ label: content.headline, value: data.value, max: data.max }, ...meters];
  return [...data.labels.map((label, index) => ({ label, value: data.values[index], max: data.max })), ...meters];
}

/** Each score that lies outside its own scale, in words such as "The total: 480 of 60". */
export function impossibleScores({ meta, blocks }: ReadBento): string[] {
  const total = { label: "The total", value: meta.totalScore, max: meta.attainableScore ?? meta.maxScore };
  const faults = [total, ...blocks.flatMap(scoresIn)].flatMap(({ label, value, max }) => {
    const isOutside = typeof value === "number" && max !== undefined && (value < 0 || value > max);
    return isOutside ? `${label}: ${formatNumber(value)} of ${formatNumber(max)}` : [];
  });
  return [...new Set(faults)];
}
