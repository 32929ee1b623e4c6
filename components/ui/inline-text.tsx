import type { ReactNode } from "react";
import { splitCodeSpans } from "@/lib/model/words";

/** Plain text in which only `code spans` are set apart. Nothing else is read as markup. */
export function InlineText({ text }: { text: string }): ReactNode {
  if (!text.includes("`")) return text;
  return splitCodeSpans(text).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="rounded bg-ink/6 px-1 font-mono text-[0.88em]">
        {part}
      </code>
    ),
  );
}
