import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";

interface SnippetProps {
  text: string;
  /** Names it for screen readers, as in "install command". */
  what: string;
  /** For text that is only copied, never read through: it is cut to one line. */
  brief?: boolean;
}

export function Snippet({ text, what, brief }: SnippetProps): ReactNode {
  return (
    <div className="flex items-center gap-3 rounded-2xl bg-sunken py-2 pr-2 pl-4">
      <code
        className={`min-w-0 flex-1 py-1 font-mono text-xs leading-5 select-all ${brief ? "truncate noscript:whitespace-normal" : "break-all whitespace-pre-wrap"}`}
      >
        {text}
      </code>
      <CopyButton text={text} what={what} size="small" />
    </div>
  );
}
