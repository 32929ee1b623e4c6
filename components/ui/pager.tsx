import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { buttonClass, ButtonLink } from "./button";

interface PagerProps {
  page: number;
  /** Left out where the source does not say. */
  pages?: number;
  hasNext: boolean;
  linkTo: (page: number) => ComponentProps<"a">;
}

export function Pager({ page, pages, hasNext, linkTo }: PagerProps): ReactNode {
  if (page <= 1 && !hasNext) return null;
  const step = (target: number, exists: boolean, label: ReactNode): ReactNode =>
    exists ? (
      <ButtonLink size="small" {...linkTo(target)}>
        {label}
      </ButtonLink>
    ) : (
      <span aria-hidden="true" className={buttonClass({ size: "small", className: "invisible" })}>
        {label}
      </span>
    );
  return (
    <nav aria-label="Pages" className="mt-4 flex items-center justify-between gap-2 text-sm text-muted">
      {step(
        page - 1,
        page > 1,
        <>
          <ChevronLeft size={15} />
          Previous
        </>,
      )}
      <span className="whitespace-nowrap">{pages ? `Page ${page} of ${pages}` : `Page ${page}`}</span>
      {step(
        page + 1,
        hasNext,
        <>
          Next
          <ChevronRight size={15} />
        </>,
      )}
    </nav>
  );
}
