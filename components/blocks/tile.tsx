import { ChevronDown, ChevronsUp, ChevronUp, Minus } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { sizeOf } from "@/lib/bento/importance";
import type { Figure, Tone } from "@/lib/bento/panels";
import type { ReadBlock } from "@/lib/bento/schema";
import type { Status } from "@/lib/model/finding";
import { Fold } from "../ui/fold";
import { Meter } from "../ui/meter";
import { TONE_TEXT, TONE_TINT } from "../ui/tone";
import { AssetBody, AssetEmblem } from "./asset";
import { Action, Detail, Evidence } from "./block-text";
import type { Linked } from "./citations";
import { Reading } from "./data-panels";
import { BlockIcon } from "./icons";
import { Panels } from "./panels";

const LEVELS = {
  critical: { word: "Critical", Icon: ChevronsUp },
  notable: { word: "Notable", Icon: ChevronUp },
  normal: { word: "Normal", Icon: Minus },
  minor: { word: "Minor", Icon: ChevronDown },
};

/** `measured` goes without saying. */
const STATUS_WORDS: Partial<Record<Status, string>> = {
  estimated: "estimated",
  "model-judged": "model-judged",
  incomplete: "incomplete",
  "not-run": "not run",
  error: "error",
};

function toneOf({ visual, importance }: ReadBlock): Tone {
  return visual?.variant ?? (importance.level === "critical" ? "error" : "neutral");
}

function Eyebrow({ block, tone, tinted }: { block: ReadBlock; tone: Tone; tinted: boolean }): ReactNode {
  const { level, reason } = block.importance;
  const { word, Icon } = LEVELS[level];
  const status = block.status && STATUS_WORDS[block.status];
  return (
    <div className="flex items-center gap-2.5 text-[0.8125rem] leading-tight">
      <span
        className={`grid size-8 shrink-0 place-items-center rounded-[0.625rem] ${tinted ? "bg-surface" : TONE_TINT[tone]} ${TONE_TEXT[tone]}`}
      >
        <BlockIcon block={block} />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block font-semibold">{block.label}</span>
        {status && <span className="text-xs text-muted">{status}</span>}
      </span>
      <span
        title={reason}
        className={`flex shrink-0 items-center gap-0.5 text-xs ${level === "critical" ? "font-semibold text-bad" : "text-muted"}`}
      >
        <Icon size={13} />
        {word}
      </span>
    </div>
  );
}

function BigNumber({ figure }: { figure: Figure }): ReactNode {
  return (
    <p className="flex flex-wrap items-baseline gap-x-2">
      <span className="font-display text-5xl leading-none font-bold tracking-tight">{figure.value}</span>{" "}
      <span className="text-muted">{figure.unit}</span>
    </p>
  );
}

interface TileProps extends Linked {
  block: ReadBlock;
  style: CSSProperties;
  /** Controls that the page adds. */
  children?: ReactNode;
}

export function Tile({ block, style, linkTo, children }: TileProps): ReactNode {
  const { content, figure, folds = [], visual_asset: asset } = block;
  const { level } = block.importance;
  const [tone, size] = [toneOf(block), sizeOf(block)];
  const tinted = level === "critical" || block.type === "verdict" || (level === "minor" && tone !== "neutral");

  const detail = <Detail text={content.detail} />;
  const evidence = <Evidence block={block} linkTo={linkTo} />;
  const action = <Action text={content.action} />;
  // Other tools may write more than a block's level shows. It is folded, never dropped.
  const tucked = [
    level === "minor" && content.detail && detail,
    level !== "critical" && (block.citations ?? content.evidence ?? []).length > 0 && evidence,
    (level === "minor" || level === "normal") && content.action && action,
  ];
  const hasTucked = tucked.some(Boolean);

  return (
    <section
      id={block.id}
      data-importance={level}
      data-size={size}
      style={style}
      className={`tile ${tinted ? `tile-tinted ${TONE_TINT[tone]}` : "bg-surface"}`}
    >
      <Eyebrow block={block} tone={tone} tinted={tinted} />
      <div className="flex items-center justify-between gap-x-5 gap-y-4 @max-md:has-[>span]:flex-col-reverse @max-md:has-[>span]:items-start">
        <div className="grid min-w-0 flex-1 grid-cols-1 gap-2">
          {figure && <BigNumber figure={figure} />}
          {figure?.share !== undefined && <Meter share={figure.share} tone={tone} className="my-1 max-w-md" />}
          <h2
            className={`font-display leading-tight font-bold tracking-tight text-balance ${level === "minor" ? "text-lg" : level === "critical" ? "text-2xl @md:text-3xl" : "text-[1.375rem]"}`}
          >
            {content.headline}
          </h2>
          {level !== "minor" && detail}
        </div>
        <AssetEmblem asset={asset} tone={tone} />
      </div>
      <AssetBody asset={asset} tone={tone} size={size} />
      {level === "critical" && evidence}
      <Panels panels={block.panels} linkTo={linkTo} />
      {(level === "critical" || level === "notable") && action}
      {children}
      {(folds.length > 0 || hasTucked) && (
        <div className="mt-auto -mb-2 divide-y divide-ink/10 border-t border-ink/10">
          {hasTucked && (
            <Fold summary="Details">
              {tucked[0]}
              {tucked[1]}
              {tucked[2]}
            </Fold>
          )}
          {folds.map(({ summary, meter, panels }, index) => (
            <Fold key={index} summary={summary} aside={meter && <Reading {...meter} />}>
              <Panels panels={panels} linkTo={linkTo} />
            </Fold>
          ))}
        </div>
      )}
    </section>
  );
}
