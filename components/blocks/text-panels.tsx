import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { PanelOf } from "@/lib/bento/panels";
import { revealInvisible } from "@/lib/model/words";
import { ButtonLink } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { Fold } from "../ui/fold";
import { InlineText } from "../ui/inline-text";
import { Snippet } from "../ui/snippet";

const PATCH_LINES_SHOWN = 40;
const SPEAKERS = { user: "User", agent: "Agent", command: "Command", output: "Output" };

export function TextPanel({ panel: { title, text } }: { panel: PanelOf<"text"> }): ReactNode {
  return (
    <p className="text-sm text-muted">
      {title && <b className="block font-semibold text-ink">{title}</b>}
      <InlineText text={text} />
    </p>
  );
}

export function CommandPanel({ panel: { title, text, note } }: { panel: PanelOf<"command"> }): ReactNode {
  return <Snippet text={revealInvisible(text)} what={title.toLowerCase()} note={note} />;
}

function patchLineStyle(line: string): string {
  if (/^(?:\+\+\+ |--- |@@|diff )/.test(line)) return "text-muted";
  if (line.startsWith("+")) return "bg-good-soft text-good";
  return line.startsWith("-") ? "bg-bad-soft text-bad" : "";
}

export function PatchPanel({ panel: { text } }: { panel: PanelOf<"patch"> }): ReactNode {
  const lines = text.trimEnd().split("\n");
  const file = `data:text/x-diff;base64,${btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""))}`;
  return (
    <div className="grid grid-cols-1 gap-2">
      <pre className="rounded-2xl bg-sunken py-3 font-mono text-xs leading-5 whitespace-pre-wrap">
        {lines.slice(0, PATCH_LINES_SHOWN).map((line, index) => (
          <span key={index} className={`block min-h-5 px-4 ${patchLineStyle(line)}`}>
            {revealInvisible(line)}
          </span>
        ))}
        {lines.length > PATCH_LINES_SHOWN && (
          <span className="block px-4 text-muted">… {lines.length - PATCH_LINES_SHOWN} more lines in the download</span>
        )}
      </pre>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={file} download="repair.patch" size="small">
          <Download size={15} />
          Download patch
        </ButtonLink>
        <CopyButton text={text} label="Copy patch" size="small" />
      </div>
    </div>
  );
}

export function WordDiffPanel({ panel: { changes } }: { panel: PanelOf<"word-diff"> }): ReactNode {
  return (
    <div className="rounded-2xl bg-sunken p-4 text-sm leading-6">
      <p>
        {changes.map(({ kind, text }, index) => {
          if (kind === "same") return text;
          return kind === "added" ? (
            <ins key={index} className="rounded bg-good-soft text-good">
              {text}
            </ins>
          ) : (
            <del key={index} className="rounded bg-bad-soft text-bad">
              {text}
            </del>
          );
        })}
      </p>
      <p className="mt-2 text-xs text-muted">
        Struck out: only in the tested description. Underlined: only in this one.
      </p>
    </div>
  );
}

export function TranscriptPanel({ panel: { title, turns } }: { panel: PanelOf<"transcript"> }): ReactNode {
  return (
    <Fold summary={title}>
      <ol className="grid grid-cols-1 gap-2">
        {turns.map(({ role, text }, index) => {
          const isTerminal = role === "command" || role === "output";
          return (
            <li key={index} className={`rounded-xl px-3 py-2 ${isTerminal ? "bg-sunken" : "border border-line"}`}>
              <p className="text-xs font-medium text-muted">{SPEAKERS[role]}</p>
              <p className={`whitespace-pre-wrap ${isTerminal ? "font-mono text-xs leading-5" : ""}`}>
                {revealInvisible(text)}
              </p>
            </li>
          );
        })}
      </ol>
    </Fold>
  );
}
