import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { TONE_TINT } from "./tone";
import { ToneIcon } from "./tone-icon";

interface NoticeProps {
  tone?: Tone;
  title?: string;
  /** For an error that is part of the page, not something that has just happened. */
  quiet?: boolean;
  className?: string;
  children: ReactNode;
}

/** An error is announced to screen readers as it appears. */
export function Notice({ tone = "highlight", title, quiet, className = "", children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === "error" && !quiet ? "alert" : undefined}
      className={`flex gap-3 rounded-2xl px-4 py-3 text-sm text-ink ${TONE_TINT[tone]} ${className}`}
    >
      <ToneIcon tone={tone} className="mt-0.5" />
      <div className="min-w-0 flex-1">
        {title && <p className="font-semibold">{title}</p>}
        {children}
      </div>
    </div>
  );
}
