import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** The way on from here. */
  action?: ReactNode;
  children: ReactNode;
}

/** Stands where a list would be, and says why there is none. */
export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="grid grid-cols-1 justify-items-center gap-2 px-2 py-12 text-center">
      <span className="mb-1 grid size-12 place-items-center rounded-2xl bg-sunken text-muted">
        <Icon size={22} />
      </span>
      <h2 className="font-display text-xl font-bold tracking-tight">{title}</h2>
      <p className="max-w-md text-sm text-pretty text-muted">{children}</p>
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
