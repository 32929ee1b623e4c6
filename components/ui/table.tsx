import type { ReactNode } from "react";

/** Styles plain rows and cells. It scrolls sideways when it must, also by keyboard. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table className="data-table">{children}</table>
    </div>
  );
}
