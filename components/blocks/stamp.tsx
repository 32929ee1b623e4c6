import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { TONE_TEXT } from "../ui/tone";

/** A badge, drawn as an ink stamp. */
export function Stamp({ tone, isLarge, children }: { tone: Tone; isLarge?: boolean; children: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-block max-w-full -rotate-3 rounded-xl border-[3px] border-current px-3 py-1 font-display text-lg leading-tight font-bold tracking-wide uppercase outline-1 outline-offset-2 outline-current ${TONE_TEXT[tone]} ${isLarge ? "@3xl:-rotate-2 @3xl:px-4 @3xl:py-1.5 @3xl:text-[1.75rem]" : ""}`}
    >
      {children}
    </span>
  );
}
