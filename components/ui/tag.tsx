import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { TONE_TEXT, TONE_TINT } from "./tone";

export function Tag({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-flex max-w-full items-center gap-1 rounded-xl px-2 py-0.5 text-xs font-medium ${TONE_TINT[tone]} ${TONE_TEXT[tone]}`}
    >
      {children}
    </span>
  );
}
