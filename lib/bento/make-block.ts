import { SIZE_OF_LEVEL } from "./importance";
import type { Citation, Fold, Panel, Tone } from "./panels";
import type { Asset, Block, Level, Size } from "./schema";
import { toHeadline } from "@/lib/model/words";

/** Everything there is to say on a topic. `makeBlock` decides how much of it stands open. */
export interface BlockDraft extends Pick<Block, "id" | "type" | "label" | "status" | "figure" | "citations"> {
  level: Level;
  /** Why it has that level. */
  why: string;
  /** Only where the format fixes a size whatever the level. */
  size?: Size;
  tone: Tone;
  icon: string;
  headline: string;
  detail?: string;
  action?: string;
  asset?: Asset;
  /** Stand open at every level but minor. */
  panels?: Panel[];
  /** Goes into the first fold, after whatever the level does not show. */
  background?: Panel[];
  /** The first fold's summary. */
  backgroundTitle?: string;
  folds?: Fold[];
}

const WARNING_ART: Asset = {
  type: "illustration",
  fallback: { text: "Needs attention", emoji: "⚠️" },
  generation: { style_preset: "warning", aspect_ratio: "1:1" },
};

const EVIDENCE_LINES = 10;

function asText({ file, line, quote }: Citation): string {
  return quote ? `${file}:${line}: ${quote}` : `${file}:${line}`;
}

/** The level sets the size and the depth of `content`. What it leaves out is folded, never dropped. */
export function makeBlock(draft: BlockDraft): Block {
  const { level, detail, action, citations = [], panels = [] } = draft;
  const showsDetail = level !== "minor";
  const showsAction = level === "critical" || level === "notable";
  const showsEvidence = level === "critical" && citations.length > 0;

  const folded: Panel[] = [];
  if (detail && !showsDetail) folded.push({ kind: "text", text: detail });
  if (!showsDetail) folded.push(...panels);
  if (citations.length > 0 && !showsEvidence) folded.push({ kind: "citations", citations });
  if (action && !showsAction) folded.push({ kind: "text", title: "What to do", text: action });
  folded.push(...(draft.background ?? []));
  const folds = [{ summary: draft.backgroundTitle ?? "Details", panels: folded }, ...(draft.folds ?? [])].filter(
    (fold) => fold.panels.length > 0,
  );
  const asset = draft.asset ?? (level === "critical" && draft.type !== "header" ? WARNING_ART : undefined);

  return {
    id: draft.id,
    type: draft.type,
    importance: { level, reason: draft.why },
    layout: { size: draft.size ?? SIZE_OF_LEVEL[level] },
    visual: { variant: draft.tone, icon: draft.icon },
    content: {
      headline: toHeadline(draft.headline),
      ...(showsDetail && detail && { detail }),
      ...(showsEvidence && { evidence: citations.slice(0, EVIDENCE_LINES).map(asText) }),
      ...(showsAction && action && { action }),
    },
    ...(asset && level !== "minor" && { visual_asset: asset }),
    ...(draft.label && { label: draft.label }),
    ...(draft.status && { status: draft.status }),
    ...(draft.figure && { figure: draft.figure }),
    ...(showsEvidence && { citations }),
    ...(showsDetail && panels.length > 0 && { panels }),
    ...(folds.length > 0 && { folds }),
  };
}
