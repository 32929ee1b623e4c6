import type { Location } from "@/lib/model/finding";
import { capitalise, formatNumber } from "@/lib/model/words";
import type { Fact, Fold } from "./panels";
import type { ReadBento, ReadBlock } from "./schema";

// How a page, the terminal and Markdown spell the parts of a block that are not words already.

export function placeWords({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function sourceWords({ label, path }: NonNullable<ReadBento["meta"]["source"]>): string {
  return path === undefined || label.endsWith(path) ? label : `${label} › ${path}`;
}

export function labelOf({ label, type }: ReadBlock): string {
  return label ?? capitalise(type);
}

/** Nothing for a result that was measured, which is the usual case. */
export function statusWords({ status = "measured" }: Pick<ReadBlock, "status">): string | undefined {
  return status === "measured" ? undefined : status.replace("not-run", "not run");
}

export function figureWords({ figure }: ReadBlock): string | undefined {
  return figure && [figure.value, figure.unit].filter(Boolean).join(figure.unit?.match(/^\d/) ? ", " : " ");
}

export function meterWords({ value, max }: NonNullable<Fold["meter"]>): string {
  return value === null ? "not run" : `${formatNumber(value)}/${max}`;
}

export function factWords({ value, note }: Fact): string {
  return note ? `${value} (${note})` : value;
}

/** A radar or a gauge repeats numbers that the block holds anyway. Bars and badges say something of their own. */
export function assetWords({ visual_asset: asset }: ReadBlock): string | undefined {
  return asset?.type === "badge" || asset?.chart_data?.chart_type === "bar" ? asset.fallback.text : undefined;
}
