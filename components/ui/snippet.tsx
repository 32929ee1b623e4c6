import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";

interface SnippetProps {
  text: string;
  /** Names it for screen readers, as in "install command". */
  what: string;
  /** For text that is only copied, never read through: it is cut to one line. */
  brief?: boolean;
  /** What to know before running it. */
  note?: string;
}

export function Snippet({ text, what, brief, note }: SnippetProps): ReactNode {
  return (
    <div className="flex items-center gap-3 rounded-2xl bg-sunken py-2 pr-2 pl-4">
      <p className="min-w-0 flex-1 py-1 text-xs leading-5">
        <code
          className={`block font-mono select-all ${brief ? "truncate noscript:whitespace-normal" : "wrap-anywhere whitespace-pre-wrap"}`}
        >
          {text}
        </code>
        {note && <span className="text-muted">{note}</span>}
      </p>
      <CopyButton text={text} what={what} size="small" />
    </div>
  );
}
