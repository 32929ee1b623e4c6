import type { ReactNode } from "react";

/** Styles plain rows and cells. It scrolls sideways when it must, also by keyboard. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table className="w-full text-left text-sm tabular-nums [&_:is(td,th)]:py-2 [&_:is(td,th)]:pr-4 [&_:is(td,th)]:align-top [&_:is(td,th):last-child]:pr-0 [&_tbody_th]:font-medium [&_tbody_tr]:border-t [&_tbody_tr]:border-line [&_thead_th]:text-xs [&_thead_th]:font-medium [&_thead_th]:text-muted">
        {children}
      </table>
    </div>
  );
}
