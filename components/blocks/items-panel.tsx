import type { ReactNode } from "react";
import type { Item, PanelOf } from "@/lib/bento/panels";
import { Fold } from "../ui/fold";
import { InlineText } from "../ui/inline-text";
import { Tag } from "../ui/tag";
import { ToneIcon } from "../ui/tone-icon";
import { Citations, type Linked, LineLinks } from "./citations";

function Marker({ item, number }: { item: Item; number?: number }): ReactNode {
  if (number === undefined) return item.tone && <ToneIcon tone={item.tone} className="mt-0.5" />;
  return (
    <span
      aria-hidden="true"
      className="-mt-0.5 grid size-6 shrink-0 place-items-center rounded-full bg-ink font-display text-[0.8125rem] font-bold text-paper"
    >
      {number}
    </span>
  );
}

function Row({ item, number, linkTo }: Linked & { item: Item; number?: number }): ReactNode {
  const { title, href, text, tone, tag, citations = [], fix } = item;
  const name = <InlineText text={title} />;
  return (
    <li className="flex gap-2.5">
      <Marker item={item} number={number} />
      <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-1.5">
        <p className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
          <span className={`min-w-0 flex-1 basis-32 ${text || fix ? "font-semibold" : ""}`}>
            {href ? (
              <a href={href} className="underline decoration-ink/25 underline-offset-3 hover:decoration-ink">
                {name}
              </a>
            ) : (
              name
            )}
          </span>
          {tag && <Tag tone={tone}>{tag}</Tag>}
        </p>
        {text && (
          <p className="text-muted">
            <InlineText text={text} />
          </p>
        )}
        {number === undefined && citations.some(({ quote }) => quote) ? (
          <Citations citations={citations} linkTo={linkTo} shown={tone === "error" && fix ? 2 : 1} />
        ) : (
          <LineLinks citations={citations} linkTo={linkTo} />
        )}
        {fix && (
          <p>
            <b className="font-semibold">Fix: </b>
            <InlineText text={fix} />
          </p>
        )}
      </div>
    </li>
  );
}

export function ItemsPanel({ panel, linkTo }: Linked & { panel: PanelOf<"items"> }): ReactNode {
  const { items, numbered, shown = 3 } = panel;
  const List = numbered ? "ol" : "ul";
  const spacing = items.some(({ text }) => text)
    ? "gap-x-10 gap-y-5 @3xl:grid-cols-[repeat(auto-fit,minmax(40%,1fr))]"
    : "gap-2.5";
  const list = (from: number, to?: number): ReactNode => (
    <List className={`grid grid-cols-1 text-sm ${spacing}`} start={numbered ? from + 1 : undefined}>
      {items.slice(from, to).map((item, index) => (
        <Row key={index} item={item} number={numbered ? from + index + 1 : undefined} linkTo={linkTo} />
      ))}
    </List>
  );
  return (
    <div className="@container flex flex-col justify-between gap-3 last:grow">
      {list(0, shown)}
      {items.length > shown && (
        <Fold summary={`${items.length - shown} more`} className="-mb-2 border-t border-ink/10">
          {list(shown)}
        </Fold>
      )}
    </div>
  );
}
