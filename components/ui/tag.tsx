import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { TONE_TEXT, TONE_TINT } from "./tone";

export function Tag({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`tag ${TONE_TINT[tone]} ${TONE_TEXT[tone]}`}>{children}</span>;
}
