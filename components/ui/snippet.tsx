import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";

/** A command or a line of markup to copy. `what` names it, as in "install command". */
export function Snippet({ text, what }: { text: string; what: string }): ReactNode {
  return (
    <div className="flex items-center gap-3 rounded-2xl bg-sunken py-2 pr-2 pl-4">
      <code className="min-w-0 flex-1 py-1 font-mono text-xs leading-5 whitespace-pre-wrap select-all">{text}</code>
      <CopyButton text={text} what={what} size="small" />
    </div>
  );
}
