import type { ReactNode } from "react";
import { count, revealInvisible } from "@/lib/model/words";

const LINES_SHOWN = 60;
const LINE_STYLES: Record<string, string> = { "+": "bg-good-soft text-good", "-": "bg-bad-soft text-bad" };

/** A unified diff. The file's name is left to the heading above, unless a name or a mode is all that changes. */
export function DiffLines({ diff }: { diff: string }): ReactNode {
  const all = diff.replace(/\n$/, "").split("\n");
  const lines = all.slice(all.findIndex((line) => line.startsWith("@@")) + 1);
  return (
    <pre className="overflow-hidden rounded-2xl bg-sunken py-2 font-mono text-xs leading-5 whitespace-pre-wrap">
      {lines.slice(0, LINES_SHOWN).map((line, index) => (
        <span
          key={index}
          className={`block min-h-5 pr-3 pl-6 -indent-3 ${LINE_STYLES[line.charAt(0)] ?? "text-muted"}`}
        >
          {revealInvisible(line).replace(/\r$/, "␍")}
        </span>
      ))}
      {lines.length > LINES_SHOWN && (
        <span className="block px-3 text-muted">… {count(lines.length - LINES_SHOWN, "more line")}</span>
      )}
    </pre>
  );
}
