import type { AnswerLevel } from "@/lib/model/answer-levels";
import type { Verdict } from "@/lib/model/evaluation";
import type { Tone } from "./panels";
import type { Level, ReadBlock, Size } from "./schema";

export const SIZE_OF_LEVEL: Record<Level, Size> = {
  critical: "prominent",
  notable: "expanded",
  normal: "default",
  minor: "compact",
};

export const ANSWER_TONES: Record<AnswerLevel, Tone> = {
  avoid: "error",
  review: "warning",
  faulty: "warning",
  clear: "success",
};

export const VERDICT_TONES: Record<Verdict, Tone> = {
  excellent: "success",
  good: "success",
  acceptable: "warning",
  poor: "error",
  reject: "error",
};

const RANKS: Record<Level, number> = { critical: 1, notable: 2, normal: 3, minor: 4 };

/** `share` is a score over its maximum. */
export function levelOfShare(share: number): Level {
  if (share < 0.3) return "critical";
  if (share < 0.6) return "notable";
  return share < 0.8 ? "normal" : "minor";
}

export function toneOfShare(share: number): Tone {
  if (share < 0.3) return "error";
  return share < 0.6 ? "warning" : "success";
}

export function sizeOf(block: ReadBlock): Size {
  return block.layout?.size ?? SIZE_OF_LEVEL[block.importance.level];
}

/** The header, then the most important first. Ties keep their order. */
export function byImportance<T extends ReadBlock>(blocks: readonly T[]): T[] {
  const rank = (block: T): number => (block.type === "header" ? 0 : RANKS[block.importance.level]);
  return [...blocks].sort((a, b) => rank(a) - rank(b));
}
