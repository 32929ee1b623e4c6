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
    <details open={open} className={`fold ${className}`}>
      <summary>
        <span>{summary}</span>
        {aside}
      </summary>
      <div>{children}</div>
    </details>
  );
}
