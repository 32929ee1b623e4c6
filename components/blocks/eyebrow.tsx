import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { labelOf, statusWords } from "@/lib/bento/plain-words";
import type { Level, ReadBlock } from "@/lib/bento/schema";
import { capitalise } from "@/lib/model/words";
import { TONE_TEXT, TONE_TINT } from "../ui/tone";
import { BlockIcon } from "./icons";

const BARS = ["M1.5 11V9", "M5.5 11V6.5", "M9.5 11V4", "M13.5 11V1.5"];
const BARS_LIT: Record<Level, number> = { minor: 1, normal: 2, notable: 3, critical: 4 };

/** On a phone every tile is the same size, so importance is also a word and a shape. */
function Importance({ level, reason }: ReadBlock["importance"]): ReactNode {
  return (
    <span
      title={reason}
      className={`flex shrink-0 items-center gap-1.5 text-xs ${level === "critical" ? "font-semibold text-bad" : "text-muted"}`}
    >
      <svg width="15" height="12" aria-hidden="true" stroke="currentColor" strokeWidth="2" strokeLinecap="round">
        <path d={BARS.join("")} opacity="0.22" />
        <path d={BARS.slice(0, BARS_LIT[level]).join("")} />
      </svg>
      {capitalise(level)}
    </span>
  );
}

export function Eyebrow({ block, tone, tinted }: { block: ReadBlock; tone: Tone; tinted: boolean }): ReactNode {
  const status = statusWords(block);
  return (
    <div className="flex items-center gap-2.5 text-[0.8125rem] leading-tight">
      <span
        className={`grid size-8 shrink-0 place-items-center rounded-[0.625rem] ${tinted ? "bg-surface" : TONE_TINT[tone]} ${TONE_TEXT[tone]}`}
      >
        <BlockIcon block={block} />
      </span>
      <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2">
        <span className="font-semibold">{labelOf(block)}</span>
        {status && <span className="text-xs text-muted">{status}</span>}
      </span>
      <Importance {...block.importance} />
    </div>
  );
}
