import type { ReactNode } from "react";
import type { Citation } from "@/lib/bento/panels";
import { revealInvisible } from "@/lib/model/words";
import type { Location } from "@/lib/model/finding";
import { Fold } from "../ui/fold";
import { InlineText } from "../ui/inline-text";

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
      {note && (
        <small>
          <InlineText text={note} />
        </small>
      )}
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
  // A fold would take as much room as the one line that it hides.
  const open = citations.length === shown + 1 ? citations.length : shown;
  const rest = citations.slice(open);
  return (
    <div>
      {list(citations.slice(0, open))}
      {rest.length > 0 && (
        <Fold summary={`${rest.length} more lines`} className="-mb-2 text-muted">
          {list(rest)}
        </Fold>
      )}
    </div>
  );
}

/** The places alone, where the text above has already said what is there. */
export function LineLinks({ citations, linkTo }: Linked & { citations: Citation[] }): ReactNode {
  if (citations.length === 0) return null;
  return (
    <p className="flex flex-wrap gap-x-3 font-mono text-xs leading-6 text-muted">
      {citations.map((citation, index) => (
        <span key={index} title={citation.quote} className="min-w-0">
          <LineLink at={citation} linkTo={linkTo}>
            {`${revealInvisible(citation.file)}:${citation.line}`}
          </LineLink>
        </span>
      ))}
    </p>
  );
}
