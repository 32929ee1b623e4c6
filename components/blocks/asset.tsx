import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import type { Asset, Chart, Size } from "@/lib/bento/schema";
import { Bars } from "../charts/bars";
import { Gauge } from "../charts/gauge";
import { Radar } from "../charts/radar";
import { Illustration } from "./illustration";
import { Stamp } from "./stamp";

function ChartView({ chart, tone, size }: { chart: Chart; tone: Tone; size: Size }): ReactNode {
  if (chart.chart_type === "gauge") {
    return (
      <div className="mx-auto w-40">
        <Gauge {...chart.data} tone={tone} />
      </div>
    );
  }
  const { labels, values, max, name = "Score", others = [] } = chart.data;
  const Plot = chart.chart_type === "radar" && size !== "compact" ? Radar : Bars;
  return <Plot labels={labels} series={[{ name, values }, ...others]} max={max} />;
}

/** Illustrations and badges stand beside the headline. */
export function AssetEmblem({ asset, tone }: { asset?: Asset; tone: Tone }): ReactNode {
  if (asset?.type === "badge") return <Stamp tone={tone}>{asset.fallback.text}</Stamp>;
  if (asset?.type !== "illustration") return null;
  const preset = asset.generation?.style_preset ?? (tone === "error" ? "warning" : "minimal");
  return <Illustration preset={preset} label={asset.fallback.text} className="w-14 @md:w-24 @4xl:-mb-3" />;
}

/** Charts stand under the text. Whatever cannot be drawn shows its fallback. */
export function AssetBody({ asset, tone, size }: { asset?: Asset; tone: Tone; size: Size }): ReactNode {
  if (!asset || asset.type === "badge" || asset.type === "illustration") return null;
  if (asset.chart_data) return <ChartView chart={asset.chart_data} tone={tone} size={size} />;
  const { emoji, text, ascii_art: art } = asset.fallback;
  return (
    <div className="rounded-2xl bg-sunken px-4 py-3 text-sm">
      <p>{emoji ? `${emoji} ${text}` : text}</p>
      {art && <pre className="mt-2 font-mono text-xs whitespace-pre-wrap">{art}</pre>}
    </div>
  );
}
