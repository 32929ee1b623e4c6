import type { ReactNode } from "react";
import type { Citation } from "@/lib/bento/panels";
import { revealInvisible } from "@/lib/bento/words";
import type { Location } from "@/lib/model/finding";
import { Fold } from "../ui/fold";

/** Gives the address of a line, or nothing where the source is not at hand. */
export type LinkTo = (location: Location) => string | undefined;

export interface Linked {
  linkTo?: LinkTo;
}

export function LineLink({ at, linkTo, children }: Linked & { at?: Location; children: ReactNode }): ReactNode {
  const href = at && linkTo?.(at);
  return href ? (
    <a href={href} className="link">
      {children}
    </a>
  ) : (
    children
  );
}

function Quote({ citation, linkTo }: Linked & { citation: Citation }): ReactNode {
  const { file, line, quote, note } = citation;
  return (
    <li className="quote">
      <LineLink at={citation} linkTo={linkTo}>
        {`${revealInvisible(file)}:${line}`}
      </LineLink>
      {quote && <q>{revealInvisible(quote)}</q>}
      {note && <small>{note}</small>}
    </li>
  );
}

export function Citations({
  citations,
  linkTo,
  shown = 3,
}: Linked & { citations: Citation[]; shown?: number }): ReactNode {
  if (citations.length === 0) return null;
  const list = (part: Citation[]): ReactNode => (
    <ul className="grid grid-cols-1 gap-1.5">
      {part.map((citation, index) => (
        <Quote key={index} citation={citation} linkTo={linkTo} />
      ))}
    </ul>
  );
  const rest = citations.slice(shown);
  return (
    <div>
      {list(citations.slice(0, shown))}
      {rest.length > 0 && (
        <Fold summary={`${rest.length} more ${rest.length === 1 ? "line" : "lines"}`} className="-mb-2 text-muted">
          {list(rest)}
        </Fold>
      )}
    </div>
  );
}
