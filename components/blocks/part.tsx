import type { ReactNode } from "react";
import type { Panel } from "@/lib/bento/panels";
import { figureWords } from "@/lib/bento/plain-words";
import type { ReadBlock } from "@/lib/bento/schema";
import { Fold } from "../ui/fold";
import { Action, Evidence } from "./block-text";
import type { Linked } from "./citations";
import { Panels } from "./panels";

/** A part that adds facts of its own stands open. A pass, a score or a list of issues is one folded row. */
export function isFoldedPart({ type, importance }: ReadBlock): boolean {
  return importance.level === "minor" || type !== "insight";
}

function panelsOf({ content: { detail }, panels = [] }: ReadBlock): Panel[] {
  return detail ? [{ kind: "text", text: detail }, ...panels] : panels;
}

export function OpenPart({ block, linkTo }: Linked & { block: ReadBlock }): ReactNode {
  return (
    <div id={block.id} className="grid grid-cols-1 gap-3 border-t border-ink/10 pt-4">
      <h3 className="font-display text-base leading-tight font-bold">{block.content.headline}</h3>
      <Panels panels={panelsOf(block)} linkTo={linkTo} />
      <Evidence block={block} linkTo={linkTo} />
      <Action text={block.content.action} />
    </div>
  );
}

export function FoldedPart({ block, linkTo }: Linked & { block: ReadBlock }): ReactNode {
  const { id, content, folds = [] } = block;
  const panels = [...panelsOf(block), ...folds.flatMap((fold) => fold.panels)];
  const figure = figureWords(block);
  if (panels.length === 0) {
    return (
      <p id={id} className="py-2 text-sm font-medium">
        {content.headline}
      </p>
    );
  }
  return (
    <div id={id}>
      <Fold summary={content.headline} aside={figure && <span className="shrink-0 tabular-nums">{figure}</span>}>
        <Panels panels={panels} linkTo={linkTo} />
        <Evidence block={block} linkTo={linkTo} />
        <Action text={content.action} />
      </Fold>
    </div>
  );
}
