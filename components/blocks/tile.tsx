import type { CSSProperties, ReactNode } from "react";
import { sizeOf } from "@/lib/bento/importance";
import type { Figure, Tone } from "@/lib/bento/panels";
import type { Level, ReadBlock } from "@/lib/bento/schema";
import type { TileBlocks } from "@/lib/bento/views";
import { Fold } from "../ui/fold";
import { Meter } from "../ui/meter";
import { TONE_TINT } from "../ui/tone";
import { AssetBody, AssetEmblem } from "./asset";
import { Action, Detail, Evidence } from "./block-text";
import type { Linked } from "./citations";
import { MeterValue } from "./data-panels";
import { Eyebrow } from "./eyebrow";
import { Panels } from "./panels";
import { FoldedPart, isFoldedPart, OpenPart } from "./part";

const HEADLINE_SIZES: Record<Level, string> = {
  critical: "text-2xl @md:text-[1.75rem]",
  notable: "text-[1.375rem]",
  normal: "text-[1.375rem]",
  minor: "text-lg",
};

/** From this many scored folds on, a wide tile sets them in two columns. */
const MANY_FOLDS = 6;

function hasEvidence({ citations, content }: ReadBlock): boolean {
  return (citations ?? content.evidence ?? []).length > 0;
}

function BigNumber({ figure, tone }: { figure: Figure; tone: Tone }): ReactNode {
  return (
    <div className="shrink-0 @md:min-w-24">
      <p className="flex items-baseline gap-x-2 @md:flex-col">
        <span className="font-display text-[2.75rem] leading-none font-bold tracking-tight @md:text-6xl @md:leading-[0.9]">
          {figure.value}
        </span>{" "}
        <span className="text-sm text-muted">{figure.unit}</span>
      </p>
      {figure.share !== undefined && <Meter share={figure.share} tone={tone} className="mt-2" />}
    </div>
  );
}

/** The number, the words and the picture. A critical tile sets its evidence beside them where it has the width. */
function Lead({ block, tone, linkTo }: Linked & { block: ReadBlock; tone: Tone }): ReactNode {
  const {
    content,
    figure,
    importance: { level },
    visual_asset: asset,
  } = block;
  const showsEvidence = level === "critical" && hasEvidence(block);
  const columns =
    asset?.type === "badge"
      ? "grid-cols-1 items-center @md:grid-cols-[minmax(0,1fr)_auto]"
      : "grid-cols-[minmax(0,1fr)_auto]";
  return (
    <div
      className={`grid gap-y-4 ${columns} ${showsEvidence ? "@4xl:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_auto]" : ""} ${block.type === "verdict" ? "my-auto" : ""}`}
    >
      <div className="flex flex-col gap-x-7 gap-y-3 @md:flex-row">
        {figure && <BigNumber figure={figure} tone={tone} />}
        <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-1.5">
          <h2 className={`font-display leading-tight font-bold tracking-tight text-balance ${HEADLINE_SIZES[level]}`}>
            {content.headline}
          </h2>
          {level !== "minor" && <Detail text={content.detail} />}
        </div>
      </div>
      {showsEvidence && (
        <div className="col-span-2 row-start-2 @4xl:col-span-1 @4xl:col-start-2 @4xl:row-start-1 @4xl:pl-8">
          <Evidence block={block} linkTo={linkTo} />
        </div>
      )}
      {/* A narrow tile has room for a number or a picture, not both. */}
      <div className={`pl-1 empty:hidden @md:pl-6 ${figure && asset?.type === "illustration" ? "@max-md:hidden" : ""}`}>
        <AssetEmblem asset={asset} tone={tone} />
      </div>
    </div>
  );
}

/** Other tools may write more than a block's level shows. That is folded too, never dropped. */
function Folds({ block, parts, linkTo }: Linked & TileBlocks): ReactNode {
  const {
    content,
    importance: { level },
  } = block;
  const foldedParts = parts.filter(isFoldedPart);
  const folds = [block, ...parts.filter((part) => !isFoldedPart(part))].flatMap((each) => each.folds ?? []);
  const detail = level === "minor" ? content.detail : undefined;
  const action = level === "minor" || level === "normal" ? content.action : undefined;
  const foldsEvidence = level !== "critical" && hasEvidence(block);
  const hasSurplus = Boolean(detail || action || foldsEvidence);
  if (folds.length + foldedParts.length === 0 && !hasSurplus) return null;
  const paired = folds.filter(({ meter }) => meter).length >= MANY_FOLDS;
  return (
    <div
      className={`mt-auto -mb-2 grid grid-cols-1 gap-x-6 *:border-t *:border-ink/10 ${paired ? "@lg:grid-cols-2 @lg:*:@container @lg:*:open:col-span-full print:*:col-span-full print:*:break-inside-avoid" : ""}`}
    >
      {hasSurplus && (
        <Fold summary="Details">
          <Detail text={detail} />
          {foldsEvidence && <Evidence block={block} linkTo={linkTo} />}
          <Action text={action} />
        </Fold>
      )}
      {folds.map(({ summary, meter, panels }, index) => (
        <Fold key={index} summary={summary} aside={meter && <MeterValue {...meter} />}>
          <Panels panels={panels} linkTo={linkTo} />
        </Fold>
      ))}
      {foldedParts.map((part) => (
        <FoldedPart key={part.id} block={part} linkTo={linkTo} />
      ))}
    </div>
  );
}

interface TileProps extends Linked, TileBlocks {
  style: CSSProperties;
  /** Controls that the page adds. */
  children?: ReactNode;
}

export function Tile({ block, parts, style, linkTo, children }: TileProps): ReactNode {
  const { level } = block.importance;
  const size = sizeOf(block);
  const tone = block.visual?.variant ?? (level === "critical" ? "error" : "neutral");
  // A weak score is outlined, not filled, so that it never shouts as loud as a failed check or a security finding.
  const tinted = block.type === "score" ? level === "minor" : level === "critical" || block.type === "verdict";
  const plain =
    block.status === "not-run" ? "tile-unfilled" : `bg-surface ${level === "critical" ? "border-bad-fill" : ""}`;
  const backdrop = tinted ? `tile-tinted ${TONE_TINT[tone]}` : plain;
  return (
    <section id={block.id} data-importance={level} data-size={size} style={style} className={`tile ${backdrop}`}>
      <Eyebrow block={block} tone={tone} tinted={tinted || block.status === "not-run"} />
      <Lead block={block} tone={tone} linkTo={linkTo} />
      <AssetBody asset={block.visual_asset} tone={tone} size={size} />
      {level === "critical" && <Action text={block.content.action} />}
      <Panels panels={block.panels} linkTo={linkTo} />
      {level === "notable" && <Action text={block.content.action} />}
      {parts.map((part) => !isFoldedPart(part) && <OpenPart key={part.id} block={part} linkTo={linkTo} />)}
      {children}
      <Folds block={block} parts={parts} linkTo={linkTo} />
    </section>
  );
}
