import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

interface FoldProps {
  summary: ReactNode;
  /** Shown at the end of the summary's row. */
  aside?: ReactNode;
  open?: boolean;
  className?: string;
  children: ReactNode;
}

export function Fold({ summary, aside, open, className = "", children }: FoldProps): ReactNode {
  return (
    <details open={open} className={`text-sm ${className}`}>
      <summary className="flex list-none items-center gap-1.5 rounded-md py-2 font-medium hover:text-accent">
        <ChevronRight size={14} className="shrink-0 text-muted transition [[open]>summary>&]:rotate-90 print:hidden" />
        <span className="min-w-0 flex-1">{summary}</span>
        {aside}
      </summary>
      <div className="grid grid-cols-1 gap-3 pt-1 pb-3">{children}</div>
    </details>
  );
}
